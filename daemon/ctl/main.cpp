#include <cerrno>
#include <csignal>
#include <cstdio>

#include "ctl/command_line.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"

int main(int argc, char** argv) {
  using namespace gated::ctl;
  std::signal(SIGPIPE, SIG_IGN);
  try {
    return carry_out(read_command_line({argv + (argc > 0 ? 1 : 0), argv + argc}));
  } catch (const std::exception& error) {
    // The reader has had enough, as in `gatectl log | head`.
    if (std::ferror(stdout) != 0 && errno == EPIPE) return exit_failure;
    print_error(error.what());
    const auto* named = dynamic_cast<const gated::Error*>(&error);
    return named != nullptr && named->token() == "usage" ? exit_usage : exit_failure;
  }
}
