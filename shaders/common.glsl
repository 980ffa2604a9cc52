// Comes before every shader. Colours are linear light until `shown`, and the display curve is a plain square.

layout(std140) uniform Frame {
    mat4 view;
    mat4 shadow_view;
    vec3 eye;
    float seconds;
    vec3 toward_sun;
    float shadow_texel;
    vec3 sun;
    float rewind;
    vec3 shade;
    float rewind_seconds;
    vec3 zenith;
    float haze_floor;
    vec3 haze;
    float haze_begins;
    vec3 depths;
    float haze_rate;
    vec3 sand;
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

// Drains toward blue during a rewind, and applies the display curve.
vec3 shown(vec3 color) {
    return sqrt(mix(color, dot(color, vec3(0.36, 0.52, 0.12)) * vec3(0.55, 0.9, 1.5) + 0.02, rewind * 0.78));
}

// The sky below the horizon. `downward` is 0 at the horizon and 1 straight down.
vec3 low_sky(float downward) {
    return mix(haze, depths, clamp(downward * 1.9, 0.0, 1.0));
}

// `air` is how far a point is into the haze of distance and of depth, and how far below the horizon it appears.
vec3 hazed(vec3 color, vec3 air) {
    float thickness = clamp(max(air.x, air.y), 0.0, 1.0);
    return mix(color, low_sky(air.z), thickness * (0.35 + 0.65 * thickness));
}

// Two soft bands of sun over cool shade.
vec3 daylight(float facing, float unshadowed) {
    return mix(shade, sun, (0.7 * edge(facing - 0.1, 6.0) + 0.3 * edge(facing - 0.5, 5.0)) * unshadowed);
}

uniform sampler2DShadow shadow_map;

float sunlit(vec3 place) {
#ifdef SOFT_SHADOWS
    vec2 reach = 1.1 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int i = 0; i < 9; ++i) {
        lit += textureLod(shadow_map, place + vec3(vec2(i % 3 - 1, i / 3 - 1) * reach, -0.0003), 0.0) / 9.0;
    }
#else
    float lit = textureLod(shadow_map, place, 0.0);
#endif
    // Shadows fade out toward the edge of the map.
    vec2 outward = abs(place.xy - 0.5);
    return max(lit, clamp(max(outward.x, outward.y) * 14.0 - 6.0, 0.0, 1.0));
}
