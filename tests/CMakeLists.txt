find_package(GTest REQUIRED)
include(GoogleTest)

# One program for each layer, from the folder of the same name. A folder's own CMakeLists.txt may add to it.
foreach(layer IN LISTS MUSTER_LAYERS)
  file(GLOB sources CONFIGURE_DEPENDS ${layer}/*.cpp)
  if(NOT sources OR NOT TARGET muster_${layer})
    continue()
  endif()
  add_executable(test_${layer} ${sources})
  target_include_directories(test_${layer} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(test_${layer} PRIVATE muster_${layer} GTest::gmock GTest::gtest_main fmt::fmt)
  # Tests spend their time in the libraries, so their own code is compiled for a quick build.
  target_compile_options(test_${layer} PRIVATE -O0)
  set_target_properties(test_${layer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
  # Tests run from the root of the checkout. Suites whose name starts with "slow_" carry the label `slow`, and
  # likewise for "immersion_".
  # browser/CMakeLists.txt adds the test of random hits, whose shapes it needs.
  gtest_discover_tests(test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                       TEST_FILTER "-slow_*:immersion_*:random_hits.leave_*")
  foreach(label slow immersion)
    gtest_discover_tests(test_${layer} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} DISCOVERY_MODE PRE_TEST
                         TEST_FILTER "${label}_*" PROPERTIES LABELS ${label})
  endforeach()
endforeach()

add_subdirectory(fuzz)
add_subdirectory(browser)
