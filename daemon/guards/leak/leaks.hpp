#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "policy/policy.hpp"
#include "secrets/scanner.hpp"

namespace gated::guards {

// Stands for each line of a secret in what the model reads.
inline constexpr std::string_view secret_mask = "[gated:masked]";

// Finds the secrets in a text that the leak guard's allow-lists do not excuse.
class LeakFinder {
 public:
  // `path` is the file that the text comes from, if any.
  explicit LeakFinder(policy::PolicyPtr policy, std::string path = "");

  // Names a further file that the text may come from; what counts as a secret depends on it.
  void add_source(std::string path);
  // Also finds this file's secrets where a part of it, or a numbered listing, hides what they are.
  void learn_from(std::string_view path, std::string_view content);
  // Passes over the secrets that this file holds.
  void excuse(std::string_view fixture);

  std::vector<SecretSpan> find(std::string_view text) const;
  std::string masked(std::string_view text) const;

 private:
  bool is_excused(std::string_view secret) const;

  policy::PolicyPtr policy_;
  std::vector<std::string> paths_;
  std::vector<std::string> known_;
  std::string fixtures_;
};

// `spans` are those of a text in which `part` starts at `offset`. Line breaks stay, so that line
// numbers hold.
std::string with_masks(std::string_view part, const std::vector<SecretSpan>& spans,
                       std::size_t offset = 0);

// The numbers, from 1, of the lines that the spans touch.
std::vector<int> lines_of(const std::vector<SecretSpan>& spans, std::string_view text);

// Such as "github-token, private-key".
std::string kinds_of(const std::vector<SecretSpan>& spans);

}  // namespace gated::guards
