// Times commands from spawn to exit, in turn, so that a change in load falls on all alike.
//
//   spawn_timer ROUNDS INPUT FOLDER PROGRAM [ARG...] [-- FOLDER PROGRAM [ARG...]]...
//
// Each command gets INPUT through a pipe, with @RUN@ replaced by a new number, as a hook gets its
// payload. For each run it prints the command's index, the nanoseconds, the exit status and the
// size of the output, then the output itself.
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

extern char** environ;

namespace {

using Clock = std::chrono::steady_clock;

void require(bool done, const char* what) {
  if (done) return;
  std::perror(what);
  std::exit(2);
}

struct Pipe {
  Pipe() {
    require(pipe(ends) == 0, "pipe");
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  }

  int ends[2] = {};
};

// `command` is a folder, then the arguments, then a null pointer.
std::string time_once(char* const* command, std::string input) {
  if (const std::size_t at = input.find("@RUN@"); at != std::string::npos) {
    input.replace(at, 5, std::to_string(Clock::now().time_since_epoch().count()));
  }
  require(chdir(command[0]) == 0, command[0]);
  const Pipe in;
  const Pipe out;
  require(write(in.ends[1], input.data(), input.size()) == std::ssize(input), "write");
  close(in.ends[1]);
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.ends[1], STDERR_FILENO);

  const Clock::time_point start = Clock::now();
  pid_t child = 0;
  require(posix_spawn(&child, command[1], &actions, nullptr, command + 1, environ) == 0,
          command[1]);
  close(out.ends[1]);
  std::string output;
  char buffer[16384];
  for (ssize_t size = 0; (size = read(out.ends[0], buffer, sizeof buffer)) > 0;) {
    output.append(buffer, size);
  }
  int status = 0;
  require(waitpid(child, &status, 0) == child, "waitpid");
  const std::chrono::nanoseconds spent = Clock::now() - start;

  posix_spawn_file_actions_destroy(&actions);
  close(in.ends[0]);
  close(out.ends[0]);
  return std::to_string(spent.count()) + " " +
         std::to_string(WIFEXITED(status) ? WEXITSTATUS(status) : -1) + " " +
         std::to_string(output.size()) + "\n" + output;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 5) {
    std::fputs("usage: spawn_timer ROUNDS INPUT FOLDER PROGRAM [ARG...] [-- FOLDER ...]\n", stderr);
    return 2;
  }
  std::vector<char**> commands = {argv + 3};
  for (int index = 3; index < argc; ++index) {
    if (std::string(argv[index]) != "--") continue;
    argv[index] = nullptr;
    commands.push_back(argv + index + 1);
  }
  // Printed only at the end, so that no reader wakes during the runs.
  std::string report;
  for (int round = std::stoi(argv[1]); round > 0; --round) {
    for (std::size_t index = 0; index < commands.size(); ++index) {
      report += std::to_string(index) + " " + time_once(commands[index], argv[2]);
    }
  }
  return std::fwrite(report.data(), 1, report.size(), stdout) == report.size() ? 0 : 2;
}
