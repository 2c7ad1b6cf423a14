cmake_minimum_required(VERSION 3.21)
project(amble VERSION 0.3.0 LANGUAGES C)

option(AMBLE_WERROR "Treat warnings as errors" OFF)
option(AMBLE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(AMBLE_TESTS "Build the tests" ON)
option(AMBLE_BENCH "Build the benchmarks, where there is dlopen" ON)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(NOT MSVC)
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wstrict-prototypes -Wmissing-prototypes -Wformat=2 -Wvla -fno-math-errno)
endif()
if(AMBLE_WERROR)
  add_compile_options(-Werror)
endif()

if(AMBLE_SANITIZE)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
  add_compile_options(${sanitizers} -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
endif()

add_subdirectory(src/amble)
add_subdirectory(src/demo)
enable_testing()
if(AMBLE_BENCH AND UNIX)
  add_subdirectory(bench) # before the tests, which borrow its scenes
endif()
if(AMBLE_TESTS)
  add_subdirectory(tests)
endif()
