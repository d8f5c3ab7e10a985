cmake_minimum_required(VERSION 3.22)
project(gated VERSION 1.1.0 DESCRIPTION "A security gate for AI coding agents" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

option(CMAKE_UNITY_BUILD "Compile each folder as one unit: several times faster from scratch" ON)
option(BUILD_TESTING "Build the tests" ON)
option(GATED_WERROR "Treat warnings as errors, as the presets do" OFF)
set(GATED_SANITIZE "" CACHE STRING "Value for -fsanitize=, such as address,undefined")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

include(GNUInstallDirs)
include(packaging/cmake/Dependencies.cmake)
include(packaging/cmake/Targets.cmake)

# Each line names all that a folder may use.
gated_library(common)
gated_library(daemon/support common Boost::json fmt::fmt
              ICU::i18n ICU::uc OpenSSL::Crypto PkgConfig::MINIZIP PkgConfig::RE2 PkgConfig::YAML
              Threads::Threads)
gated_library(daemon/core support)
gated_library(daemon/secrets core)
gated_library(daemon/shell support)
gated_library(daemon/git secrets)
gated_library(daemon/store secrets SQLite::SQLite3)
gated_library(daemon/hosts secrets)
gated_library(daemon/policy git store tomlplusplus::tomlplusplus)
gated_library(daemon/command shell git)
gated_library(daemon/scan policy hiredis)
gated_library(daemon/scanners scan)
gated_library(daemon/findings scan)
gated_library(daemon/gate command findings)
gated_library(daemon/guards command findings)
gated_library(daemon/telemetry store)
gated_library(daemon/server gate guards hosts scanners telemetry)
gated_library(daemon/ctl secrets CLI11::CLI11)
if(GATED_SANITIZE MATCHES undefined AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # Clang 14 cannot compile this check into a coroutine.
  target_compile_options(server PRIVATE -fno-sanitize=function)
endif()
target_include_directories(telemetry SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
# Apart, so that gatectl does not load ICU.
set_source_files_properties(daemon/support/encoding.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
gated_stamp_version(common)
gated_digest_scanners(scanners)
gated_embed(support config/flows/*.yaml config/hooks/* config/kit/* config/report/* config/review/*
            config/rules/*.yaml config/rule-examples.json schema/*.sql packaging/service/*)

gated_program(gated daemon/server server)
gated_program(gatectl daemon/ctl ctl)
gated_shim(gate-shim)
add_custom_target(programs DEPENDS gated gatectl gate-shim)
install(TARGETS gated gatectl gate-shim)

include(packaging/cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
