# Each *.test.ts drives Chromium against the built server. Files named slow_*, immersion_* or hla_* carry that label.
find_program(NODE node REQUIRED)

# The bundles lie under web/, where Node finds the packages that they import.
set(bundles ${PROJECT_SOURCE_DIR}/web/out/browser)
file(GLOB sources CONFIGURE_DEPENDS *.ts)
add_custom_command(
  OUTPUT bundles.stamp
  COMMAND ${NPM} run -s bundle:browser-tests
  COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/bundles.stamp
  DEPENDS ${sources} muster_web ${PROJECT_BINARY_DIR}/share/muster/web/main.js
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/web
  COMMENT "Bundling the browser tests"
  VERBATIM)
add_custom_target(test_browser ALL DEPENDS bundles.stamp)

list(FILTER sources INCLUDE REGEX "\\.test\\.ts$")
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME browser.${name} COMMAND ${NODE} --enable-source-maps ${bundles}/${name}.test.js
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(browser.${name} PROPERTIES LABELS browser ENVIRONMENT MUSTER=${PROJECT_BINARY_DIR}/bin/muster
                       SKIP_RETURN_CODE 77 RUN_SERIAL TRUE TIMEOUT 900)
  if(name MATCHES "^(slow|immersion|hla)_")
    set_property(TEST browser.${name} APPEND PROPERTY LABELS ${CMAKE_MATCH_1})
  endif()
endforeach()

# Without an RTI and its server, the tests of HLA report themselves as skipped.
if(TARGET Rti::Rti AND RTI_SERVER)
  add_executable(hla_foreigner hla_foreigner.cpp)
  target_link_libraries(hla_foreigner PRIVATE Rti::Rti)
  target_compile_options(hla_foreigner PRIVATE -Wno-deprecated-declarations)
  set_target_properties(hla_foreigner PROPERTIES CXX_STANDARD 14 RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  set_property(TEST browser.hla_sites browser.hla_foreigner APPEND PROPERTY ENVIRONMENT RTI_SERVER=${RTI_SERVER}
               FOREIGNER=$<TARGET_FILE:hla_foreigner>)
endif()

# The client's triangles are checked on the chunks that the simulator's random hits have made.
set(shapes MUSTER_SHAPES=${CMAKE_CURRENT_BINARY_DIR}/shapes.txt)
add_test(NAME random_hits COMMAND test_drill --gtest_filter=random_hits.leave_* WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
set_tests_properties(random_hits PROPERTIES ENVIRONMENT ${shapes} FIXTURES_SETUP shapes)
set_tests_properties(browser.triangles PROPERTIES ENVIRONMENT ${shapes} FIXTURES_REQUIRED shapes RUN_SERIAL FALSE)
