find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(xylos_test_support STATIC ${support_sources})
target_include_directories(xylos_test_support PUBLIC .)
target_link_libraries(xylos_test_support PUBLIC xylos_plan)
target_compile_definitions(xylos_test_support PRIVATE XYLOS_SOURCE="${PROJECT_SOURCE_DIR}"
                                                      XYLOS_BUILD="${PROJECT_BINARY_DIR}")

# Mesa is unloaded without freeing all its memory, and a suppression cannot name a library that is gone. So the
# suites that open OpenGL are checked for everything but leaks.
set(render_environment ASAN_OPTIONS=detect_leaks=0)
set(app_environment ${render_environment})

# xylos_suite(NAME libraries...) builds tests/NAME. `ctest -L NAME` runs it alone.
function(xylos_suite name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  set(environment ASAN_OPTIONS=detect_leaks=1)
  if(DEFINED ${name}_environment)
    set(environment ${${name}_environment})
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE xylos_test_support GTest::gmock GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES TEST_FILTER -RealWindow.*
                       PROPERTIES LABELS ${name} ENVIRONMENT "${environment}")
endfunction()

foreach(name core collision convert script story world plan properties)
  xylos_suite(${name})
endforeach()
xylos_suite(time rapidcheck)
xylos_suite(lsystem xylos_lsystem)
# Those are the simulation's, which tools/test-windows runs under Wine. The rest need Linux.
if(WIN32)
  return()
endif()

xylos_suite(architecture)
xylos_suite(fuzz)
xylos_suite(platform xylos_platform SDL2::SDL2)
xylos_suite(audio xylos_audio)
xylos_suite(render xylos_render xylos_platform)
xylos_suite(ui xylos_ui)
xylos_suite(view xylos_view)
xylos_suite(states xylos_app)
xylos_suite(app xylos_app xylos_lsystem SDL2::SDL2)
add_dependencies(app_tests xylos)

add_test(NAME app.RealWindow COMMAND xvfb-run -a -s "-screen 0 640x480x24 -noreset"
                                      $<TARGET_FILE:app_tests> --gtest_filter=RealWindow.*)
set_tests_properties(app.RealWindow PROPERTIES LABELS window ENVIRONMENT ${app_environment})

# LEVEL.CASE.lua beside LEVEL.xml is a test: the plan must run to its end on that level.
function(xylos_plans label folder)
  file(GLOB_RECURSE plans CONFIGURE_DEPENDS RELATIVE ${folder} ${folder}/*.*.lua)
  foreach(plan ${plans})
    string(REGEX REPLACE "\\.[^./]*\\.lua$" "" level ${plan})
    string(REGEX REPLACE "\\.lua$" "" name ${label}.${plan})
    add_test(NAME ${name} COMMAND xylos run ${folder}/${level}.xml --plan ${folder}/${plan})
    set_tests_properties(${name} PROPERTIES LABELS ${label})
  endforeach()
endfunction()
xylos_plans(levels ${PROJECT_SOURCE_DIR}/levels)
xylos_plans(rules ${CMAKE_CURRENT_SOURCE_DIR}/rules)

# These play the whole adventure from the title.
file(GLOB adventures CONFIGURE_DEPENDS adventure/*.plan.lua)
foreach(plan ${adventures})
  get_filename_component(name ${plan} NAME_WE)
  add_test(NAME adventure.${name} COMMAND xylos run --plan ${plan})
  set_tests_properties(adventure.${name} PROPERTIES LABELS adventure FAIL_REGULAR_EXPRESSION "warning:")
endforeach()

# These run inside Blender.
file(GLOB blender_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/blender blender/test_*.py)
foreach(file ${blender_tests})
  string(REGEX REPLACE "^test_|\\.py$" "" name ${file})
  add_test(NAME blender.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/blender/run $<TARGET_FILE:xylos> ${name})
  set_tests_properties(blender.${name} PROPERTIES LABELS blender)
endforeach()

find_package(benchmark REQUIRED)
outside(zstd zstd.h LINKS zstd)
file(GLOB benchmark_sources CONFIGURE_DEPENDS benchmarks/*.cpp)
add_executable(xylos_benchmarks ${benchmark_sources})
target_link_libraries(xylos_benchmarks PRIVATE xylos_test_support xylos_app benchmark::benchmark_main outside::zstd)
set_target_properties(xylos_benchmarks PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
