in vec3 v_albedo;
in vec3 v_world;
in vec3 v_air;
in vec2 v_uv;
in float v_opacity;

out vec4 pixel;

void main() {
    vec2 p = v_world.xz;
    float swell = wave(p.x * 0.21 + 0.3 * wave(p.y * 0.17 + seconds * 0.11)) + wave(p.y * 0.26 + 0.3 * wave(p.x * 0.15 - seconds * 0.09));
    float shore = v_uv.x + 0.09 * swell;
    float lapping = edge(wave(shore * 1.1 + seconds * 0.35) - 0.35 - 0.42 * shore, 9.0);
    float foam = max(edge(0.32 - shore, 16.0), lapping);
    float glints = edge(0.09 - abs(swell - 0.5), 14.0) * 0.3;

    vec3 color = v_albedo * mix(vec3(1.5, 1.35, 1.1), vec3(0.62, 0.8, 1.0), clamp(shore * 0.35, 0.0, 1.0));
    color = mix(color, 0.75 + 0.3 * v_albedo, max(foam, glints));
    pixel = vec4(shown(hazed(color, v_air)), max(v_opacity, foam));
}
