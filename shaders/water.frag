in vec3 v_color;
in vec3 v_world;
in vec2 v_uv;
// Clean water's trim is black.
in vec3 v_trim;
in float v_opacity;

out vec4 pixel;

void main() {
    vec2 p = v_world.xz;
    float across = wave(p.y * 0.23 + p.x * 0.07 + seconds * 0.1);
    float swell = wave(p.x * 0.19 + 0.3 * across - seconds * 0.06) + across;
    float shore = v_uv.x + 0.09 * swell;
#ifdef THRIFTY
    float lapping = 0.0;
#else
    float lapping = edge(wave(shore * 1.1 + seconds * 0.35) - 0.35 - 0.42 * shore, 9.0);
#endif
    float foam = max(edge(0.32 - shore, 16.0), lapping);
    float glints = edge(0.09 - abs(swell - 0.5), 14.0) * 0.3;
    vec3 color = v_color * mix(vec3(1.18, 1.14, 1.1), vec3(0.76, 0.88, 1.04), clamp(shore * 0.35, 0.0, 1.0));
    // Foul water has dark rings of scum, so that it does not differ by colour alone.
    float blot = wave(p.x * 0.5 + v_world.y * 0.4 + 0.2 * swell) * wave(p.y * 0.5 + v_world.y * 0.3 - 0.2 * across);
    color *= 1.0 - 0.6 * min(v_trim.x, 1.0) * edge(0.17 - abs(blot - 0.6), 16.0);
    pixel = vec4(mix(color, 0.8 + 0.22 * v_color, max(foam, glints)), max(v_opacity, foam));
}
