layout(location = 0) in vec3 position;

out vec3 v_color;

void main() {
    gl_Position = view * vec4(position, 1.0);
    v_color = vec3(1.0, 0.1, 0.7);
}
