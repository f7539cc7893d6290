find_path(DETOUR_INCLUDE_DIR DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)

add_executable(detour_hall detour_hall.cpp)
target_include_directories(detour_hall SYSTEM PRIVATE ${DETOUR_INCLUDE_DIR})
target_link_libraries(detour_hall PRIVATE muster_core DetourCrowd Detour)
set_target_properties(detour_hall PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(smoke smoke.cpp)
target_link_libraries(smoke PRIVATE muster_air fmt::fmt)
set_target_properties(smoke PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(flame flame.cpp)
target_link_libraries(flame PRIVATE muster_fire fmt::fmt)
set_target_properties(flame PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(extinguishers extinguishers.cpp)
target_link_libraries(extinguishers PRIVATE muster_scenario fmt::fmt)
set_target_properties(extinguishers PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(damage damage.cpp)
target_link_libraries(damage PRIVATE muster_drill fmt::fmt)
set_target_properties(damage PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)

add_executable(streets streets.cpp)
target_link_libraries(streets PRIVATE muster_runner fmt::fmt)
add_dependencies(streets muster_workers)
set_target_properties(streets PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bench)
