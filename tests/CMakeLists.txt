# unit/ tests modules in C. program/ runs the built program as a user would, from Python.
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

function(add_unit_test name library)
  add_executable(test_${name} unit/test_${name}.c unit/support.c)
  target_link_libraries(test_${name} PRIVATE ${library} PkgConfig::CMOCKA)
  add_test(NAME unit.${name} COMMAND test_${name})
endfunction()

foreach(name math input actions heightfield player camera)
  add_unit_test(${name} amble::amble)
endforeach()

# These drive a set of actions: see unit/desk.h.
add_library(test_desk STATIC unit/desk.c)
target_link_libraries(test_desk PUBLIC amble::amble PkgConfig::CMOCKA)
foreach(name devices analog polling callbacks chords gestures contexts listening binding_text
    input_streams)
  add_unit_test(${name} test_desk)
endforeach()

# These play each scene many ways: see unit/stage.h.
add_library(test_stage STATIC unit/pieces.c unit/scenery.c unit/stage.c)
target_link_libraries(test_stage PUBLIC amble::amble PkgConfig::CMOCKA)
foreach(name slopes steps trim walls jumps movers places casts camera_obstacles camera_smoothing)
  add_unit_test(${name} test_stage)
endforeach()

if(TARGET bench_scenes)
  add_unit_test(soak "amble_demo;bench_amble;bench_scenes")
  target_compile_definitions(test_soak PRIVATE
    SAMPLE_LEVEL="${PROJECT_SOURCE_DIR}/../shared/samples/levels/zdm2.glb")
endif()

# The rest test parts of the demo.
file(GLOB names CONFIGURE_DEPENDS unit/test_*.c)
list(TRANSFORM names REPLACE ".*/test_(.*)\\.c" "\\1")
list(REMOVE_ITEM names soak)
foreach(name ${names})
  if(NOT TARGET test_${name})
    add_unit_test(${name} amble_demo)
  endif()
endforeach()

if(AMBLE_SANITIZE)
  target_sources(amble PRIVATE keep_drivers_loaded.c)
endif()

function(add_program_test name)
  add_test(NAME program.${name} COMMAND python3 -B -m unittest -v test_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/program)
  set_tests_properties(program.${name} PROPERTIES TIMEOUT 300 ${ARGN}
    ENVIRONMENT "AMBLE_BUILD=${PROJECT_BINARY_DIR}")
endfunction()

# Those that open a window need Xvfb, and so Linux. Some play in real time, and have the machine to
# themselves.
file(GLOB files CONFIGURE_DEPENDS program/test_*.py)
foreach(file ${files})
  string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${file})
  file(STRINGS ${file} opens_window REGEX "desktop|pictures|xvfb|Xvfb")
  if(opens_window AND NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
    continue()
  elseif(name MATCHES "^(window|gamepad|dropping)$")
    add_program_test(${name} RUN_SERIAL ON)
  else()
    add_program_test(${name})
  endif()
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_subdirectory(vpad)
endif()
