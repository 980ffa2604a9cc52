cmake_minimum_required(VERSION 3.22)
project(Xylos VERSION 0.1.0 LANGUAGES C CXX)

option(XYLOS_TESTS "Build the tests and benchmarks" ON)
option(XYLOS_WERROR "Treat warnings in src/ as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# A fused multiply-add rounds differently, so the simulation's bits would depend on the processor.
add_compile_options(-ffp-contract=off)
if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN SDL_MAIN_HANDLED)
endif()

include(tools/cmake/Libraries.cmake)
add_subdirectory(src)
include(tools/cmake/Data.cmake)
include(tools/cmake/Install.cmake)

if(XYLOS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
