# Every library comes from the system's packages, which tools/packages.sh names, or on Windows from vcpkg.json or
# tools/windows/build-libraries.
find_package(Threads REQUIRED)
find_package(assimp REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(SDL2 REQUIRED)
if(NOT TARGET SDL2::SDL2)
  add_library(SDL2::SDL2 ALIAS SDL2::SDL2-static)
endif()

# outside(NAME HEADER [IN folders...] [LINKS names...] [DEFINES definitions...]) makes the target outside::NAME, for a
# library whose own CMake files differ from one source of packages to the next.
function(outside name header)
  cmake_parse_arguments(arg "" "" "IN;LINKS;DEFINES" ${ARGN})
  add_library(outside::${name} INTERFACE IMPORTED GLOBAL)
  find_path(${name}_headers ${header} PATH_SUFFIXES ${arg_IN} REQUIRED)
  target_include_directories(outside::${name} INTERFACE ${${name}_headers})
  target_compile_definitions(outside::${name} INTERFACE ${arg_DEFINES})
  if(arg_LINKS)
    find_library(${name}_library NAMES ${arg_LINKS} REQUIRED)
    target_link_libraries(outside::${name} INTERFACE ${${name}_library})
  endif()
endfunction()

outside(cli11 CLI/CLI.hpp)
outside(glm glm/glm.hpp)
# The C++ build of Lua raises errors as exceptions, so destructors run.
outside(lua lua.hpp IN lua5.4 LINKS lua5.4-c++ lua-c++)
# Only its headers: the library itself is loaded while the game runs.
outside(openal AL/al.h)
outside(rapidjson rapidjson/document.h)
outside(stb stb_image.h IN stb)
outside(tinyxml2 tinyxml2.h LINKS tinyxml2)
outside(utf8proc utf8proc.h LINKS utf8proc utf8proc_static DEFINES UTF8PROC_STATIC)
outside(xxhash xxhash.h DEFINES XXH_INLINE_ALL)

# stb is published as headers, whose code one source file must ask for. Debian has renamed one of them.
file(GLOB vorbis RELATIVE ${stb_headers} ${stb_headers}/stb_vorbis.[ch])
file(CONFIGURE OUTPUT stb.c CONTENT [[
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_ONLY_TGA
#define STBI_ONLY_BMP
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>
#include <@vorbis@>
]] @ONLY)
add_library(stb STATIC ${CMAKE_BINARY_DIR}/stb.c)
target_link_libraries(stb PUBLIC outside::stb)
target_compile_definitions(stb INTERFACE STB_VORBIS_HEADER_ONLY XYLOS_STB_VORBIS=<${vorbis}>)

# The distribution's glad belongs to the distribution's Python, which need not be first on the path.
find_program(GLAD_PYTHON NAMES python3 python HINTS /usr/bin REQUIRED)
set(glad_dir ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PYTHON} -m glad --quiet --api gl:core=3.3 --extensions= --reproducible --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
