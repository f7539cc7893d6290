find_package(Protobuf REQUIRED GLOBAL)

# The messages of proto/, included as "scene.pb.h" and so on. A layer that uses them links this library privately.
file(GLOB schemas CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proto/*.proto)
set(generated ${PROJECT_BINARY_DIR}/proto)
file(MAKE_DIRECTORY ${generated})
add_library(muster_proto STATIC)
foreach(schema IN LISTS schemas)
  get_filename_component(stem ${schema} NAME_WE)
  add_custom_command(
    OUTPUT ${generated}/${stem}.pb.cc ${generated}/${stem}.pb.h
    COMMAND protobuf::protoc --proto_path=${PROJECT_SOURCE_DIR}/proto --cpp_out=${generated} ${schema}
    DEPENDS ${schema}
    COMMENT "Generating ${stem}.pb.cc")
  target_sources(muster_proto PRIVATE ${generated}/${stem}.pb.cc)
endforeach()
target_include_directories(muster_proto SYSTEM PUBLIC ${generated})
target_link_libraries(muster_proto PUBLIC protobuf::libprotobuf-lite)

pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

muster_layer(frame USES crowd fire streets PRIVATE muster_proto fmt::fmt PkgConfig::ZSTD)
