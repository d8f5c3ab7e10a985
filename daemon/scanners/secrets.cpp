#include <algorithm>

#include "scanners/registry.hpp"
#include "secrets/mask.hpp"
#include "secrets/scanner.hpp"

namespace gated::scanners {
namespace {

constexpr std::uint64_t largest_edited_file = std::uint64_t{1} << 20;

class BuiltinScanner : public scan::Scanner {
 public:
  explicit BuiltinScanner(const scan::ScannerContext& context)
      : Scanner(context, {.limits = limits()}) {}

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    std::vector<scan::Result> results;
    std::optional<SecretScanner> current;
    std::string text;
    batch.stream(batch.objects, [&](std::size_t index, std::string_view piece, bool last) {
      if (!current) current.emplace(batch.objects[index].path);
      current->feed(piece);
      const git::Object& object = batch.objects[index];
      if (!object.is_message() && object.size <= largest_edited_file) text += piece;
      if (!last) return;
      results.push_back({.coverage = scan::Coverage::complete, .findings = current->finish()});
      std::ranges::move(find_masks(object.path, text), std::back_inserter(results.back().findings));
      text.clear();
      current.reset();
    });
    return results;
  }

 private:
  static scan::BatchLimits limits() {
    scan::BatchLimits limits = scan::core_bound_limits(1 << 20, 64 << 20, 4000);
    limits.can_run_low = false;  // it runs inside the daemon
    return limits;
  }
};

}  // namespace

scan::ScannerSpec secrets_spec() {
  return {.name = builtin_scanner,
          .input = scan::Input::every_object,
          .baseline = scan::Baseline::same_secret,
          .make = make_one<BuiltinScanner>};
}

}  // namespace gated::scanners
