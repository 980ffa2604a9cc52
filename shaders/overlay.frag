in vec2 v_uv;
in vec4 v_color;

uniform sampler2D picture;

out vec4 pixel;

void main() {
    pixel = v_color;
#ifdef TEXTURED
    pixel *= textureLod(picture, v_uv, 0.0);
#endif
}
