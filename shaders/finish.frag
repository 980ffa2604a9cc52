in vec2 v_uv;

uniform sampler2D picture;
uniform sampler2D glow_map;

out vec4 pixel;

void main() {
    // Rings run inward from the edges during a rewind, and leave the middle still.
    vec2 outward = v_uv - 0.5;
    float radius = length(outward);
    float reach = rewind * clamp(radius * 2.6 - 0.62, 0.0, 1.0);
    float ring = wave(radius * 8.0 + rewind_seconds * 1.3);
    vec2 uv = v_uv - outward * reach * (0.022 + 0.02 * ring);

    vec3 color = textureLod(picture, uv, 0.0).rgb + vec3(0.03, 0.06, 0.08) * reach * ring;
#ifdef GLOW
    color += (1.0 - 0.6 * color) * 0.8 * textureLod(glow_map, uv, 0.0).rgb;
#endif
    pixel = vec4(color, 1.0);
}
