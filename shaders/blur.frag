in vec2 v_uv;

uniform sampler2D picture;
uniform vec2 stride;

out vec4 pixel;

void main() {
    vec3 sum = vec3(0.0);
    for (int i = -3; i <= 3; ++i) {
        vec4 texel = texture(picture, v_uv + stride * float(i));
#ifdef GLOW
        texel.rgb *= texel.a;
#endif
        sum += texel.rgb * float(4 - abs(i));
    }
    pixel = vec4(sum / 16.0, 1.0);
}
