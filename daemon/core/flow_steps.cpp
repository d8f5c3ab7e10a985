#include "core/flow_steps.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace gated {

json::array steps_json(const std::vector<FlowStep>& steps) {
  return json_list(steps, [](const FlowStep& step) {
    return json::object{{"file", step.path}, {"line", step.line}, {"note", step.note}};
  });
}

std::vector<FlowStep> steps_from_json(const json::array& steps) {
  std::vector<FlowStep> read;
  for (const json::value& step : steps) {
    read.push_back(
        {text_at(step, "file"), static_cast<int>(integer_at(step, "line")), text_at(step, "note")});
  }
  return read;
}

std::string steps_text(const std::vector<FlowStep>& steps) {
  constexpr std::size_t shown_at_each_end = 3;
  constexpr std::size_t longest_part = 120;
  std::string text;
  for (std::size_t at = 0; at < steps.size(); ++at) {
    if (at >= shown_at_each_end && at + shown_at_each_end < steps.size()) {
      if (at == shown_at_each_end) text += "\n    ...";
      continue;
    }
    const FlowStep& step = steps[at];
    text += fmt::format("\n    {}. {}:{}: {}", at + 1, cut(one_line(step.path), longest_part),
                        step.line, cut(one_line(step.note), longest_part));
  }
  return text;
}

}  // namespace gated
