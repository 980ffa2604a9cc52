in vec3 v_color;
in vec3 v_shadow;
in vec2 v_strata;
in float v_light;
in float v_veil;

out vec4 pixel;

void main() {
    float layer = abs(fract(v_strata.x) - 0.5);
    pixel = vec4(shaded(v_color * (1.0 - v_strata.y * edge(0.19 - layer, 20.0)), v_light * sunlit(v_shadow), v_veil), 0.0);
}
