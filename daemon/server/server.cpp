#include "server/server.hpp"

#include <unistd.h>

#include <boost/asio/as_tuple.hpp>
#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>

#include "common/channel.hpp"
#include "common/spawn.hpp"
#include "common/version.hpp"
#include "core/log.hpp"
#include "secrets/redact.hpp"
#include "server/call.hpp"
#include "server/daemon_lock.hpp"
#include "server/resources.hpp"
#include "server/workers.hpp"

namespace gated::server {
namespace {

namespace asio = boost::asio;
using namespace std::chrono_literals;
using Local = asio::local::stream_protocol;
using boost::system::error_code;

constexpr auto as_result = asio::as_tuple(asio::use_awaitable);
constexpr auto housekeeping_interval = 250ms;
constexpr auto tidy_interval = 5s;
// For a client to send its request, and again to take its reply.
constexpr auto client_patience = 10s;
// For notifications and last replies, when the daemon is told to stop.
constexpr auto stopping_patience = 2s;

Instant steady_now() {
  return std::chrono::steady_clock::now();
}

struct Connection {
  explicit Connection(Local::socket accepted)
      : socket(std::move(accepted)), wakeup(socket.get_executor()) {}

  Local::socket socket;
  asio::steady_timer wakeup;
  Instant drop_at = steady_now() + client_patience;  // never while its call is being answered
  std::optional<wire::Reply> answer;
  bool client_left = false;
};
using ConnectionPtr = std::shared_ptr<Connection>;

asio::awaitable<std::optional<wire::Request>> read_request(Local::socket& socket) {
  std::string frame;
  std::optional<std::size_t> size;
  while (!size || frame.size() < wire::header_size + *size) {
    // The buffer grows with what arrives, until that bears out a header which promises much.
    const std::size_t had = frame.size();
    if (size && had > (1 << 20)) frame.reserve(wire::header_size + *size + 262144);
    frame.resize(had + std::clamp<std::size_t>(had, 16384, 262144));
    const auto room = asio::buffer(frame) + had;
    const auto read = co_await socket.async_read_some(room, as_result);
    if (std::get<0>(read)) co_return std::nullopt;
    frame.resize(had + std::get<1>(read));
    size = wire::body_size(frame);
    if (!size && frame.size() >= wire::header_size) co_return std::nullopt;
  }
  co_return wire::decode_request(std::string_view(frame).substr(wire::header_size, *size));
}

asio::awaitable<bool> write_frame(Local::socket& socket, std::string frame) {
  const auto written = co_await asio::async_write(socket, asio::buffer(frame), as_result);
  co_return !std::get<0>(written);
}

std::string frame_of(wire::Reply::Kind kind) {
  return wire::encode(wire::Reply{.kind = kind});
}

class Server {
 public:
  Server(DaemonLock& daemon_lock, Descriptor listener, Engine& engine)
      : daemon_lock_(daemon_lock), engine_(engine) {
    accept_from(std::move(listener));
  }

  void run() {
    signals_.async_wait([this](error_code, int) { stop(); });
    asio::co_spawn(io_, run_housekeeping(), asio::detached);
    io_.run();
    cancel_all_runs();
  }

 private:
  enum class Phase { serving, draining, stopping };

  void accept_from(Descriptor listener) {
    if (acceptor_) acceptor_->close();
    acceptor_ = std::make_shared<Local::acceptor>(io_, Local(), listener.release());
    asio::co_spawn(io_, accept(acceptor_), asio::detached);
  }

  asio::awaitable<void> accept(std::shared_ptr<Local::acceptor> acceptor) {
    while (acceptor->is_open()) {
      auto accepted = co_await acceptor->async_accept(as_result);
      if (!std::get<0>(accepted)) {
        admit(std::move(std::get<1>(accepted)));
      } else if (acceptor->is_open() && !drop_idlest()) {
        asio::steady_timer pause(io_, 10ms);
        co_await pause.async_wait(as_result);
      }
    }
  }

  void admit(Local::socket socket) {
    const auto peer = peer_of(socket.native_handle());
    if (!peer || peer->uid != ::geteuid()) return;
    // Idle clients must not use up the descriptors that scans and other clients need.
    if (connections_.size() >= most_connections_) drop_idlest();
    const auto place =
        connections_.insert(connections_.end(), std::make_shared<Connection>(std::move(socket)));
    asio::co_spawn(io_, serve(*place), [this, place](const std::exception_ptr&) {
      close(**place);
      connections_.erase(place);
      if (phase_ != Phase::serving || engine_.stop_requested) housekeeping_.cancel();
    });
  }

  static void close(Connection& connection) {
    error_code already_closed;
    connection.socket.close(already_closed);
    connection.drop_at = never;
  }

  bool drop_idlest() {
    const auto idlest = std::ranges::find_if(
        connections_, [](const ConnectionPtr& c) { return c->drop_at != never; });
    if (idlest == connections_.end()) return false;
    close(**idlest);
    return true;
  }

  asio::awaitable<void> serve(ConnectionPtr connection) {
    std::optional<wire::Request> request = co_await read_request(connection->socket);
    if (!request) co_return;
    if (is_newer_build(request->build, build_id())) drain("a newer build has called");
    if (phase_ != Phase::serving) {
      co_await write_frame(connection->socket, frame_of(wire::Reply::Kind::handover));
      co_return;
    }
    auto call = std::make_shared<Call>(engine_, std::move(*request), true);
    std::optional<wire::Reply> reply = call->answer_at_once();
    if (!reply) {
      // A client that gave up on a suspended daemon has had its answer elsewhere.
      const bool there =
          co_await write_frame(connection->socket, frame_of(wire::Reply::Kind::working));
      if (!there) co_return;
      reply = co_await await_answer(connection, std::move(call));
    }
    connection->drop_at = steady_now() + client_patience;
    co_await write_frame(connection->socket, wire::encode(*reply));
  }

