# The companion programs that parse meshes. Each is built only if its libraries are there; `muster` links none of them,
# and names their packages when it finds no companion.
pkg_check_modules(STB IMPORTED_TARGET GLOBAL stb)
pkg_check_modules(ASSIMP IMPORTED_TARGET GLOBAL assimp)
pkg_check_modules(OSG IMPORTED_TARGET GLOBAL openscenegraph-osgDB openscenegraph-osgSim)

add_custom_target(muster_companions)
if(NOT STB_FOUND)
  return()
endif()

muster_layer(convert USES mesh schema PRIVATE fmt::fmt PkgConfig::STB)
get_target_property(sources muster_convert SOURCES)
list(FILTER sources EXCLUDE REGEX "_main\\.cpp$")
set_target_properties(muster_convert PROPERTIES SOURCES "${sources}")

function(muster_companion name library)
  if(TARGET ${library})
    add_executable(muster-${name} ${name}_main.cpp)
    target_link_libraries(muster-${name} PRIVATE muster_convert fmt::fmt ${library})
    add_dependencies(muster_companions muster-${name})
    install(TARGETS muster-${name})
  endif()
endfunction()

muster_companion(assimp PkgConfig::ASSIMP)
muster_companion(openflight PkgConfig::OSG)
