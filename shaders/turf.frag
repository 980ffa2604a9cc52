in vec3 v_color;
in vec3 v_bare;
in vec3 v_shadow;
in vec2 v_patch;
in float v_worn;
in float v_light;
in float v_veil;

out vec4 pixel;

void main() {
    vec3 color = v_color;
#ifdef THRIFTY
    float patches = 0.0;
#else
    float patches = patchiness(v_patch);
#endif
#ifdef LAVISH
    vec2 p = v_patch * 7.0;
    patches += 0.3 * wave(p.x + 0.4 * p.y + 0.4 * patches) * wave(p.y - 0.5 * p.x - 0.3 * patches);
#endif
#ifdef WORN
    float worn = v_worn + 0.1 * patches;
    color = mix(color * (1.0 - 0.07 * edge(worn + 0.16, 9.0)), v_bare, edge(worn, 18.0));
#endif
#ifndef THRIFTY
    color -= color * patch_tint * edge(patches - 0.3, 5.0);
#endif
#ifdef LAVISH
    // Freckles: one to a cell, each of its own size. They are light on grass and dark on sand.
    vec2 cells = v_patch * 15.0 + 0.3 * patches;
    vec2 chance = fract(sin(floor(cells) * mat2(12.99, 78.23, 39.35, 11.13)) * 437.5);
    float freckle = edge(0.2 * chance.x * chance.y - length(fract(cells) - 0.25 - 0.5 * chance) - 0.02, 40.0);
    color *= 1.0 + freckle * (color.g > color.r ? 0.08 : -0.09);
#endif
    pixel = vec4(shaded(color, v_light * sunlit(v_shadow), v_veil), 0.0);
}
