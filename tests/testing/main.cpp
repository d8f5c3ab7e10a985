#define CATCH_CONFIG_RUNNER
#include <csignal>

#include "testing/catch.hpp"

int main(int argc, char** argv) {
  std::signal(SIGPIPE, SIG_IGN);
  return Catch::Session().run(argc, argv);
}
