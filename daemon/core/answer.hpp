#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace gated {

// Hosts move a longer text into a file, which the model may never read.
inline constexpr std::size_t longest_reply_text = 8000;

// What gated says to an event, in no host's dialect. There is no way to grant: empty is silence.
struct Answer {
  enum class Verdict { none, ask, deny };

  Verdict verdict = Verdict::none;
  std::string reason;   // why it is denied or asked about; at a stop, the correction
  std::string context;  // for the model
  std::string notice;   // for the person
  // If set, rewrites each text in the tool's output.
  std::function<std::string(std::string_view)> mask;

  static Answer denial(std::string why) { return {Verdict::deny, std::move(why)}; }

  bool is_silent() const {
    return verdict == Verdict::none && context.empty() && notice.empty() && !mask;
  }

  // The stricter verdict wins, and the texts add up.
  void merge(const Answer& other);
};

}  // namespace gated
