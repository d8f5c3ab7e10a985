#include "scan/cache/redis.hpp"

#include <fcntl.h>
#include <hiredis.h>
#include <sys/time.h>

#include <future>
#include <thread>
#include <utility>

#ifdef GATED_REDIS_TLS
#include <hiredis_ssl.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#endif

#include "support/error.hpp"
#include "support/lru.hpp"
#include "support/text.hpp"

namespace gated::scan {
namespace {

constexpr std::size_t most_reply_bytes = std::size_t{16} << 20;  // for one round of commands
// A server may close a connection that waits through a long scan.
constexpr std::chrono::seconds longest_idle{5};

Error server_is_slow() {
  return {"team_cache_slow", "the server did not answer in time"};
}

Error server_is_garbled() {
  return {"team_cache_bad_reply", "the server's reply is too large, or is not Redis's"};
}

std::string refusal_in_words(std::string_view error) {
  const std::string_view code = error.substr(0, error.find(' '));
  if (code == "NOAUTH") return "the server wants a password";
  if (code == "NOPERM") return "the server does not let this user do that";
  if (code == "OOM") return "the server is full";
  if (code == "READONLY") return "the server is a read-only replica";
  if (is_one_of(code, {"MOVED", "ASK"})) return "the server is part of a cluster";
  if (is_one_of(code, {"LOADING", "BUSY", "MASTERDOWN", "MISCONF", "DENIED", "WRONGTYPE"}))
    return "the server answers " + std::string(code);
  return "the server refuses the command";
}

timeval time_until(Redis::Deadline deadline) {
  const auto left =
      std::chrono::ceil<std::chrono::microseconds>(deadline - std::chrono::steady_clock::now());
  if (left.count() <= 0) throw server_is_slow();
  return {static_cast<time_t>(left.count() / 1'000'000),
          static_cast<suseconds_t>(left.count() % 1'000'000)};
}

#ifdef GATED_REDIS_TLS
// Reading the system's certificates takes longer than a push may wait, so it is done once.
std::shared_ptr<SSL_CTX> tls_settings(const std::string& authorities) {
  static auto& known = *new SharedLru<std::string, std::shared_ptr<SSL_CTX>>(4);
  if (auto found = known.get(authorities)) return *found;
  std::shared_ptr<SSL_CTX> made(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  if (!made ||
      (authorities.empty() ? SSL_CTX_set_default_verify_paths(made.get())
                           : SSL_CTX_load_verify_file(made.get(), authorities.c_str())) != 1) {
    throw Error("team_cache_unreachable", "the certificates to trust cannot be read");
  }
  SSL_CTX_set_verify(made.get(), SSL_VERIFY_PEER, nullptr);
  known.put(authorities, made);
  return made;
}

// hiredis's own set-up does not check the name in the certificate.
bool start_tls(redisContext* context, const std::string& host, const std::string& authorities) {
  SSL* tls = SSL_new(tls_settings(authorities).get());
  if (tls == nullptr) return false;
  const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host.c_str()) == 1;
  const bool is_named = is_address || (SSL_set1_host(tls, host.c_str()) == 1 &&
                                       SSL_set_tlsext_host_name(tls, host.c_str()) == 1);
  if (is_named && redisInitiateSSL(context, tls) == REDIS_OK) return true;
  SSL_free(tls);
  return false;
}
#endif

}  // namespace

// The blocking part. One thread uses it at a time.
class Redis::Link {
 public:
  Link(policy::CacheServer server, std::string authorities)
      : server_(std::move(server)), authorities_(std::move(authorities)) {}

  std::vector<Reply> ask(const std::vector<Words>& commands, Deadline deadline) {
    deadline_ = deadline;
    if (!context_) {
      connect();
      sign_in();
    }
    return exchange(commands);
  }

 private:
  void connect() {
    context_.reset(
        redisConnectWithTimeout(server_.host.c_str(), server_.port, time_until(deadline_)));
    if (!context_) throw std::bad_alloc();
    if (context_->err != 0) fail();
    ::fcntl(context_->fd, F_SETFD, FD_CLOEXEC);
    // No command here gives a list, and hiredis would make room for any length that one claims.
    builders_ = *context_->reader->fn;
    builders_.createArray = [](const redisReadTask*, auto) -> void* { return nullptr; };
    context_->reader->fn = &builders_;
#ifdef GATED_REDIS_TLS
    limit_next_wait();
    if (server_.uses_tls && !start_tls(context_.get(), server_.host, authorities_)) fail();
#endif
  }

