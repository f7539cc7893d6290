# `cmake --install`, and the Debian package. Programs find each other in bin/ and their data in share/muster, from
# wherever they are, so these places are fixed.
include(CMakePackageConfigHelpers)

set(made ${PROJECT_BINARY_DIR}/install)
file(MAKE_DIRECTORY ${made})
add_custom_command(
  OUTPUT ${made}/muster.1.gz ${made}/muster
  COMMAND muster describe man > ${made}/muster.1
  COMMAND gzip -9nf ${made}/muster.1
  COMMAND muster describe bash > ${made}/muster
  DEPENDS muster
  COMMENT "Writing the manual page and the shell's completion")
add_custom_target(muster_installable ALL DEPENDS ${made}/muster.1.gz)
add_dependencies(muster_installable muster muster_web muster_archive)

install(TARGETS muster)
install(DIRECTORY content validation ${PROJECT_BINARY_DIR}/share/muster/web ${PROJECT_BINARY_DIR}/share/muster/import
        DESTINATION share/muster)
install(DIRECTORY docs example DESTINATION share/doc/muster)
install(FILES README.md DESTINATION share/doc/muster)
install(FILES LICENSE DESTINATION share/doc/muster RENAME copyright)
install(FILES ${made}/muster.1.gz DESTINATION share/man/man1)
install(FILES ${made}/muster DESTINATION share/bash-completion/completions)

install(TARGETS muster_archive DESTINATION lib)
install(FILES src/engine/engine.hpp DESTINATION include/muster)
write_basic_package_version_file(${made}/MusterConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/MusterConfig.cmake ${made}/MusterConfigVersion.cmake DESTINATION lib/cmake/Muster)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Muster project")
set(CPACK_PACKAGE_DESCRIPTION
    "Trainees evacuate their own building from laptops, phones or headsets, among\na simulated crowd, fire and smoke. The same drill also runs without a screen.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "bash-completion, libfmt-dev, libgeos-dev, libhwy-dev, libprotobuf-dev, libpugixml-dev, \
libsqlite3-dev, libtbb-dev, libxxhash-dev, libyaml-dev, libzstd-dev, pkgconf, zlib1g-dev")
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/Dependencies.cmake)
set(CPACK_MUSTER_PROGRAMS ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
include(CPack)
