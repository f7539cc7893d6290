cmake_minimum_required(VERSION 3.25)
project(muster VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "An open emergency-drill simulator")

option(MUSTER_TESTS "Build the tests and benchmarks" ON)

include(cmake/Toolchain.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Layer.cmake)
include(cmake/Rti.cmake)

# A layer may include only those before it.
set(MUSTER_LAYERS core schema mesh building crowd air fire signals streets command scenario frame drill record links runner engine report study validation convert import server federation cli)
foreach(layer IN LISTS MUSTER_LAYERS)
  add_subdirectory(src/${layer})
endforeach()
include(cmake/Precompiled.cmake)

add_subdirectory(web)
include(cmake/Install.cmake)

if(MUSTER_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT MUSTER_SANITIZE)
    add_subdirectory(bench)
  endif()
endif()
