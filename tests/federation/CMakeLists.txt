find_package(pugixml REQUIRED)
target_sources(test_federation PRIVATE ../server/hosting.cpp)
target_link_libraries(test_federation PRIVATE muster_proto nlohmann_json::nlohmann_json pugixml::pugixml)
add_dependencies(test_federation muster_workers)
