# The shim goes in front of libc, and so in front of the sanitizers too.
add_compile_options(-fno-sanitize=all)
add_link_options(-fno-sanitize=all)

add_executable(vpad vpad.c)
target_compile_definitions(vpad PRIVATE _POSIX_C_SOURCE=200809L)
target_link_libraries(vpad PRIVATE m)

add_library(vpad_shim MODULE vpad_shim.c)
set_target_properties(vpad_shim PROPERTIES PREFIX "")
target_compile_definitions(vpad_shim PRIVATE _GNU_SOURCE)
target_link_libraries(vpad_shim PRIVATE ${CMAKE_DL_LIBS})
