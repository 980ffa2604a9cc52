in vec3 v_color;
in float v_light;
in float v_veil;
in float v_opacity;

out vec4 pixel;

void main() {
    pixel = vec4(shaded(v_color, v_light, v_veil), v_opacity);
}
