find_package(SQLite3 REQUIRED GLOBAL)
find_package(Threads REQUIRED GLOBAL)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)

muster_layer(record USES frame PRIVATE muster_proto fmt::fmt SQLite::SQLite3 nlohmann_json::nlohmann_json
             PkgConfig::XXHASH Threads::Threads)
