#include <utility>

#include "scan/snapshot_names.hpp"
#include "scanners/registry.hpp"
#include "scanners/semgrep/flow/search.hpp"
#include "scanners/semgrep/parts.hpp"
#include "scanners/semgrep/rule_library.hpp"
#include "scanners/semgrep/snapshot.hpp"

namespace gated::scanners {
namespace {

constexpr auto pack_result_lifetime = std::chrono::hours(7 * 24);

scan::Scanner::Traits semgrep_traits(const LoadedRules& rules, const scan::Program& program) {
  return {.identity = rules.set.digest(),
          .lifetime = rules.has_packs && program.lifetime.count() == 0 ? pack_result_lifetime
                                                                       : program.lifetime,
          .limits = scan::core_bound_limits(40 << 10, 6 << 20, 1000),
          .blocked_by = rules.blocked_by,
          .links = rules.has_bundled && !rules.blocked_by && !program.blocked_by};
}

class SemgrepScanner : public scan::Scanner {
 public:
  SemgrepScanner(const scan::ScannerContext& context, std::shared_ptr<const LoadedRules> rules)
      : Scanner(context, semgrep_traits(*rules, context.program)),
        rules_(std::move(rules)),
        timeout_(context.setting<std::chrono::seconds>("timeout")) {}

  std::optional<scan::Result> prefilter(const git::Object& object) const override {
    if (auto result = scan::skip_non_source(object)) return result;
    if (rules_->blocked_by) return std::nullopt;
    const Dialect dialect = dialect_of(scan::sanitized_path(object.path));
    if (rules_->set.reach(dialect.path, dialect.languages) != Reach::no) return std::nullopt;
    if (rules_->set.may_reach(inner_languages(object.path))) return std::nullopt;
    if (dialect.languages == 0 && rules_->set.may_reach(script_languages()) &&
        may_be_script(object.path, object.mode == git::executable_mode)) {
      return std::nullopt;
    }
    return no_rule_applies();
  }

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    return scan_with_semgrep(batch, rules_->set, command(batch, timeout_), engine());
  }

  std::unique_ptr<scan::Linker> linker(const scan::Revision& revision) const override {
    return flow::make_search(*this, timeout_, revision);
  }

 private:
  std::shared_ptr<const LoadedRules> rules_;
  std::chrono::seconds timeout_;
};

std::vector<scan::ScannerPtr> make_semgrep(const scan::ScannerContext& context) {
  auto rules = context.setting<policy::RuleList>("rules");
  // The user's rules must load, and the bundled ones see the planted flaw.
  if (context.request.purpose == scan::Purpose::self_test) rules.sources.emplace_back();
  return {std::make_shared<SemgrepScanner>(
      context, RuleLibrary(context.database, context.state).load(rules))};
}

}  // namespace

const policy::RuleList& semgrep_rules(const policy::ScanSettings& settings) {
  return std::get<policy::RuleList>(settings.scanners.at("semgrep").at("rules"));
}

scan::ScannerSpec semgrep_spec() {
  return {
      .name = "semgrep",
      .selectable = true,
      .program = {{.name = "semgrep",
                   .install = "pipx install semgrep",
                   .variables_to_drop = {"SEMGREP_RULES", "SEMGREP_BASELINE_COMMIT",
                                         "SEMGREP_BASELINE_REF", "SEMGREP_TIMEOUT",
                                         "SEMGREP_APP_TOKEN", "SEMGREP_SEND_METRICS",
                                         "SEMGREP_ENABLE_VERSION_CHECK", "SEMGREP_CORE_EXTRA",
                                         "SEMGREP_IN_DOCKER", "SEMGREP_SRC_DIRECTORY",
                                         "SEMGREP_LOG_LEVEL", "SEMGREP_FORCE_COLOR",
                                         "SEMGREP_R2C_INTERNAL_EXPLICIT_SEMGREPIGNORE"},
                   .engine = "lib*/python*/*-packages/semgrep/bin/semgrep-core",
                   .lost_without = "code is not scanned for flaws"}},
      .settings = {{"rules", policy::RuleList(), "`bundled`, files, folders and registry names."},
                   {"timeout", std::chrono::seconds(300), "The seconds that one run may take."},
                   {"block_low_confidence", policy::LowConfidenceAlias(),
                    "The same as push.block_low_confidence."}},
      .ignore_file = {".semgrepignore"},
      .make = make_semgrep};
}

}  // namespace gated::scanners
