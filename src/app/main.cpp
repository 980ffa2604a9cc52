#include "xylos/app/command_line.hpp"

#ifdef _WIN32
#include "xylos/core/files.hpp"

#include <windows.h>

#include <vector>

// The narrow arguments are in the system's code page, which cannot hold every name.
int wmain(int count, wchar_t** wide) {
    std::vector<std::string> texts;
    std::vector<const char*> arguments;
    texts.reserve(count);
    for (const wchar_t* argument : std::span(wide, count)) {
        const std::u8string text = xylos::Path(argument).u8string();
        arguments.push_back(texts.emplace_back(text.begin(), text.end()).c_str());
    }
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    const int status = xylos::app::execute(arguments);
    SetConsoleOutputCP(code_page);
    return status;
}
#else
int main(int argc, char** argv) {
    return xylos::app::execute({argv, static_cast<std::size_t>(argc)});
}
#endif
