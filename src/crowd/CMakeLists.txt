pkg_check_modules(HWY REQUIRED IMPORTED_TARGET libhwy)

muster_layer(crowd USES building PRIVATE fmt::fmt PkgConfig::HWY)

# Nearly all of a run's time is spent in these, and much of that in small vector functions that -O2 does not inline.
set_source_files_properties(contact.cpp fan.cpp giving_way.cpp movement.cpp neighbours.cpp others.cpp steering.cpp
                            striding.cpp surroundings.cpp wayfinding.cpp PROPERTIES COMPILE_OPTIONS -O3
                            COMPILE_DEFINITIONS MUSTER_INNER_LOOP)  # a precompiled header would change their code
