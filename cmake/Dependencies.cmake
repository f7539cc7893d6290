# CPack reads this as it packs. The package depends on what `muster` links, and only recommends what its companions do.
function(packages_linked_by result)
  set(folder ${CPACK_MUSTER_PROGRAMS}/../install)
  file(WRITE ${folder}/debian/control "")
  execute_process(COMMAND dpkg-shlibdeps -O --ignore-missing-info ${ARGN} WORKING_DIRECTORY ${folder}
                  OUTPUT_VARIABLE found OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "shlibs:Depends=" "" found "${found}")
  string(REPLACE ", " ";" found "${found}")
  set(${result} ${found} PARENT_SCOPE)
endfunction()

packages_linked_by(needed ${CPACK_MUSTER_PROGRAMS}/muster)
file(GLOB programs ${CPACK_MUSTER_PROGRAMS}/muster*)
packages_linked_by(wanted ${programs})
list(REMOVE_ITEM wanted ${needed})
list(FILTER wanted EXCLUDE REGEX "^sumo")
list(APPEND wanted sumo gdal-bin "nodejs (>= 18)" openmpi-bin xdg-utils)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(JOIN wanted ", " CPACK_DEBIAN_PACKAGE_RECOMMENDS)
