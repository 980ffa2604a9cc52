in vec3 v_albedo;
in vec3 v_local;
in vec3 v_half_size;
in float v_rim;
in float v_opacity;

out vec4 pixel;

void main() {
    float up = v_local.y / v_half_size.y * 0.5 + 0.5;
    float core = 1.0 - v_rim;
    pixel = vec4(shown(v_albedo * 1.2), v_opacity * core * core * (1.0 - up) * min(1.0, up * 7.0));
}
