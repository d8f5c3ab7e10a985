#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace gated {

struct SpawnOptions {
  std::string program;  // a path; PATH is not searched
  std::vector<std::string> argv;
  std::vector<std::string> env;
  std::string cwd;
  // Descriptors for the child's stdin, stdout and stderr; -1 is /dev/null.
  int in = -1;
  int out = -1;
  int err = -1;
  bool new_session = false;
  pid_t group = 0;  // the process group to join; 0 starts one
};

// Starts a program that inherits no other descriptor, signal mask or ignored signal.
// Returns -1 and sets errno on failure.
pid_t spawn(const SpawnOptions& options);

// The running program's own file, or "" if the system does not say.
std::string own_executable();

}  // namespace gated
