#include "support/lazy_pattern.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <stdexcept>

namespace gated {

struct LazyPattern::Compiled : RE2 {
  using RE2::RE2;
};

LazyPattern::LazyPattern(std::string_view source) : source_(source) {}

LazyPattern::~LazyPattern() = default;

std::optional<LazyPattern::Match> LazyPattern::match_start(std::string_view text) const {
  std::call_once(once_, [this] {
    RE2::Options options(RE2::Latin1);
    options.set_max_mem(1 << 20);
    options.set_log_errors(false);
    compiled_ = std::make_unique<Compiled>(std::string(source_), options);
  });
  // A pattern that silently matched nothing would let its secrets through.
  if (!compiled_->ok()) throw std::logic_error("bad secret pattern: " + compiled_->error());
  re2::StringPiece parts[2];
  const int last = std::min(compiled_->NumberOfCapturingGroups(), 1);
  if (!compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::ANCHOR_START, parts,
                        last + 1)) {
    return std::nullopt;
  }
  return Match{{parts[0].data(), parts[0].size()}, {parts[last].data(), parts[last].size()}};
}

}  // namespace gated
