#include "support/process.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <csignal>
#include <optional>
#include <thread>

#include "common/descriptor.hpp"
#include "common/spawn.hpp"

namespace gated {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using SteadyClock = std::chrono::steady_clock;

constexpr auto cancel_poll_interval = std::chrono::milliseconds(25);

std::atomic<bool> all_runs_cancelled{false};

// The group that a child runs in; nothing in it outlives this object.
class ProcessGroup {
 public:
  explicit ProcessGroup(bool with_keeper) {
    if (!with_keeper) return;
    Pipe lifeline = make_pipe();
    if (!lifeline.read_end) return;
    keeper_ = spawn({.program = "/bin/sh",
                     .argv = {"sh", "-c", "trap '' INT TERM; read -r _; kill -s KILL 0"},
                     .cwd = "/",
                     .in = lifeline.read_end.get()});
    lifeline_ = std::move(lifeline.write_end);
    id_ = std::max(keeper_, 0);
  }
  ProcessGroup(const ProcessGroup&) = delete;
  ProcessGroup& operator=(const ProcessGroup&) = delete;

  ~ProcessGroup() {
    signal(SIGKILL);
    for (const pid_t pid : {child_, keeper_}) {
      while (pid > 0 && ::waitpid(pid, nullptr, 0) < 0 && errno == EINTR) continue;
    }
  }

  pid_t start(SpawnOptions options) {
    options.group = id_;
    child_ = spawn(options);
    if (id_ == 0 && child_ > 0) id_ = child_;
    return child_;
  }

  void child_was_reaped() { child_ = -1; }

  void signal(int number) const {
    if (id_ > 0) ::kill(-id_, number);
    // A child that has left its group must end all the same.
    if (child_ > 0 && number == SIGKILL) ::kill(child_, number);
  }

  void set_niceness(int niceness) const {
    ::setpriority(PRIO_PGRP, static_cast<id_t>(id_), niceness);
  }

 private:
  pid_t id_ = 0;
  pid_t keeper_ = -1;
  pid_t child_ = -1;
  Descriptor lifeline_;
};

// Feeds and reads one started child until it ends.
class Supervisor {
 public:
  Supervisor(const Command& command, ProcessGroup& group, pid_t pid)
      : command_(command),
        group_(group),
        pid_(pid),
        deadline_(SteadyClock::now() + command.timeout) {}

  Finished supervise(Descriptor in, Descriptor out, Descriptor err) {
    if (in) feed(std::move(in));
    out_.assign(out.release());
    err_.assign(err.release());
    for (Stream* stream : {&out_, &err_}) {
      stream->non_blocking(true);
      watch(*stream);
    }
    tick();
    await_exit();
    io_.run();
    return std::move(result_);
  }

 private:
  using Stream = asio::posix::stream_descriptor;

  void feed(Descriptor in) {
    in_.assign(in.release());
    asio::async_write(in_, asio::buffer(command_.input),
                      [this](error_code, std::size_t) { in_.close(); });
  }

