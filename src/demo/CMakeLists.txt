# The program. All but main.c is a library, which the tests link too.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(DEMO REQUIRED IMPORTED_TARGET assimp cglm glew glfw3 inih jansson stb zlib)
find_path(AMBLE_JSMN jsmn.h REQUIRED DOC "The folder of jsmn.h")
find_file(AMBLE_FONT DejaVuSans.ttf REQUIRED
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF share/fonts/TTF
  DOC "DejaVuSans.ttf, which is built into the program")

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*.glsl)
set(embedded ${shaders} ${PROJECT_SOURCE_DIR}/models/hiker.glb ${AMBLE_FONT})
add_custom_command(OUTPUT embedded_files.c
  COMMAND ${CMAKE_COMMAND} -D OUTPUT=embedded_files.c -D "FILES=${embedded}"
    -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(REMOVE_ITEM sources main.c)
if(WIN32)
  list(FILTER sources EXCLUDE REGEX "_posix\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_windows\\.c$")
  file(GLOB posix_sources CONFIGURE_DEPENDS platform/*_posix.c)
  set_source_files_properties(${posix_sources} PROPERTIES
    COMPILE_DEFINITIONS "_POSIX_C_SOURCE=200809L;_DARWIN_C_SOURCE")
endif()
add_library(amble_demo STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.c ${sources})
target_link_libraries(amble_demo PUBLIC amble::amble PkgConfig::DEMO Threads::Threads)
target_include_directories(amble_demo SYSTEM PRIVATE ${AMBLE_JSMN})
# cglm otherwise needs more alignment than malloc promises.
target_compile_definitions(amble_demo PUBLIC CGLM_ALL_UNALIGNED GLFW_INCLUDE_NONE GLEW_NO_GLU)

add_executable(amble main.c)
target_link_libraries(amble PRIVATE amble_demo)
target_compile_definitions(amble PRIVATE AMBLE_VERSION="${PROJECT_VERSION}")
set_target_properties(amble PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
