#pragma once

#include <functional>

#include "scanners/review/reviewer.hpp"
#include "scanners/review/tree.hpp"
#include "store/reviews.hpp"

namespace gated::scanners::review {

// The reviewer that one request has.
struct Setup {
  Settings settings;
  const Reviewer* reviewer = nullptr;  // null if `auto` finds no client
  Environment environment;
  std::string identity;  // all that its answers depend on, besides the code
  store::Database& database;
};

// Chooses the reviewer. `host` is the agent that calls, if one does.
Setup setup_of(Settings settings, const std::string& host, Environment caller,
               store::Database& database);

// Says what can be found out about the reviewer at no cost, or throws.
std::string check_reviewer(const Setup& setup, const fs::path& scratch);

// How long a reviewer is left alone after so many failures in a row.
std::chrono::seconds rest_after(std::int64_t failures);

// The calls of one review: it counts their cost, holds them to the ceilings, and gives a failing
// reviewer a rest.
class Calls {
 public:
  // `content` names what is reviewed, and `cost_so_far` is of the push's other tips. The setup and
  // the tree must outlive it.
  Calls(const Setup& setup, PushedTree& tree, const std::string& content,
        std::int64_t cost_so_far = 0);

  bool has_tools() const { return setup_.reviewer != nullptr && setup_.reviewer->reads_snapshot; }
  const store::ReviewUsage& usage() const { return usage_; }

  // `read` takes the answer and the files that were opened for it, and throws if it is bad.
  using Reader = std::function<void(const json::object&, const std::vector<std::string>&)>;
  void ask(Step step, const std::vector<Block>& blocks, const Reader& read);

  // Throws if these calls, or earlier ones for the same content, went past a ceiling.
  void require_within_ceilings();

 private:
  void require_rested();
  std::int64_t spent_today();

  const Setup& setup_;
  PushedTree& tree_;
  store::Reviews store_;
  const std::string content_key_;
  const std::int64_t cost_so_far_;
  std::string reviewer_key_;
  store::ReviewUsage usage_;
  std::size_t refused_size_ = std::string::npos;  // of the shortest prompt that was too long
  std::string refusal_;
};

}  // namespace gated::scanners::review
