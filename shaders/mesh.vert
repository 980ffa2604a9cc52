// Every mesh goes through this. The linker drops whatever a fragment shader does not read.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 color;
layout(location = 3) in vec4 material;
layout(location = 4) in vec3 inset;
layout(location = 5) in vec2 uv;
layout(location = 6) in vec4 bones;
layout(location = 7) in vec4 weights;
layout(location = 8) in vec4 row_x;
layout(location = 9) in vec4 row_y;
layout(location = 10) in vec4 row_z;
layout(location = 11) in vec4 color_and_opacity;
layout(location = 12) in vec4 trim_and_glow;

uniform mat4 joints[32];

// A ghost is drawn twice, and its depth must come out the same.
invariant gl_Position;

// As shown in full sun, and for turf, the sand or rock that is bared where `v_worn` is above 0.
out vec3 v_color;
out vec3 v_bare;
out float v_worn;
out float v_veil;
// How squarely it faces the sun, and the light that this gives.
out float v_facing;
out float v_light;
out vec3 v_shadow;
out vec2 v_patch;
// How far up the layers of rock it is, and how strongly they show.
out vec2 v_strata;
out vec3 v_albedo;
out vec3 v_trim;
out vec3 v_world;
out vec2 v_uv;
// From the middle of the instance in metres, and how far that is from each pair of its sides.
out vec3 v_local;
out vec3 v_half_size;
out float v_glow;
out float v_rim;
out float v_opacity;

void main() {
    vec3 local = position;
    vec3 outward = normal;
#ifdef SKINNED
    mat4 skin = joints[int(bones.x)] * weights.x + joints[int(bones.y)] * weights.y +
                joints[int(bones.z)] * weights.z + joints[int(bones.w)] * weights.w;
    vec4 posed = skin * vec4(position, 1.0);
    local = posed.xyz / posed.w;
    outward = mat3(skin) * normal;
#endif
    mat3 rows = mat3(row_x.xyz, row_y.xyz, row_z.xyz);
    vec3 scale_squared = row_x.xyz * row_x.xyz + row_y.xyz * row_y.xyz + row_z.xyz * row_z.xyz + 1e-12;
    vec3 scale = sqrt(scale_squared);
#ifdef BEVELLED
    local += inset * min(vec3(1.0), scale * vec3(1.2, 3.2, 1.2)) / scale;
#endif
    vec3 world = local * rows + vec3(row_x.w, row_y.w, row_z.w);
    outward = normalize((outward / scale_squared) * rows);
#if !defined(BEVELLED) && !defined(SKINNED) && !defined(LAND)
    float gust = wave(seconds * 0.37 + world.x * 0.07 + world.z * 0.05);
    world.xz += vec2(0.09, 0.05) * gust * material.w * clamp(length(local * scale), 0.0, 0.9);
#endif

    vec3 toward_eye = eye - world;
    float distance_to_eye = length(toward_eye);
    toward_eye /= distance_to_eye;
    gl_Position = view * vec4(world, 1.0);
    // The haze of distance is a straight line, even below 0, so that it is right all across a large face.
    float sunk = clamp((haze_floor + 9.0 - world.y) / 9.0, 0.0, 1.0);
    float thickness = mix(min((gl_Position.w - haze_begins) * haze_rate, 0.85), 1.0, sunk * (0.35 + 0.65 * sunk));
    vec3 air = shown(low_sky(toward_eye.y));
#ifdef DECAL
    gl_Position = view * vec4(world + toward_eye * (0.03 + 0.002 * distance_to_eye), 1.0);
#endif
#ifdef SILHOUETTE
    // Nearer than his own body or the grass at his feet.
    gl_Position = view * vec4(world + toward_eye * min(0.9, 0.5 * distance_to_eye), 1.0);
#endif

    vec3 tint = material.x > 1.5 ? trim_and_glow.rgb : mix(vec3(1.0), color_and_opacity.rgb, material.x);
    // The sky is brighter to one side, so that faces in shade still differ.
    float skylight = 0.89 + 0.11 * outward.y + 0.08 * (outward.x * toward_sun.z - outward.z * toward_sun.x);
    v_albedo = color * tint * skylight;
    v_trim = color * trim_and_glow.rgb * skylight;
#ifdef TURF
    v_trim += inset * skylight;
#endif
    v_facing = dot(outward, toward_sun);
    v_rim = 1.0 - abs(dot(outward, toward_eye));
    v_glow = material.y * trim_and_glow.w + material.z;
#ifndef BEVELLED
    v_glow += 0.3 * v_rim * v_rim * v_rim;
#endif
    float lamp = min(v_glow, 1.0);
    v_color = mix(shown(v_albedo * mix(sun, vec3(1.3), lamp)), air, thickness);
    v_veil = mix(thickness, 1.0, lamp);
    #ifdef SKINNED
    // A face is never lost in shade.
    v_veil = mix(v_veil, 1.0, 0.62 * (1.0 - v_rim));
#endif
    v_light = bands(v_facing);

    float rocky = step(uv.x, uv.y) * step(-0.6, uv.y);
    v_bare = mix(shown(mix(sand, v_trim, rocky) * sun), air, thickness);
    v_worn = max(uv.x, uv.y);
    v_patch = mat2(0.09, 0.035, -0.04, 0.1) * world.xz + vec2(0.4 * world.y, 0.0);
    #if defined(TURF) && defined(THRIFTY)
    v_color -= v_color * patch_tint * 1.3 * edge(patchiness(v_patch), 1.0);
#endif
    v_strata = vec2(world.y * 0.42 + 0.12 * wave(world.x * 0.11 + world.z * 0.13), 0.11 * max(uv.y, 0.0) * (1.0 - thickness));
    v_shadow = (shadow_view * vec4(world + outward * shadow_texel * 1.6, 1.0)).xyz;
    v_world = world;
    v_local = position * scale;
    v_half_size = 0.5 * scale;
    v_uv = uv;
    v_opacity = color_and_opacity.a;
}
