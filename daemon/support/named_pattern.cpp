#include "support/named_pattern.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <stdexcept>

namespace gated {

struct NamedPattern::Compiled : RE2 {
  using RE2::RE2;
};

std::string_view NamedPattern::Match::operator[](const std::string& name) const {
  const auto group = names_->find(name);
  return group == names_->end() ? std::string_view() : groups_[group->second];
}

NamedPattern::NamedPattern(std::string_view source) {
  if (source.empty()) return;
  RE2::Options options(RE2::Latin1);
  options.set_max_mem(1 << 20);
  options.set_log_errors(false);
  compiled_ = std::make_shared<const Compiled>("(?m)" + std::string(source), options);
  if (!compiled_->ok()) throw std::logic_error("bad pattern: " + compiled_->error());
}

bool NamedPattern::is_in(std::string_view text) const {
  return compiled_ && RE2::PartialMatch({text.data(), text.size()}, *compiled_);
}

bool NamedPattern::starts(std::string_view text) const {
  return compiled_ && compiled_->Match({text.data(), text.size()}, 0, text.size(),
                                       RE2::ANCHOR_START, nullptr, 0);
}

std::vector<NamedPattern::Match> NamedPattern::all_in(std::string_view text) const {
  std::vector<Match> matches;
  if (!compiled_) return matches;
  std::vector<re2::StringPiece> parts(compiled_->NumberOfCapturingGroups() + 1);
  for (std::size_t at = 0;
       at < text.size() &&
       compiled_->Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED, parts.data(),
                        static_cast<int>(parts.size()));) {
    Match& match = matches.emplace_back();
    match.names_ = &compiled_->NamedCapturingGroups();
    for (const re2::StringPiece& part : parts) match.groups_.emplace_back(part.data(), part.size());
    at = (parts[0].data() - text.data()) + std::max<std::size_t>(parts[0].size(), 1);
  }
  return matches;
}

std::vector<std::string_view> NamedPattern::texts_in(std::string_view text) const {
  std::vector<std::string_view> texts;
  re2::StringPiece found;
  for (std::size_t at = 0;
       compiled_ && at < text.size() &&
       compiled_->Match({text.data(), text.size()}, at, text.size(), RE2::UNANCHORED, &found, 1);) {
    texts.emplace_back(found.data(), found.size());
    at = (found.data() - text.data()) + std::max<std::size_t>(found.size(), 1);
  }
  return texts;
}

}  // namespace gated
