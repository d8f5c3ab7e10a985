find_package(Catch2 REQUIRED)

file(GLOB helpers CONFIGURE_DEPENDS testing/*.cpp)
add_library(testing STATIC ${helpers})
target_include_directories(testing PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(testing PUBLIC GATED_CATCH2_MAJOR=${Catch2_VERSION_MAJOR}
                                          GATED_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Optimising test code costs minutes and gains nothing.
target_compile_options(testing PUBLIC -O0)
# Fixtures take their settings and scanners from the real registry.
target_link_libraries(testing PUBLIC scanners Catch2::Catch2)
set_target_properties(testing PROPERTIES UNITY_BUILD OFF)

foreach(folder common support core secrets shell git store hosts policy command scan scanners findings
               gate guards telemetry server ctl)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(sources)
    add_executable(test_${folder} ${sources})
    target_link_libraries(test_${folder} PRIVATE testing ${folder})
    add_test(NAME ${folder} COMMAND test_${folder})
  endif()
endforeach()

add_executable(print-rules rules/print_rules.cpp)
target_link_libraries(print-rules PRIVATE scanners)

set(settings_schema ${PROJECT_SOURCE_DIR}/schema/settings.schema.json)
add_executable(settings-schema ${PROJECT_SOURCE_DIR}/packaging/schema/settings_schema.cpp)
target_link_libraries(settings-schema PRIVATE scanners)
add_custom_target(update-settings-schema COMMAND settings-schema ${settings_schema})
add_test(NAME settings-schema COMMAND settings-schema ${settings_schema} --check)

add_subdirectory(bench)

option(GATED_FUZZ "Build the libFuzzer targets; needs Clang and GATED_SANITIZE=fuzzer-no-link" OFF)
if(GATED_FUZZ)
  file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzzer.cpp)
  add_custom_target(fuzzers)
  foreach(source IN LISTS fuzzers)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE command hosts scanners findings ctl)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers ${name})
  endforeach()
endif()
