find_package(Boost 1.74 REQUIRED GLOBAL)
find_package(OpenSSL REQUIRED GLOBAL)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)

muster_layer(server USES runner report import PRIVATE muster_proto fmt::fmt nlohmann_json::nlohmann_json Boost::headers
             OpenSSL::SSL PkgConfig::QRENCODE)
# Beast's templates take twice as long to compile at -O2, and the kernel does the work of moving bytes.
set_source_files_properties(transport.cpp PROPERTIES COMPILE_OPTIONS -O1
                            COMPILE_DEFINITIONS BOOST_ASIO_NO_DEPRECATED)
