find_package(CLI11 REQUIRED)

muster_layer(cli USES federation import validation PRIVATE fmt::fmt nlohmann_json::nlohmann_json)

# main.cpp belongs to the program alone, so that tests can link the rest.
get_target_property(sources muster_cli SOURCES)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
set_target_properties(muster_cli PROPERTIES SOURCES "${sources}")

add_executable(muster main.cpp)
target_link_libraries(muster PRIVATE muster_cli CLI11::CLI11 fmt::fmt)
add_dependencies(muster muster_companions muster_workers)
target_compile_definitions(muster PRIVATE MUSTER_VERSION="${PROJECT_VERSION}")
# Reading a command line needs no optimiser, which would double this file's compile time.
target_compile_options(muster PRIVATE -O0)

# The program finds its data in share/muster, beside its own bin/.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/muster)
foreach(folder IN ITEMS content validation)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/muster/${folder} SYMBOLIC)
endforeach()