  // Old kernels, some sandboxes and macOS have no pidfd. A timer then looks often at first.
  void await_exit() {
#ifdef SYS_pidfd_open
    if (const auto pidfd = static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)); pidfd >= 0) {
      pidfd_.assign(pidfd);
      return pidfd_.async_wait(Stream::wait_read, [this](error_code) { look_for_exit(); });
    }
#endif
    look_for_exit();
  }

  void look_for_exit() {
    int status = 0;
    const pid_t ended = ::waitpid(pid_, &status, WNOHANG);
    if (ended == 0) {
      exit_timer_.expires_after(
          std::clamp<SteadyClock::duration>((SteadyClock::now() - started_) / 16,
                                            std::chrono::microseconds(200), cancel_poll_interval));
      return exit_timer_.async_wait([this](error_code) { look_for_exit(); });
    }
    group_.child_was_reaped();
    group_.signal(SIGKILL);
    for (Stream* stream : {&out_, &err_}) drain(*stream);
    result_.end = cut_short_.value_or(WIFSIGNALED(status) || ended < 0 ? Finished::End::signalled
                                                                       : Finished::End::exited);
    result_.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    io_.stop();
  }

  void watch(Stream& stream) {
    stream.async_wait(Stream::wait_read, [this, &stream](error_code error) {
      if (!error) pump(stream);
    });
  }

  // Reads a piece at a time, so that a flood cannot starve the timer.
  void pump(Stream& stream) {
    const error_code error = read_piece(stream);
    if (!error) {
      asio::post(io_, [this, &stream] { pump(stream); });
    } else if (error == asio::error::would_block) {
      watch(stream);
    }
  }

  // A pipe holds at most 1 MiB; more than that comes from a writer that escaped the group.
  void drain(Stream& stream) {
    for (int pieces = 0; pieces < 32 && !read_piece(stream); ++pieces) continue;
  }

  error_code read_piece(Stream& stream) {
    char buffer[65536];
    error_code error;
    const std::string_view piece(buffer, stream.read_some(asio::buffer(buffer), error));
    if (&stream == &out_ && command_.on_output) {
      if (!piece.empty()) command_.on_output(piece);
      return error;
    }
    std::string& kept = &stream == &out_ ? result_.out : result_.err;
    const std::size_t room = command_.output_cap - kept.size();
    kept.append(piece.substr(0, room));
    if (piece.size() > room) cut_short(Finished::End::flooded);
    return error;
  }

  void tick() {
    if (all_runs_cancelled || (command_.cancel != nullptr && *command_.cancel)) {
      cut_short(Finished::End::cancelled);
    }
    if (SteadyClock::now() >= deadline_) {
      if (cut_short_) group_.signal(SIGKILL);
      cut_short(Finished::End::timed_out);
    }
    timer_.expires_after(cancel_poll_interval);
    timer_.async_wait([this](error_code error) {
      if (!error) tick();
    });
  }

  void cut_short(Finished::End why) {
    if (cut_short_) return;
    cut_short_ = why;
    deadline_ = SteadyClock::now() + command_.grace;
    group_.signal(command_.grace.count() > 0 ? SIGINT : SIGKILL);
  }

  const Command& command_;
  ProcessGroup& group_;
  asio::io_context io_{1};
  const pid_t pid_;
  const SteadyClock::time_point started_ = SteadyClock::now();
  Stream pidfd_{io_};
  asio::steady_timer exit_timer_{io_};
  Stream in_{io_};
  Stream out_{io_};
  Stream err_{io_};
  asio::steady_timer timer_{io_};
  SteadyClock::time_point deadline_;
  std::optional<Finished::End> cut_short_;
  Finished result_;
};

}  // namespace

std::string Finished::describe() const {
  switch (end) {
    case End::exited:
      return "exited with code " + std::to_string(code);
    case End::signalled:
      return "was killed by signal " + std::to_string(code);
    case End::timed_out:
      return "timed out";
    case End::flooded:
      return "printed too much";
    case End::cancelled:
      return "was cancelled";
    case End::not_started:
      break;
  }
  return "could not start: " + std::generic_category().message(code);
}

// Boost.Process would fork the whole daemon or be unsafe beside other threads, leaks descriptors in
// Boost 1.81, and fails where pidfd_open does.
Finished run(const Command& command) {
  if (all_runs_cancelled) return {.end = Finished::End::cancelled};
  const auto program = command.env.find_program(command.argv.at(0));
  if (!program) return {.code = ENOENT};

  Pipe in = command.input.empty() ? Pipe() : make_pipe();
  Pipe out = make_pipe();
  Pipe err = make_pipe();
  if (!out.read_end || !err.read_end || (!command.input.empty() && !in.read_end)) {
    return {.code = EMFILE};
  }
  ProcessGroup group(command.keeper);
  const pid_t pid = group.start({.program = program->string(),
                                 .argv = command.argv,
                                 .env = command.env.entries(),
                                 .cwd = command.cwd.string(),
                                 .in = in.read_end.get(),
                                 .out = out.write_end.get(),
                                 .err = err.write_end.get()});
  if (pid < 0) return {.code = errno};
  // What may run long gives way to the thread that answers hooks.
  if (command.low_priority || command.keeper) group.set_niceness(command.low_priority ? 19 : 10);
  in.read_end.reset();
  out.write_end.reset();
  err.write_end.reset();
  return Supervisor(command, group, pid)
      .supervise(std::move(in.write_end), std::move(out.read_end), std::move(err.read_end));
}

void cancel_all_runs() {
  all_runs_cancelled = true;
}

bool pause_unless_cancelled(std::chrono::milliseconds time) {
  const auto end = SteadyClock::now() + time;
  while (!all_runs_cancelled && SteadyClock::now() < end)
    std::this_thread::sleep_for(cancel_poll_interval);
  return !all_runs_cancelled;
}

}  // namespace gated
