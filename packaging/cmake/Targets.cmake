add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC reports these falsely inside std::string and std::optional once it inlines them.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-dangling-reference)
  # Unity builds make file-local types look as if they came from a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(GATED_WERROR)
  add_compile_options(-Werror)
endif()
if(GATED_SANITIZE)
  add_compile_options(-fsanitize=${GATED_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GATED_SANITIZE})
endif()
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/daemon)

function(gated_library folder)
  get_filename_component(name ${folder} NAME)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX OUTPUT_NAME gated_${name})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

function(gated_program name folder library)
  add_executable(${name} ${folder}/main.cpp)
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

# The shim runs before every tool call, and the dynamic loader would cost more than its work.
function(gated_shim name)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shim/*.cpp)
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE common)
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT GATED_SANITIZE)
    target_compile_options(common PRIVATE -ffunction-sections -fdata-sections)
    target_link_options(${name} PRIVATE -static -Wl,--gc-sections)
  endif()
endfunction()

# Two builds of one version are ordered by the time of their commits.
function(gated_stamp_version target)
  if(NOT GATED_BUILD_STAMP)
    execute_process(COMMAND git log -1 --format=%ct WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
                    OUTPUT_VARIABLE GATED_BUILD_STAMP OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  endif()
  if(NOT GATED_BUILD_STAMP)
    string(TIMESTAMP GATED_BUILD_STAMP "%s" UTC)
  endif()
  set_source_files_properties(common/version.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    COMPILE_DEFINITIONS "GATED_VERSION=\"${PROJECT_VERSION}\";GATED_STAMP=\"${GATED_BUILD_STAMP}\"")
endfunction()

# Cached results must not outlive the code that made them.
function(gated_digest_scanners target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS daemon/*.cpp daemon/*.hpp)
  set(output ${PROJECT_BINARY_DIR}/source_digests.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} -DDAEMON=${PROJECT_SOURCE_DIR}/daemon
            -P packaging/cmake/SourceDigests.cmake
    DEPENDS ${files} packaging/cmake/SourceDigests.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

function(gated_embed target)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${ARGN})
  set(output ${PROJECT_BINARY_DIR}/embedded_files.cpp)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${output} "-DFILES=${files}" -P packaging/cmake/Embed.cmake
    DEPENDS ${files} packaging/cmake/Embed.cmake
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
