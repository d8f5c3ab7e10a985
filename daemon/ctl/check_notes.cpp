#include "ctl/check_notes.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace gated::ctl {

std::vector<std::string> scanners_to_install(const json::value& check_result) {
  std::vector<std::string> missing = texts_at(check_result, "missing_scanners");
  for (const std::string& paid : texts_at(check_result, "missing_paid_scanners"))
    std::erase(missing, paid);
  return missing;
}

std::string review_sentence(const json::value& check_result) {
  const auto count = [&](const char* key) {
    return integer_at(check_result, std::string("model_review.") + key);
  };
  const std::string state = text_at(check_result, "model_review.state");
  if (state == "not_reached") return "The model review did not run, as an earlier scan stops this.";
  if (state != "finished" && state != "unfinished") return "";
  const std::string reviewer = one_line(text_at(check_result, "model_review.reviewer"));
  const std::string start =
      fmt::format("The model review{} {}", reviewer.empty() ? "" : " (" + reviewer + ")",
                  state == "finished" ? "finished" : "did not finish");
  if (count("calls") == 0) return start + ", with no new call and at no cost.";
  return fmt::format("{}: {} call(s), {} tokens in and {} out{}.", start, count("calls"),
                     count("input_tokens"), count("output_tokens"),
                     count("estimated_calls") > 0 ? ", estimated from bytes" : "");
}

std::string team_cache_sentence(const json::value& check_result) {
  const std::string problem = one_line(text_at(check_result, "team_cache.problem"));
  if (problem.empty()) return "";
  const bool is_read = text_at(check_result, "team_cache.state") == "not_writing";
  return fmt::format("The team cache {}: {}", is_read ? "took no results" : "was passed over",
                     problem);
}

}  // namespace gated::ctl
