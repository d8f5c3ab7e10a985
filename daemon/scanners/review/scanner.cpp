#include "scanners/registry.hpp"
#include "scanners/review/review.hpp"
#include "support/digest.hpp"

namespace gated::scanners {
namespace review {
namespace {

scan::Scanner::Traits review_traits(const Setup& setup) {
  const Settings& settings = setup.settings;
  return {
      .identity =
          digest_of({settings.agent, settings.model,
                     setup.reviewer == &http_reviewer ? settings.url : "", prompts_digest()}),
      .words = setup.reviewer == &command_reviewer ? settings.command : std::vector<std::string>(),
      .verifies = true,
      .opinions_of = setup.identity};
}

class ReviewScanner : public scan::Scanner {
 public:
  ReviewScanner(const scan::ScannerContext& context, Setup setup)
      : Scanner(context, review_traits(setup)), setup_(std::move(setup)) {}

  std::vector<scan::Result> scan(const scan::Batch&) const override {
    throw Error("internal_error", "the review reads whole changes");
  }

  scan::ChangeResult scan_change(const scan::Change& change) const override {
    return review_change(*this, setup_, change);
  }

  std::string verify(const scan::Batch& batch, const Finding& finding) const override {
    return second_opinion(setup_, batch, finding);
  }

  scan::Verification::Status effect_of(const std::string& status) const override {
    using Status = scan::Verification::Status;
    const auto word = parse_word(status.substr(0, status.find(':')));
    if (word == Word::confirmed) return Status::upheld;
    return word == Word::refuted && setup_.settings.dismiss ? Status::dismissed : Status::doubted;
  }

  scan::Result self_test(const scan::Batch& batch) const override {
    try {
      return {scan::Coverage::complete, "",
              check_reviewer(setup_, batch.scratch) + "; no review was tried, since it is billed"};
    } catch (const Error& error) {
      scan::Result failure = scan::failure_of_exception(error);
      failure.fix = "Install the reviewer and sign in, or mend the [review] settings.";
      return failure;
    }
  }

 private:
  const Setup setup_;
};

std::vector<scan::ScannerPtr> make_review(const scan::ScannerContext& context) {
  const scan::Request& request = context.request;
  Settings settings{.agent = context.setting<std::string>("agent"),
                    .model = context.setting<std::string>("model"),
                    .command = context.setting<std::vector<std::string>>("command"),
                    .url = context.setting<std::string>("url"),
                    .key_variable = context.setting<std::string>("key_variable"),
                    .max_cost_tokens = context.setting<int>("max_cost_tokens"),
                    .max_daily_tokens = context.setting<int>("max_daily_tokens"),
                    .timeout = context.setting<std::chrono::seconds>("timeout"),
                    .required = context.setting<bool>("required"),
                    .dismiss = context.setting<bool>("dismiss"),
                    .is_asked_for = request.review == true};
  if (request.purpose == scan::Purpose::scan_ahead ||
      !request.review.value_or(settings.agent != "off"))
    return {};
  if (settings.agent == "off") {
    settings.agent = !settings.command.empty() ? "command"
                     : !settings.url.empty()   ? "http"
                                               : "auto";
  }
  return {std::make_shared<ReviewScanner>(
      context, setup_of(std::move(settings), request.host, *context.caller, context.database))};
}

std::vector<policy::SettingSpec> review_settings() {
  std::vector<std::string> agents = {"off", "auto"};
  for (const Reviewer* reviewer : all_reviewers()) agents.emplace_back(reviewer->name);
  std::vector<policy::SettingSpec> settings = {
      {.key = "agent",
       .initial = std::string("off"),
       .help = "Who reviews. `auto` is the calling agent's client, or else one that is installed.",
       .choices = agents},
      {"model", std::string(), "The model, if not the reviewer's own default."},
      {"command", std::vector<std::string>(), "For `command`: the program and its arguments."},
      {"url", std::string(), "For `http`: an OpenAI-compatible server."},
      {"key_variable", std::string(), "For `http`: the name of the variable that holds its key."},
      {"max_cost_tokens", 60'000, "The most new work in one review, in tokens."},
      {"max_daily_tokens", 1'000'000, "The most tokens for all reviews in one day."},
      {"timeout", std::chrono::seconds(600), "The seconds that one call of the reviewer may take."},
      {"required", true, "Whether a review that fails stops the push."},
      {"dismiss", false,
       "Whether another scanner's finding only advises once the attempts are spent and the review "
       "refutes it."}};
  for (policy::SettingSpec& setting : settings) {
    setting.needs_trust = "steers the model review, which uploads code and bills tokens";
    setting.lowering_needs_trust = true;
  }
  return settings;
}

}  // namespace
}  // namespace review

scan::ScannerSpec review_spec() {
  return {.name = review::scanner_name,
          .stage = scan::Stage::second,
          .input = scan::Input::whole_change,
          .baseline = scan::Baseline::lines_touched,
          .settings = review::review_settings(),
          .verifier = "the model review",
          .make = review::make_review};
}

}  // namespace gated::scanners