  void sign_in() {
    std::vector<Words> commands;
    if (!server_.user.empty()) {
      commands.push_back({"AUTH", server_.user, server_.password});
    } else if (!server_.password.empty()) {
      commands.push_back({"AUTH", server_.password});
    }
    if (server_.database != 0) commands.push_back({"SELECT", std::to_string(server_.database)});
    const std::vector<Reply> replies = exchange(commands);
    for (std::size_t at = 0; at < replies.size(); ++at) {
      if (replies[at].error.empty()) continue;
      throw Error("team_cache_refused",
                  commands[at].front() == "AUTH"
                      ? "the server does not accept the user and password"
                      : "the database cannot be chosen: " + replies[at].error);
    }
  }

  std::vector<Reply> exchange(const std::vector<Words>& commands) {
    for (const Words& command : commands) append(command);
    for (int is_sent = 0; is_sent == 0;) {
      limit_next_wait();
      if (redisBufferWrite(context_.get(), &is_sent) != REDIS_OK) fail();
    }
    std::vector<Reply> replies;
    for (std::size_t bytes = 0; replies.size() < commands.size();) {
      void* raw = nullptr;
      if (redisGetReplyFromReader(context_.get(), &raw) != REDIS_OK) throw server_is_garbled();
      const std::unique_ptr<redisReply, decltype(&freeReplyObject)> reply(
          static_cast<redisReply*>(raw), freeReplyObject);
      if (reply) {
        const std::string text = reply->str == nullptr ? "" : std::string(reply->str, reply->len);
        bytes += text.size();
        replies.push_back(reply->type == REDIS_REPLY_ERROR ? Reply{.error = refusal_in_words(text)}
                                                           : Reply{.text = text});
        continue;
      }
      if (bytes + context_->reader->len > most_reply_bytes) throw server_is_garbled();
      limit_next_wait();
      if (redisBufferRead(context_.get()) != REDIS_OK) fail();
    }
    return replies;
  }

  void append(const Words& command) {
    std::vector<const char*> words;
    std::vector<std::size_t> lengths;
    for (const std::string& word : command) {
      words.push_back(word.data());
      lengths.push_back(word.size());
    }
    if (redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), words.data(),
                               lengths.data()) != REDIS_OK)
      fail();
  }

  void limit_next_wait() {
    if (redisSetTimeout(context_.get(), time_until(deadline_)) != REDIS_OK) fail();
  }

  [[noreturn]] void fail() const {
    // The kernel counts a socket's timeout in ticks, so it may end a little early.
    if (std::chrono::steady_clock::now() + std::chrono::milliseconds(10) >= deadline_)
      throw server_is_slow();
    throw Error("team_cache_unreachable", "the connection failed: " + one_line(context_->errstr));
  }

  const policy::CacheServer server_;
  const std::string authorities_;
  Deadline deadline_;
  redisReplyObjectFunctions builders_{};
  std::unique_ptr<redisContext, decltype(&redisFree)> context_{nullptr, redisFree};
};

Redis::Redis(policy::CacheServer server, std::string authorities)
    : server_(std::move(server)), authorities_(std::move(authorities)) {
#ifndef GATED_REDIS_TLS
  if (server_.uses_tls) {
    throw Error("team_cache_no_tls",
                "this gated was built with a hiredis that has no TLS; use redis://, or build it "
                "with hiredis_ssl 1.0 or later");
  }
#endif
}

std::vector<Redis::Reply> Redis::ask(std::vector<Words> commands, Deadline deadline) {
  std::shared_ptr<Link> link = std::exchange(link_, nullptr);
  if (!link || std::chrono::steady_clock::now() - last_used_ > longest_idle)
    link = std::make_shared<Link>(server_, authorities_);
  // An error crosses threads as text, since ThreadSanitizer cannot see how exceptions are shared.
  struct Answer {
    std::vector<Reply> replies;
    std::string token;
    std::string detail;
  };
  // Resolving a name has no timeout, so the work is done on a thread that can be left behind.
  std::packaged_task<Answer()> work([link, deadline, commands = std::move(commands)] {
    try {
      return Answer{link->ask(commands, deadline)};
    } catch (const Error& error) {
      return Answer{{}, error.token(), error.what()};
    }
  });
  std::future<Answer> coming = work.get_future();
  std::thread(std::move(work)).detach();
  if (coming.wait_until(deadline) != std::future_status::ready) throw server_is_slow();
  Answer answer = coming.get();
  if (!answer.token.empty()) throw Error(answer.token, answer.detail);
  link_ = std::move(link);
  last_used_ = std::chrono::steady_clock::now();
  return std::move(answer.replies);
}

}  // namespace gated::scan
