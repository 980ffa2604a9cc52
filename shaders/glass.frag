in vec3 v_albedo;
in vec3 v_air;
in float v_facing;
in float v_opacity;

out vec4 pixel;

void main() {
    pixel = vec4(shown(hazed(v_albedo * daylight(v_facing, 1.0), v_air)), v_opacity);
}
