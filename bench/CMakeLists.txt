# The benchmarks that need only a C compiler. The peers are a project apart, in controllers/peers.

# The scenes, and the slow independent geometry that judges what happens in them.
add_library(bench_scenes STATIC controllers/level.c controllers/reference.c controllers/scenes.c)
target_include_directories(bench_scenes PUBLIC controllers)
target_link_libraries(bench_scenes PUBLIC m)

add_library(bench_workload STATIC controllers/clock.c controllers/workload.c)
target_compile_definitions(bench_workload PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(bench_workload PUBLIC bench_scenes)

add_executable(compare
  controllers/audit.c controllers/compare.c controllers/measure.c controllers/report.c)
target_link_libraries(compare PRIVATE bench_workload ${CMAKE_DL_LIBS})

# The harness's scenes, settings and commands in Amble's terms.
add_library(bench_amble STATIC controllers/driver.c controllers/scene_world.c)
target_include_directories(bench_amble PUBLIC controllers)
target_link_libraries(bench_amble PUBLIC amble::amble)
set_target_properties(bench_amble PROPERTIES POSITION_INDEPENDENT_CODE ON)

add_library(amble_subject MODULE controllers/amble.c)
target_link_libraries(amble_subject PRIVATE bench_amble)
set_target_properties(amble_subject PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden)
if(NOT APPLE)
  # Exports subject_get alone, so that calls within the library are as direct as in a program.
  target_link_options(amble_subject PRIVATE LINKER:--exclude-libs,ALL)
endif()

add_executable(crowd crowd.c)
target_link_libraries(crowd PRIVATE bench_amble bench_workload)

add_executable(input input.c)
target_link_libraries(input PRIVATE amble::amble)

# Each of these times a part of the demo.
file(GLOB parts CONFIGURE_DEPENDS assets/*.c)
foreach(source ${parts})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE amble_demo bench_workload)
endforeach()

if(AMBLE_TESTS)
  add_test(NAME bench.audit COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/controllers/check.py
    $<TARGET_FILE:compare> $<TARGET_FILE:amble_subject> props)
  set_tests_properties(bench.audit PROPERTIES TIMEOUT 300)
endif()
