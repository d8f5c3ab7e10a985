// What a model answers, and what is made of it.

#include "ctl/markdown.hpp"
#include "fuzz.hpp"
#include "scanners/review/state.hpp"
#include "support/error.hpp"
#include "support/http.hpp"
#include "support/text.hpp"

namespace gated::fuzz {

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace scanners::review;
  const std::string_view text = as_text(data, size);
  const std::string markdown = ctl::markdown_text(text);
  require(markdown.find_first_of("<\n") == markdown.npos, "text makes no tag and no new line");
  delay_of(std::string(text), 0);
  try {
    const json::object answer = object_in(text);
    if (answer.contains("verdict")) opinion_in(answer);
    FileReview review;
    for (Finding& finding : findings_in(answer)) {
      require(one_line(finding.trigger).size() <= finding.trigger.size() && finding.line >= 0,
              "a finding is fit for a reply");
      add_claim(std::move(finding), review.claims);
    }
    require(review_from(state_of(review)).claims.size() == review.claims.size(), "none is lost");
  } catch (const Error& error) {
    require(error.token() == "review_bad_output", "a bad answer has its token");
  }
  return 0;
}

}  // namespace gated::fuzz
