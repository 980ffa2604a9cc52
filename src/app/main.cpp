#include "xylos/app/command_line.hpp"

int main(int argc, char** argv) {
    return xylos::app::execute({argv, static_cast<std::size_t>(argc)});
}
