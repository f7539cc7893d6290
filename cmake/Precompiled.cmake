# With GCC, whatever links muster_core begins with precompiled.hpp, which takes about a quarter off a file's time.
#
# CMake's own precompiled headers would cost ccache its hits, and clang-tidy cannot read them. Here both see only the
# header's text, and GCC finds its compiled forms earlier on the include path: one for the sources, and one for the tests.
# It reads the text if neither fits the flags.
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  return()
endif()

set(folder ${PROJECT_BINARY_DIR}/precompiled)
file(MAKE_DIRECTORY ${folder}/precompiled.hpp.gch)
file(TOUCH ${folder}/configured)  # a library's new headers may be dated before the old forms

function(precompile form)
  string(TOUPPER ${CMAKE_BUILD_TYPE} type)
  separate_arguments(flags UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
  get_directory_property(options COMPILE_OPTIONS)
  set(compiled ${folder}/precompiled.hpp.gch/${form})
  add_custom_command(
    OUTPUT ${compiled}
    COMMAND ${CMAKE_CXX_COMPILER} ${flags} ${options} -std=c++20 -DFMT_SHARED ${ARGN}
            ${CMAKE_CURRENT_LIST_DIR}/precompiled.hpp -o ${compiled}
    DEPENDS ${CMAKE_CURRENT_LIST_DIR}/precompiled.hpp ${folder}/configured
    COMMENT "Precompiling the usual headers for the ${form}"
    VERBATIM)
  add_custom_target(precompiled_${form} DEPENDS ${compiled})
  add_dependencies(muster_core precompiled_${form})
endfunction()

precompile(sources)
if(MUSTER_TESTS)
  precompile(tests -O0 -DGTEST_HAS_PTHREAD=1)
endif()
target_compile_options(muster_core PUBLIC -I${folder} -I${CMAKE_CURRENT_LIST_DIR} "SHELL:-include precompiled.hpp")
