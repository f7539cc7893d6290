# The engine is a static library, so whoever links it needs the libraries that it does.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(MUSTER_NEEDS REQUIRED IMPORTED_TARGET
                  fmt geos libhwy libxxhash libzstd protobuf-lite pugixml sqlite3 tbb yaml-0.1 zlib)

if(NOT TARGET Muster::engine)
  get_filename_component(MUSTER_PREFIX "${CMAKE_CURRENT_LIST_DIR}/../../.." REALPATH)
  add_library(Muster::engine STATIC IMPORTED)
  set_target_properties(Muster::engine PROPERTIES
    IMPORTED_LOCATION "${MUSTER_PREFIX}/lib/libmuster.a"
    INTERFACE_INCLUDE_DIRECTORIES "${MUSTER_PREFIX}/include"
    INTERFACE_COMPILE_DEFINITIONS "MUSTER_PREFIX=\"${MUSTER_PREFIX}\""
    INTERFACE_COMPILE_FEATURES cxx_std_17
    INTERFACE_LINK_LIBRARIES PkgConfig::MUSTER_NEEDS)
endif()