  void start_answering(const ConnectionPtr& connection, std::shared_ptr<Call> call) {
    const std::weak_ptr<Connection> waiting = connection;
    workers_.start([this, waiting, call = std::move(call)]() mutable {
      asio::post(io_, [waiting, reply = std::exchange(call, nullptr)->answer()]() mutable {
        if (const ConnectionPtr alive = waiting.lock()) {
          alive->answer = std::move(reply);
          alive->wakeup.cancel();
        }
      });
    });
    connection->drop_at = never;
    connection->socket.async_wait(Local::socket::wait_read, [connection](error_code error) {
      connection->client_left = !error;
      connection->wakeup.cancel();
    });
  }

  asio::awaitable<wire::Reply> await_answer(ConnectionPtr connection, std::shared_ptr<Call> call) {
    const Instant started = steady_now();
    start_answering(connection, call);
    Instant wake_at = call->deadline().value_or(never);
    while (!connection->answer) {
      if (connection->client_left || steady_now() >= wake_at) {
        if (auto late = call->give_up()) co_return std::move(*late);
        wake_at = steady_now() + 10ms;
      }
      connection->wakeup.expires_at(wake_at);
      co_await connection->wakeup.async_wait(as_result);
    }
    // A slow call has scanned, and left much free memory behind.
    if (steady_now() - started > housekeeping_interval) next_tidy_ = steady_now();
    co_return std::move(*connection->answer);
  }

  // Makes way for another daemon at once, and finishes the work in hand.
  void drain(std::string_view why) {
    if (phase_ != Phase::serving) return;
    log_line("handing over: " + std::string(why));
    phase_ = Phase::draining;
    acceptor_->close();
    daemon_lock_.release();
  }

  // The lock is kept to the end, so that `gatectl stop` can wait on it.
  void stop() {
    if (phase_ == Phase::stopping) return;
    phase_ = Phase::stopping;
    stop_by_ = steady_now() + stopping_patience;
    acceptor_->close();
    daemon_lock_.close_socket();
    housekeeping_.cancel();
  }

  asio::awaitable<void> run_housekeeping() {
    while (!has_finished()) {
      housekeeping_.expires_after(phase_ == Phase::serving ? housekeeping_interval : 10ms);
      co_await housekeeping_.async_wait(as_result);
      for (const ConnectionPtr& connection : connections_) {
        if (steady_now() > connection->drop_at) close(*connection);
      }
      if (engine_.stop_requested) stop();
      if (phase_ == Phase::serving) check_surroundings();
      export_counts();
    }
    io_.stop();
  }

  void export_counts() {
    engine_.exporter.send_due(phase_ != Phase::serving, [this](std::function<void()> work) {
      workers_.start(std::move(work));
    });
  }

  bool has_finished() {
    const bool idle =
        workers_.count() == 0 && std::ranges::all_of(connections_, [](const ConnectionPtr& c) {
          return c->drop_at != never && !c->answer;
        });
    if (phase_ == Phase::draining) return idle && !engine_.busy();
    if (phase_ == Phase::serving) return false;
    const bool is_sending = engine_.gate.is_notifying() || engine_.exporter.is_sending();
    if (is_sending && steady_now() < stop_by_) return false;
    cancel_all_runs();
    return idle || steady_now() > stop_by_ + stopping_patience;
  }

  void check_surroundings() {
    try {
      if (daemon_lock_.is_lost()) return stop();
      if (stamp_of(executable_) != executable_stamp_) return drain("the program was replaced");
      if (daemon_lock_.socket_is_lost()) accept_from(daemon_lock_.listen());
      if (steady_now() < next_tidy_ || tidying_.exchange(true)) return;
      next_tidy_ = steady_now() + tidy_interval;
      workers_.start([this] { tidy(); });
    } catch (const std::exception& error) {
      drain(error.what());
    }
  }

  void tidy() {
    engine_.counter.save();
    engine_.guards.tidy();
    release_free_memory();
    tidying_ = false;
  }

  DaemonLock& daemon_lock_;
  Engine& engine_;
  const std::size_t most_connections_ = descriptor_limit() / 2;
  const fs::path executable_ = own_executable();
  const FileStamp executable_stamp_ = stamp_of(executable_);
  asio::io_context io_{1};
  asio::signal_set signals_{io_, SIGINT, SIGTERM};
  asio::steady_timer housekeeping_{io_};
  std::shared_ptr<Local::acceptor> acceptor_;
  std::list<ConnectionPtr> connections_;  // oldest first
  Phase phase_ = Phase::serving;
  Instant stop_by_ = never;
  Instant next_tidy_ = steady_now() + tidy_interval;
  std::atomic<bool> tidying_{false};
  Workers workers_;  // last, so that its threads end before what they use
};

}  // namespace

bool run_daemon(const Paths& paths) {
  DaemonLock daemon_lock(paths);
  if (!daemon_lock.acquire()) return false;
  open_log(paths.log(), safe_detail);
  tune_resources();
  // Clients queue at the socket while the engine starts.
  Descriptor listener = daemon_lock.listen();
  Engine engine(paths);
  log_line("gated " + std::string(build_id()) + " started");
  Server(daemon_lock, std::move(listener), engine).run();
  return true;
}

}  // namespace gated::server
