# Every library comes from the system's packages; tools/packages.sh names them.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(Freetype REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(openal REQUIRED IMPORTED_TARGET openal)
# The C++ build of Lua raises errors as exceptions, so destructors run.
pkg_check_modules(lua REQUIRED IMPORTED_TARGET lua5.4-c++)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(tinyxml2 REQUIRED IMPORTED_TARGET tinyxml2)
pkg_check_modules(rapidjson REQUIRED IMPORTED_TARGET RapidJSON)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# The distribution's glad belongs to the distribution's Python, which need not be first on the path.
find_program(GLAD_PYTHON python3 HINTS /usr/bin REQUIRED)
set(glad_dir ${CMAKE_BINARY_DIR}/glad)
add_custom_command(
  OUTPUT ${glad_dir}/src/gl.c ${glad_dir}/include/glad/gl.h
  COMMAND ${GLAD_PYTHON} -m glad --quiet --api gl:core=3.3 --extensions= --reproducible --out-path ${glad_dir} c
  COMMENT "Generating the OpenGL loader"
  VERBATIM)
add_library(glad STATIC ${glad_dir}/src/gl.c)
target_include_directories(glad SYSTEM PUBLIC ${glad_dir}/include)
