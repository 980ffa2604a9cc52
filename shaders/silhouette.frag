out vec4 pixel;

void main() {
    pixel = vec4(0.33, 0.3, 0.62, 0.0);
}
