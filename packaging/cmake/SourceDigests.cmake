# Writes OUTPUT, which defines gated::scanners::source_digest() for each file or folder in
# DAEMON/scanners. A scanner's results also depend on the folders that all scanners build on.
function(digest_of result)
  file(GLOB_RECURSE files RELATIVE ${DAEMON} ${ARGN})
  set(digests "")
  foreach(file IN LISTS files)
    file(SHA256 ${DAEMON}/${file} digest)
    string(APPEND digests ${digest})
  endforeach()
  string(SHA256 digest "${digests}")
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

set(shared ${DAEMON}/support/*pp ${DAEMON}/core/*pp ${DAEMON}/secrets/*pp ${DAEMON}/scan/*pp)
file(GLOB scanners RELATIVE ${DAEMON}/scanners ${DAEMON}/scanners/*)
set(cases "")
foreach(scanner IN LISTS scanners)
  get_filename_component(name ${scanner} NAME_WE)
  digest_of(digest ${shared} ${DAEMON}/scanners/${name}.?pp ${DAEMON}/scanners/${name}/*pp)
  string(APPEND cases "  if (name == \"${name}\") return \"${digest}\";\n")
endforeach()
file(WRITE ${OUTPUT} "#include <string_view>

namespace gated::scanners {
std::string_view source_digest(std::string_view name) {
${cases}  return {};
}
}
")
