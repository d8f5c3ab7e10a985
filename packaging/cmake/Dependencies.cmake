# Boost is linked statically where it can be, so that a package outlives a Boost upgrade.
if(NOT DEFINED Boost_USE_STATIC_LIBS)
  set(Boost_USE_STATIC_LIBS ON)
endif()

# Little of it is used, and loading all of libcrypto takes as much memory as ICU does.
if(NOT DEFINED OPENSSL_USE_STATIC_LIBS)
  set(OPENSSL_USE_STATIC_LIBS ON)
endif()
# Homebrew keeps ICU off the usual paths.
list(APPEND CMAKE_PREFIX_PATH /opt/homebrew/opt/icu4c /usr/local/opt/icu4c)

find_package(Threads REQUIRED)
find_package(Boost 1.81 CONFIG REQUIRED COMPONENTS json)
find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)
find_package(ICU REQUIRED COMPONENTS uc i18n)
find_package(tomlplusplus REQUIRED)
find_package(CLI11 REQUIRED)
find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_writer.hpp REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(MINIZIP REQUIRED IMPORTED_TARGET minizip)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)

# hiredis is linked statically where it can be, since each release changes its library's name. TLS
# is in a second library, which 0.14 lacks.
pkg_check_modules(HIREDIS REQUIRED hiredis>=0.14)
find_path(HIREDIS_HEADERS hiredis.h HINTS ${HIREDIS_INCLUDE_DIRS} PATH_SUFFIXES hiredis REQUIRED)
find_library(HIREDIS_CORE NAMES libhiredis.a hiredis HINTS ${HIREDIS_LIBRARY_DIRS} NAMES_PER_DIR REQUIRED)
find_library(HIREDIS_TLS NAMES libhiredis_ssl.a hiredis_ssl HINTS ${HIREDIS_LIBRARY_DIRS} NAMES_PER_DIR)
add_library(hiredis INTERFACE IMPORTED)
target_include_directories(hiredis INTERFACE ${HIREDIS_HEADERS})
if(HIREDIS_TLS AND EXISTS ${HIREDIS_HEADERS}/hiredis_ssl.h)
  # A shared one brings the system's OpenSSL, whose objects must not meet those of a second copy.
  if(HIREDIS_TLS MATCHES "\\.a$" OR NOT OPENSSL_USE_STATIC_LIBS)
    find_package(OpenSSL REQUIRED COMPONENTS SSL)
    target_compile_definitions(hiredis INTERFACE GATED_REDIS_TLS)
    target_link_libraries(hiredis INTERFACE ${HIREDIS_TLS} OpenSSL::SSL)
  else()
    message(STATUS "For rediss:// with a shared hiredis_ssl, set OPENSSL_USE_STATIC_LIBS=OFF")
  endif()
endif()
target_link_libraries(hiredis INTERFACE ${HIREDIS_CORE})
