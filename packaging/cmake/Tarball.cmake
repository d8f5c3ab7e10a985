# The target `tarball`: this build's objects, linked again so that they need only glibc.

# Each is libNAME.a. Its licence goes into the tarball with it.
set(tarball_archives
    boost_container
    boost_json
    crypto
    hiredis
    icui18n
    icuuc
    minizip
    re2
    sqlite3
    yaml
    z)
if(HIREDIS_TLS MATCHES "\\.a$")
  list(APPEND tarball_archives hiredis_ssl ssl)
endif()
# A header of each library that is compiled in without an archive.
set(tarball_headers CLI/CLI.hpp fmt/format.h protozero/pbf_writer.hpp toml++/toml.h)

add_library(tarball-libraries STATIC EXCLUDE_FROM_ALL packaging/tarball/libraries.cpp)
target_link_libraries(tarball-libraries PRIVATE fmt::fmt ICU::uc tomlplusplus::tomlplusplus)

# Adds to `own_libraries` the folders that a target uses. Offered any other, the linker might take
# it in for the sake of one inline function.
function(gated_collect_libraries target)
  get_target_property(used ${target} LINK_LIBRARIES)
  foreach(library IN LISTS used)
    if(TARGET ${library} AND NOT library IN_LIST own_libraries)
      get_target_property(imported ${library} IMPORTED)
      if(NOT imported)
        list(APPEND own_libraries ${library})
        gated_collect_libraries(${library})
      endif()
    endif()
  endforeach()
  set(own_libraries ${own_libraries} PARENT_SCOPE)
endfunction()

list(TRANSFORM tarball_archives REPLACE ".+" "lib\\0.a")
list(TRANSFORM tarball_archives PREPEND -l: OUTPUT_VARIABLE archive_flags)

foreach(program gated gatectl)
  set(own_libraries tarball-libraries)
  gated_collect_libraries(${program})
  # As files, since the targets would bring their shared libraries along.
  list(TRANSFORM own_libraries REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE own_archives)
  add_executable(tarball-${program} EXCLUDE_FROM_ALL $<TARGET_OBJECTS:${program}>)
  set_target_properties(tarball-${program} PROPERTIES
    LINKER_LANGUAGE CXX OUTPUT_NAME ${program} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/relinked)
  add_dependencies(tarball-${program} ${program} ${own_libraries})
  target_link_options(tarball-${program} PRIVATE -static-libstdc++ -static-libgcc -Wl,--gc-sections)
  target_link_libraries(tarball-${program} PRIVATE
    -Wl,--start-group ${own_archives} ${archive_flags} -Wl,--end-group Threads::Threads ${CMAKE_DL_LIBS})
endforeach()

# gate-shim holds glibc, and all three programs hold GCC's libraries.
add_custom_target(tarball
  COMMAND ${CMAKE_COMMAND} -E env CMAKE=${CMAKE_COMMAND} CXX=${CMAKE_CXX_COMPILER}
          ${PROJECT_SOURCE_DIR}/packaging/tarball/pack.sh
          gated-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}
          ${tarball_archives} ${tarball_headers} libc.a libstdc++.a
  WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
add_dependencies(tarball programs tarball-gated tarball-gatectl)
