# What is installed beside the programs, and the packages.

# The man pages and completions are filled in from gatectl's own table of commands.
add_executable(fill-template packaging/man/fill_template.cpp)
target_link_libraries(fill-template PRIVATE ctl)
set_target_properties(fill-template PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_custom_target(manual ALL)
add_dependencies(programs manual)

function(gated_install_filled template name destination)
  set(output ${PROJECT_BINARY_DIR}/manual/${name})
  add_custom_command(OUTPUT ${output}
    COMMAND fill-template ${PROJECT_SOURCE_DIR}/packaging/${template} ${output}
    DEPENDS fill-template packaging/${template} VERBATIM)
  target_sources(manual PRIVATE ${output})
  install(FILES ${output} DESTINATION ${destination})
endfunction()

foreach(program gatectl gated gate-shim)
  gated_install_filled(man/${program}.1 ${program}.1 ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
gated_install_filled(completions/gatectl.bash gatectl
                     ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
gated_install_filled(completions/gatectl.zsh _gatectl ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The units name /usr/bin/gated; under any other prefix `gatectl init` writes its own. Debian's zsh
# looks for a package's completions in a folder of its own.
install(CODE "
  if(CMAKE_INSTALL_PREFIX MATCHES \"/usr$\")
    file(INSTALL \"${PROJECT_SOURCE_DIR}/packaging/service/gated.service\"
                 \"${PROJECT_SOURCE_DIR}/packaging/service/gated.socket\"
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/lib/systemd/user\")
    file(INSTALL \"${PROJECT_BINARY_DIR}/manual/_gatectl\"
         DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/zsh/vendor-completions\")
  endif()")

if(EXISTS /etc/debian_version)
  include(packaging/cmake/Tarball.cmake)
  set(CPACK_GENERATOR DEB)
else()
  set(CPACK_GENERATOR TGZ)
endif()
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_VENDOR "The gated project")
set(CPACK_PACKAGE_CONTACT "The gated project")
set(CPACK_PACKAGE_FILE_NAME gated-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "gated scans what a coding agent's git push would send, hands any flaw
back to the agent with instructions for a test-first fix, and calls a
person when the agent keeps failing. Install semgrep to scan code as well
as secrets.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION vcs)
set(CPACK_DEBIAN_PACKAGE_DEPENDS git)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "curl, gitleaks, pipx")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
