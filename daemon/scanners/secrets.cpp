#include "scanners/secrets.hpp"

#include "secrets/scanner.hpp"

namespace gated::scanners {
namespace {

class BuiltinScanner : public scan::Scanner {
 public:
  BuiltinScanner()
      : Scanner({.name = "secrets",
                 .identity = std::string(secret_rules_version()),
                 .limits = scan::core_bound_limits(1 << 20, 64 << 20, 4000)}) {}

  std::optional<scan::Result> prefilter(const git::Object&) const override { return std::nullopt; }

  std::vector<scan::Result> scan(const scan::Batch& batch) const override {
    std::vector<scan::Result> results;
    std::optional<SecretScanner> current;
    batch.stream(batch.objects, [&](std::size_t index, std::string_view piece, bool last) {
      if (!current) current.emplace(batch.objects[index].path);
      current->feed(piece);
      if (!last) return;
      results.push_back({.coverage = scan::Coverage::complete, .findings = current->finish()});
      current.reset();
    });
    return results;
  }
};

}  // namespace

scan::ScannerPtr make_builtin_scanner() {
  return std::make_shared<BuiltinScanner>();
}

}  // namespace gated::scanners
