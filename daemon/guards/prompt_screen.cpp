#include "guards/prompt_screen.hpp"

#include <fmt/format.h>

#include "secrets/redact.hpp"
#include "support/text.hpp"

namespace gated::guards {

Answer screen_prompt(const HookContext& context) {
  const policy::PromptScreenSettings& settings = context.settings().prompt_screen;
  for (const policy::Regex& pattern : settings.patterns) {
    if (!pattern.found_in(context.event.prompt)) continue;
    const std::string reason =
        fmt::format("gated's prompt screen matched this prompt with `{}`. {}",
                    safe_detail(pattern.source()), printable(settings.hint));
    return Answer::denial(std::string(trim(reason)));
  }
  return {};
}

}  // namespace gated::guards
