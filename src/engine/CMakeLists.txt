muster_layer(engine USES runner)

# What is installed is one archive, with every layer that the engine needs.
list(FIND MUSTER_LAYERS engine last)
list(SUBLIST MUSTER_LAYERS 0 ${last} layers)
list(TRANSFORM layers REPLACE "(.+)" "$<TARGET_OBJECTS:muster_\\1>")
add_library(muster_archive STATIC $<TARGET_OBJECTS:muster_engine> $<TARGET_OBJECTS:muster_proto> ${layers})
set_target_properties(muster_archive PROPERTIES OUTPUT_NAME muster LINKER_LANGUAGE CXX)
