in vec3 v_color;
in vec3 v_shadow;
in vec2 v_uv;
in float v_facing;
in float v_veil;
in float v_glow;

uniform sampler2D picture;

out vec4 pixel;

void main() {
    pixel = vec4(shaded(v_color, bands(v_facing) * sunlit(v_shadow), v_veil), 0.0);
#ifdef TEXTURED
    vec4 texel = texture(picture, v_uv);
    if (texel.a < 0.5) {
        discard;
    }
    pixel.rgb *= mix(texel.rgb, vec3(1.0), v_veil * v_veil);
#endif
#ifdef LAVISH
    pixel.a = v_glow * 1.6 - 0.6;
#endif
}
