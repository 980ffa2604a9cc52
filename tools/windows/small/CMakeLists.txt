# The libraries that bring no CMake of their own, or none that cross-builds.
cmake_minimum_required(VERSION 3.22)
project(SmallLibraries C CXX)

file(GLOB lua_sources ${SOURCES}/lua5.4/src/*.c)
list(FILTER lua_sources EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${lua_sources} PROPERTIES LANGUAGE CXX)
add_library(lua-c++ STATIC ${lua_sources})
install(FILES ${SOURCES}/lua5.4/src/lua.hpp ${SOURCES}/lua5.4/src/lua.h ${SOURCES}/lua5.4/src/luaconf.h
              ${SOURCES}/lua5.4/src/lualib.h ${SOURCES}/lua5.4/src/lauxlib.h TYPE INCLUDE)

file(GLOB zlib_sources ${SOURCES}/zlib/*.c)
add_library(z STATIC ${zlib_sources})
install(FILES ${SOURCES}/zlib/zlib.h ${SOURCES}/zlib/zconf.h TYPE INCLUDE)

add_library(utf8proc STATIC ${SOURCES}/utf8proc/utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
install(FILES ${SOURCES}/utf8proc/utf8proc.h TYPE INCLUDE)

install(TARGETS lua-c++ z utf8proc)
