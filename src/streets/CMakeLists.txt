find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)

muster_layer(streets USES signals building PRIVATE fmt::fmt pugixml::pugixml ZLIB::ZLIB)
