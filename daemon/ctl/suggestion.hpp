#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gated::ctl {

// The choices that `typed` is most likely a slip for, or a part of, in their given order.
std::vector<std::string> near_misses(std::string_view typed,
                                     const std::vector<std::string>& choices);

// "Did you mean `a` or `b`?" after a line break; empty for no words.
std::string did_you_mean(std::vector<std::string> words);

}  // namespace gated::ctl
