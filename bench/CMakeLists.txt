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
