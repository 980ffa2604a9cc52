layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;

// The target's width and height, and the atlas's side.
uniform vec3 sizes;

out vec2 v_uv;
out vec4 v_color;

void main() {
    gl_Position = vec4(position / sizes.xy * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    v_uv = texel / sizes.z;
    v_color = vec4(color.rgb * color.a, color.a);
}
