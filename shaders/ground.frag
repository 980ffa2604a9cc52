in vec3 v_albedo;
in vec3 v_trim;
in vec3 v_world;
in vec3 v_shadow;
in vec3 v_air;
in vec2 v_uv;
in float v_facing;

out vec4 pixel;

void main() {
    // Waves that bend one another make patches which never visibly repeat.
    vec2 p = v_world.xz;
    float broad = wave(p.x * 0.083 + 0.3 * wave(p.y * 0.061)) + wave(p.y * 0.097 + 0.3 * wave(p.x * 0.053 + 0.3));
    float fine = wave(p.x * 0.61 + p.y * 0.23 + broad * 0.4) * wave(p.y * 0.57 - p.x * 0.29 - broad * 0.3);
    float patches = broad + 0.3 * fine;

    vec3 turf = v_albedo * mix(vec3(0.84, 0.92, 0.95), vec3(1.1, 1.04, 0.9), 0.5 * (edge(patches + 0.55, 5.0) + edge(patches - 0.6, 5.0)));
    float trodden = v_uv.x + 0.13 * patches;
    turf *= 1.0 - 0.16 * edge(trodden + 0.16, 9.0);
    vec3 albedo = mix(turf, sand * (1.0 - 0.1 * edge(fine - 0.62, 9.0) + 0.03 * broad), edge(trodden, 18.0));

    float strata = wave(v_world.y * 0.42 + 0.09 * patches);
    vec3 rock = v_trim * mix(vec3(0.84, 0.79, 0.82), vec3(1.04), edge(strata + 0.35, 5.0));
    albedo = mix(albedo, rock, edge(v_uv.y + 0.1 * fine, 14.0));

    pixel = vec4(shown(hazed(albedo * daylight(v_facing, sunlit(v_shadow)), v_air)), 0.0);
}
