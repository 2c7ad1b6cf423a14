# The program. All but main.c is a library, which the tests link too.
find_package(PkgConfig REQUIRED)
pkg_check_modules(DEMO REQUIRED IMPORTED_TARGET assimp cglm glew glfw3 inih jansson stb)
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

add_library(amble_demo STATIC
  embedded_files.c
  app.c
  options.c
  preferences.c
  screen.c
  tuner.c
  animation/animator.c
  animation/character.c
  animation/pose.c
  animation/roles.c
  animation/strafe.c
  assets/action_list.c
  assets/binding_faults.c
  assets/bindings.c
  assets/embedded.c
  assets/file.c
  assets/heightmap.c
  assets/level.c
  assets/model.c
  assets/model_clips.c
  assets/model_file.c
  assets/model_material.c
  assets/model_mesh.c
  assets/settings.c
  assets/settings_edit.c
  assets/settings_file.c
  assets/static_mesh.c
  base/facets.c
  base/memory.c
  base/noise.c
  base/problem.c
  base/text.c
  base/utf8.c
  game/advice.c
  game/aim.c
  game/assembly.c
  game/avatar.c
  game/controls.c
  game/cutaway.c
  game/game.c
  game/island.c
  game/joinery.c
  game/laser.c
  game/playground.c
  game/prop_solids.c
  game/props.c
  game/rebinder.c
  game/rig.c
  game/scene.c
  game/script.c
  game/spawn.c
  game/steering.c
  game/ticker.c
  game/trace.c
  platform/gamepads.c
  platform/mappings.c
  platform/pacer.c
  platform/paths.c
  platform/window.c
  render/assembly_mesh.c
  render/buildings.c
  render/chunks.c
  render/facet_mesh.c
  render/figure.c
  render/finishes.c
  render/gl.c
  render/glow.c
  render/grain.c
  render/height_pyramid.c
  render/laser_light.c
  render/overlay.c
  render/prop_cull.c
  render/prop_shapes.c
  render/renderer.c
  render/scenery.c
  render/shade.c
  render/sky.c
  render/structure.c
  render/sun_map.c
  render/surface_map.c
  render/target.c
  render/terrain.c
  render/terrain_lod.c
  render/water.c
  ui/banner.c
  ui/canvas.c
  ui/font.c
  ui/hint_row.c
  ui/hints.c
  ui/hud.c
  ui/labels.c
  ui/lettering.c
  ui/rebind_panel.c)
if(WIN32)
  target_sources(amble_demo PRIVATE platform/files_windows.c)
else()
  target_sources(amble_demo PRIVATE platform/files_posix.c)
  set_source_files_properties(platform/files_posix.c PROPERTIES
    COMPILE_DEFINITIONS "_POSIX_C_SOURCE=200809L;_DARWIN_C_SOURCE")
endif()
target_link_libraries(amble_demo PUBLIC amble::amble PkgConfig::DEMO)
# cglm otherwise needs more alignment than malloc promises.
target_compile_definitions(amble_demo PUBLIC CGLM_ALL_UNALIGNED GLFW_INCLUDE_NONE GLEW_NO_GLU)

add_executable(amble main.c)
target_link_libraries(amble PRIVATE amble_demo)
target_compile_definitions(amble PRIVATE AMBLE_VERSION="${PROJECT_VERSION}")
set_target_properties(amble PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
