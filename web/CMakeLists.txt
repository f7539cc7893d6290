# The browser client, bundled into share/muster/web, where `muster serve` looks for it.
find_program(NPM npm REQUIRED)

set(web ${CMAKE_CURRENT_SOURCE_DIR})
set(site ${PROJECT_BINARY_DIR}/share/muster/web)

# Only if the lock is newer: a second build folder, which has no record of the install, must not repeat it.
add_custom_command(
  OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/packages.stamp
  COMMAND sh -c "test node_modules/.package-lock.json -nt package-lock.json || \"$0\" ci --loglevel=error" ${NPM}
  COMMAND ${CMAKE_COMMAND} -E touch ${CMAKE_CURRENT_BINARY_DIR}/packages.stamp
  DEPENDS package-lock.json
  WORKING_DIRECTORY ${web}
  COMMENT "Installing the client's packages"
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*)
list(FILTER sources EXCLUDE REGEX "/web/src/gen/|\\.(test|fixture)\\.ts$")
add_custom_command(
  OUTPUT ${site}/main.js
  COMMAND ${CMAKE_COMMAND} -E env MUSTER_WEB_DIR=${site} ${NPM} run -s build
  COMMAND ${CMAKE_COMMAND} -E touch ${site}/main.js
  DEPENDS ${sources} package.json tsconfig.json ${CMAKE_CURRENT_BINARY_DIR}/packages.stamp
          ${PROJECT_SOURCE_DIR}/proto/scene.proto ${PROJECT_SOURCE_DIR}/proto/live.proto
  WORKING_DIRECTORY ${web}
  COMMENT "Bundling the client"
  VERBATIM)
add_custom_target(muster_web ALL DEPENDS ${site}/main.js)

# The parser that `muster import` runs under Node.js, with web-ifc's WebAssembly and its licence beside it.
set(parsers ${PROJECT_BINARY_DIR}/share/muster/import)
file(GLOB sources CONFIGURE_DEPENDS importers/*.ts)
add_custom_command(
  OUTPUT ${parsers}/ifc.cjs
  COMMAND ${CMAKE_COMMAND} -E env MUSTER_IMPORT_DIR=${parsers} ${NPM} run -s bundle:ifc
  COMMAND ${CMAKE_COMMAND} -E copy node_modules/web-ifc/web-ifc-node.wasm ${parsers}
  COMMAND ${CMAKE_COMMAND} -E copy node_modules/web-ifc/LICENSE.md ${parsers}/web-ifc-LICENSE.md
  COMMAND ${CMAKE_COMMAND} -E touch ${parsers}/ifc.cjs
  DEPENDS ${sources} package.json ${CMAKE_CURRENT_BINARY_DIR}/packages.stamp
  WORKING_DIRECTORY ${web}
  COMMENT "Bundling the IFC parser"
  VERBATIM)
add_custom_target(muster_ifc_parser DEPENDS ${parsers}/ifc.cjs)
add_dependencies(muster_import muster_ifc_parser)
