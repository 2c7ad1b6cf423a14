# Jolt's and Bullet's subjects. They are a project apart, so that Amble's own needs no C++ compiler.
cmake_minimum_required(VERSION 3.21)

# Jolt's package picks its ABI by configuration, and its library is a Distribution build.
set(CMAKE_BUILD_TYPE Distribution CACHE STRING "Build configuration")
set(CMAKE_CXX_FLAGS_DISTRIBUTION "-O2 -DNDEBUG" CACHE STRING "C++ flags for Distribution builds")

project(amble_peers LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wpedantic)

# Builds NAME.so from NAME.cpp.
function(add_subject name)
  add_library(${name} MODULE ${name}.cpp)
  target_include_directories(${name} PRIVATE ..)
  set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden)
endfunction()

find_package(Jolt CONFIG QUIET)
if(Jolt_FOUND)
  add_subject(jolt)
  target_compile_options(jolt PRIVATE -fno-rtti)
  target_link_libraries(jolt PRIVATE Jolt::Jolt)
else()
  message(STATUS "Jolt not found: jolt.so will not be built")
endif()

find_package(Bullet MODULE QUIET)
if(BULLET_FOUND)
  add_subject(bullet)
  target_include_directories(bullet SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
  target_link_libraries(bullet PRIVATE ${BULLET_LIBRARIES})
else()
  message(STATUS "Bullet not found: bullet.so will not be built")
endif()
