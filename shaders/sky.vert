layout(location = 0) in vec3 direction;

out vec3 v_color;

void main() {
    // On the far plane, so that it fills only what nothing else has.
    gl_Position = (view * vec4(direction, 0.0)).xyww * vec4(1.0, 1.0, 0.999999, 1.0);
    float up = clamp(direction.y * 2.1, 0.0, 1.0);
    vec3 color = direction.y > 0.0 ? mix(haze, zenith, up * (2.0 - up)) : low_sky(-direction.y);
    float near_sun = max(0.0, dot(direction, toward_sun));
    v_color = shown(color + 0.35 * sun * pow(near_sun, 10.0));
}
