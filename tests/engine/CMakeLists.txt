# The example is built here too, so that it is linted and cannot fall behind.
configure_file(${PROJECT_SOURCE_DIR}/src/engine/engine.hpp include/muster/engine.hpp COPYONLY)
add_executable(evacuate ${PROJECT_SOURCE_DIR}/example/evacuate.cpp)
target_include_directories(evacuate PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(evacuate PRIVATE muster_engine)
set_target_properties(evacuate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
