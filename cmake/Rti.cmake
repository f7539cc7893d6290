# Finds an RTI with the C++ API of IEEE 1516.1-2010, and makes the target Rti::Rti of it. It looks under RTI_HOME, a
# CMake or an environment variable, and then in the usual places.
set(homes ${RTI_HOME} $ENV{RTI_HOME})
find_path(RTI_INCLUDE RTI/time/HLAfloat64Time.h HINTS ${homes}
          PATH_SUFFIXES include include/rti1516e include/ieee1516e include/ieee1516-2010 rti1516e)
find_library(RTI_LIBRARY NAMES rti1516e rti1516e64 RTI1516e HINTS ${homes} PATH_SUFFIXES lib lib64)
find_library(RTI_TIME_LIBRARY NAMES fedtime1516e fedtime1516e64 FedTime1516e HINTS ${homes} PATH_SUFFIXES lib lib64)
find_program(RTI_SERVER rtinode HINTS ${homes} PATH_SUFFIXES bin DOC "OpenRTI's server, for the tests")

if(RTI_INCLUDE AND RTI_LIBRARY AND RTI_TIME_LIBRARY)
  message(STATUS "RTI: ${RTI_LIBRARY}")
  add_library(Rti::Rti INTERFACE IMPORTED)
  target_include_directories(Rti::Rti INTERFACE ${RTI_INCLUDE})
  target_link_libraries(Rti::Rti INTERFACE ${RTI_LIBRARY} ${RTI_TIME_LIBRARY})
  # The two libraries need each other, and must find their own dependencies by the program's path.
  target_link_options(Rti::Rti INTERFACE LINKER:--no-as-needed,--disable-new-dtags)
elseif(homes)
  message(WARNING "RTI_HOME holds no RTI for IEEE 1516.1-2010, so the HLA gateway is not built")
endif()
