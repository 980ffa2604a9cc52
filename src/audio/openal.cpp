#include "openal.hpp"

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace xylos::audio {
namespace {

using AnyFunction = void (*)();

#ifdef _WIN32
AnyFunction find(const char* name) {
    static const HMODULE library = LoadLibraryW(L"OpenAL32.dll");
    return library != nullptr ? reinterpret_cast<AnyFunction>(GetProcAddress(library, name)) : nullptr;
}
#else
AnyFunction find(const char* name) {
    static void* const library = dlopen("libopenal.so.1", RTLD_NOW);
    return library != nullptr ? reinterpret_cast<AnyFunction>(dlsym(library, name)) : nullptr;
}
#endif

OpenAl load() {
    OpenAl loaded{.complete = true};
#define XYLOS_FIND(name)                                                                                               \
    loaded.name = reinterpret_cast<decltype(loaded.name)>(find(#name));                                                \
    loaded.complete = loaded.complete && loaded.name != nullptr;
    XYLOS_OPENAL_FUNCTIONS(XYLOS_FIND)
#undef XYLOS_FIND
    return loaded;
}

} // namespace

const OpenAl& openal() {
    static const OpenAl functions = load();
    return functions;
}

} // namespace xylos::audio
