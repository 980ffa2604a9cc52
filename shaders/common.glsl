// Comes before every shader. Colours are linear light until `shown`, and the display curve is a plain square.
//
// Without a graphics card, each value that reaches a pixel and each operation on it is felt. So a vertex works out its
// finished colour in full sun, and a pixel only decides how much of the sun it gets.

layout(std140) uniform Frame {
    mat4 view;
    mat4 shadow_view;
    vec3 eye;
    float seconds;
    vec3 toward_sun;
    float shadow_texel;
    vec3 sun;
    float rewind;
    // What shade multiplies a shown colour by.
    vec3 shade;
    float rewind_seconds;
    vec3 zenith;
    float haze_floor;
    vec3 haze;
    float haze_begins;
    vec3 depths;
    float haze_rate;
    vec3 sand;
    float drab;
};

// Like a sine with a period of 1, from -1 to 1, at a fraction of the cost without a graphics card.
float wave(float x) {
    float ramp = abs(fract(x) - 0.5) * 2.0;
    return ramp * ramp * (6.0 - 4.0 * ramp) - 1.0;
}

// From 0 to 1 as `x` passes 0, over a width of 1 / `sharpness`.
float edge(float x, float sharpness) {
    return clamp(x * sharpness + 0.5, 0.0, 1.0);
}

// Drains toward blue during a rewind, and applies the display curve. Characters keep most of their colour.
vec3 shown(vec3 color) {
#ifdef SKINNED
    float drained = rewind * 0.2;
#else
    float drained = rewind * 0.76;
    color = mix(color, vec3(dot(color, vec3(0.33, 0.52, 0.15))), drab);
#endif
    return sqrt(mix(color, dot(color, vec3(0.36, 0.52, 0.12)) * vec3(0.2, 0.56, 1.35), drained));
}

// The sky below the horizon. `downward` is 0 at the horizon and 1 straight down.
vec3 low_sky(float downward) {
    return mix(haze, depths, clamp(downward * 1.9, 0.0, 1.0));
}

// Waves that bend one another make patches of darker ground, which never visibly repeat.
float patchiness(vec2 place) {
    float across = wave(place.y);
    return wave(place.x + 0.3 * across) + 0.6 * across;
}
const vec3 patch_tint = vec3(0.085, 0.05, 0.02);

// Two soft bands of sun.
float bands(float facing) {
    return 0.72 * edge(facing - 0.1, 6.0) + 0.28 * edge(facing - 0.5, 5.0);
}

uniform sampler2DShadow shadow_map;

float sunlit(vec3 place) {
#if !defined(SHADOWED)
    return 1.0;
#elif defined(LAVISH)
    vec2 reach = 1.1 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 9; ++i) {
        lit += textureLod(shadow_map, place + vec3(vec2(i % 3 - 1, i / 3 - 1) * reach, -0.0003), 0.0) / 9.0;
    }
    // Shadows fade out toward the edge of the map.
    vec2 outward = abs(place.xy - 0.5);
    return max(lit, clamp(max(outward.x, outward.y) * 14.0 - 6.0, 0.0, 1.0));
#else
    return textureLod(shadow_map, place, 0.0);
#endif
}

// `veil` is how much of a colour is haze or its own glow, which no shade darkens.
vec3 shaded(vec3 color, float light, float veil) {
    return color * mix(shade, vec3(1.0), mix(light, 1.0, veil));
}
