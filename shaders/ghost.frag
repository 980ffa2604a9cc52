in vec3 v_albedo;
in vec3 v_world;
in float v_facing;
in float v_rim;
in float v_opacity;

out vec4 pixel;

void main() {
    float rim = edge(v_rim - 0.62, 4.0);
    float scan = 0.05 * wave(v_world.y * 3.0 - seconds * 0.8);
    vec3 color = v_albedo * (0.75 + 0.4 * bands(v_facing)) * vec3(0.7, 0.85, 0.85) + vec3(0.0, 0.19, 0.48);
    pixel = vec4(sqrt(mix(color, vec3(0.5, 0.97, 1.0), rim)), min(1.0, v_opacity * (1.0 + scan + 0.5 * rim)));
}
