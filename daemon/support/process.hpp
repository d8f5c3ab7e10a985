#pragma once

#include <atomic>
#include <chrono>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/environment.hpp"

namespace gated {

struct Command {
  std::vector<std::string> argv;  // argv[0] is looked up on the PATH of `env`
  std::filesystem::path cwd;
  Environment env;
  std::string input;
  std::chrono::milliseconds timeout = std::chrono::seconds(60);
  std::size_t output_cap = std::size_t{64} << 20;  // for each of stdout and stderr
  // Takes stdout as it arrives, in place of `Finished::out` and with no cap. May throw.
  std::function<void(std::string_view)> on_output;
  // Setting this from any thread ends the run.
  const std::atomic<bool>* cancel = nullptr;
  // How long the group has to clean up, after SIGINT, when the run is cut short.
  std::chrono::milliseconds grace{0};
  bool low_priority = false;
  // Puts a keeper in the group, which ends it even if this process is killed. That costs a
  // process, so programs that end by themselves once their pipes close go without.
  bool keeper = true;
};

struct Finished {
  enum class End { exited, signalled, timed_out, flooded, cancelled, not_started };

  End end = End::not_started;
  int code = 0;  // the exit code, the signal, or errno if it did not start
  std::string out;
  std::string err;

  bool ok() const { return end == End::exited && code == 0; }
  // Such as "exited with code 2" or "timed out".
  std::string describe() const;
};

// Runs a program in a process group of its own, blocking only the calling thread. The run ends
// when the program does, whoever still holds its pipes, and the rest of its group ends with it.
// The process must ignore SIGPIPE.
Finished run(const Command& command);

// Cancels every run, now and from now on.
void cancel_all_runs();

// Waits between two runs. False, and early, once all runs are cancelled.
bool pause_unless_cancelled(std::chrono::milliseconds time);

}  // namespace gated
