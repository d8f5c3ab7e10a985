#include "scan/builtin.hpp"

#include "core/secrets.hpp"

namespace gated::scan {
namespace {

class BuiltinScanner : public Scanner {
 public:
  BuiltinScanner()
      : Scanner({.name = "secrets",
                 .identity = std::string(secret_rules_version()),
                 .pace = core_bound_pace(1 << 20, 64 << 20, 4000)}) {}

  std::optional<Result> screen(const git::Object&) const override { return std::nullopt; }

  std::vector<Result> scan(const Batch& batch) const override {
    std::vector<Result> results;
    std::optional<SecretScanner> current;
    batch.stream(batch.objects, [&](std::size_t index, std::string_view piece, bool last) {
      if (!current) current.emplace(batch.objects[index].path);
      current->feed(piece);
      if (!last) return;
      results.push_back({.coverage = Coverage::complete, .findings = current->finish()});
      current.reset();
    });
    return results;
  }
};

}  // namespace

ScannerPtr make_builtin_scanner() {
  return std::make_shared<BuiltinScanner>();
}

}  // namespace gated::scan
