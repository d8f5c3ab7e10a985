#pragma once

#include <string>
#include <string_view>
#include <vector>

// What the built-in scanner knows to be no secret, for judging another scanner's findings. A value
// that it merely does not recognise is never harmless.
namespace gated {

class HarmlessValues {
 public:
  // Some keys are public only by what stands around them in `text`.
  explicit HarmlessValues(std::string_view text);

  // Whether it is public by design, encrypted, a placeholder or a reference. `lines` are those
  // that it stands in.
  bool holds(std::string_view value, std::string_view lines = {}) const;

 private:
  std::vector<std::string> tokens_;
};

// Whether every entry of a Kubernetes Secret is harmless, or a plain setting such as a user's name.
bool is_unfilled_manifest(std::string_view document);

}  // namespace gated
