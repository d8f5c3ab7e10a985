#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/event.hpp"
#include "support/json.hpp"

// A tool's output can be tens of megabytes, and each pass through a JSON value copies it twice. So
// a long text is kept once, in `Event::output`, and a short stand-in takes its place in the JSON.
namespace gated {

// Puts a stand-in for each long string of `payload` that `output` holds. False if there is none.
bool set_aside_long_texts(json::value& payload, std::string_view output);

// The event's payload as it was received.
json::value whole_payload(const Event& event);

// Carries long texts around the JSON of one reply.
class LongTexts {
 public:
  explicit LongTexts(std::string_view output) : output_(output) {}

  // What `change` makes of a text or of the text that it stands for; a stand-in if that is long.
  std::string changed(std::string_view text,
                      const std::function<std::string(std::string_view)>& change);
  // Serialised JSON with the changed texts in the place of their stand-ins.
  std::string filled_in(std::string serialised) const;

 private:
  std::string_view output_;
  std::deque<std::string> changed_;
};

}  // namespace gated
