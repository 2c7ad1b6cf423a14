# libamble: input, world, player and camera. It needs only the C library.
add_library(amble_library STATIC
  math.c
  camera/boom.c
  camera/follow.c
  camera/free.c
  camera/view.c
  input/actions.c
  input/analog.c
  input/bindings.c
  input/button.c
  input/channels.c
  input/chords.c
  input/contexts.c
  input/controls.c
  input/devices.c
  input/events.c
  input/gesture.c
  input/gesture_parse.c
  input/gesture_print.c
  input/listen.c
  input/notices.c
  input/polling.c
  input/triggers.c
  input/values.c
  player/attempt.c
  player/body.c
  player/footing.c
  player/jump.c
  player/move.c
  player/planes.c
  player/player.c
  player/ride.c
  player/scheme.c
  player/slide.c
  player/spawn.c
  player/survey.c
  player/walker.c
  world/box.c
  world/cast.c
  world/cylinder.c
  world/face.c
  world/heightfield.c
  world/mover.c
  world/piece.c
  world/queries.c
  world/solids.c
  world/tree.c
  world/tree_search.c
  world/triangle.c
  world/triangle_cast.c
  world/world.c)
add_library(amble::amble ALIAS amble_library)
set_target_properties(amble_library PROPERTIES OUTPUT_NAME amble POSITION_INDEPENDENT_CODE ON)
target_include_directories(amble_library PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)

if(NOT MSVC)
  # Fused multiply-adds would make the step's last bits depend on the processor.
  target_compile_options(amble_library PRIVATE -ffp-contract=off)
  # Neither changes any result. Both let loops with choices and square roots in them be vectorised.
  target_compile_options(amble_library PRIVATE -fno-trapping-math -fno-math-errno)
  target_link_libraries(amble_library PUBLIC m)
endif()
