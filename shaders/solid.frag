in vec3 v_albedo;
in vec3 v_shadow;
in vec3 v_air;
in vec2 v_uv;
in float v_facing;
in float v_glow;

uniform sampler2D picture;

out vec4 pixel;

void main() {
    vec3 albedo = v_albedo;
#ifdef TEXTURED
    vec4 texel = texture(picture, v_uv);
    if (texel.a < 0.5) {
        discard;
    }
    albedo *= texel.rgb * texel.rgb;
#endif
    vec3 light = mix(daylight(v_facing, sunlit(v_shadow)), vec3(1.3), min(v_glow, 1.0));
    pixel = vec4(shown(hazed(albedo * light, v_air)), v_glow * 1.6 - 0.6);
}
