in vec3 v_trim;
in vec2 v_uv;
in float v_opacity;

out vec4 pixel;

void main() {
    pixel = vec4(sqrt(v_trim), v_opacity * v_uv.x * v_uv.x);
}
