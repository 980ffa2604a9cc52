in vec3 v_albedo;
in vec3 v_local;
in vec3 v_half_size;
in float v_opacity;

out vec4 pixel;

void main() {
    // On any face one of the three distances is zero, so the middle one is the way to the face's edge.
    vec3 room = v_half_size - abs(v_local);
    float to_edge = max(min(room.x, room.y), min(max(room.x, room.y), room.z));
    vec2 p = vec2(v_local.x + v_local.z, v_local.y + 0.6 * (v_local.z - v_local.x) * step(v_half_size.y, 0.45));

    vec2 cell = abs(fract(vec2(p.x + p.y, p.x - p.y) * 0.62) - 0.5);
    float lattice = edge(max(cell.x, cell.y) - 0.455, 30.0);
    float sweep = 0.5 + 0.5 * wave(p.y * 0.16 - seconds * 0.3);
    float bright = clamp(1.0 - to_edge * 2.6, 0.0, 1.0);

    // It opens by melting from the middle of each diamond.
    float whole = edge(max(cell.x, cell.y) - 0.56 + 0.6 * v_opacity, 30.0);
    // The lattice is dark, so that it shows against the sky to eyes that cannot tell their colours apart.
    vec3 color = mix(v_albedo * (1.1 - 0.85 * lattice), v_albedo + 0.4, bright);
    pixel = vec4(shown(color), whole * (0.27 + 0.1 * sweep + 0.55 * max(bright, 0.8 * lattice)));
}
