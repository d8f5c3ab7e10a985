#include "scanners/review/selection.hpp"

#include "secrets/scanner.hpp"
#include "support/named_pattern.hpp"

namespace gated::scanners::review {

bool is_kept_from_reviewer(std::string_view path) {
  static const NamedPattern for_clients(
      R"((?i)(?:\A|/)(?:\.(?:claude|claude-plugin|codex|gemini|copilot|agents?|cursor|vscode)(?:/|\z))"
      R"(|\.github/(?:hooks|instructions|agents|skills|prompts|copilot|extensions|plugins?|chatmodes)/)"
      R"(|\.github/(?:mcp|lsp)\.json\z)"
      R"(|(?:(?:CLAUDE|AGENTS?|GEMINI)(?:\.\w+)?\.md|copilot-instructions\.md|[^/]*\.instructions\.md)"
      R"(|\.mcp\.json|\.lsp\.json|\.cursorrules|\.htpasswd|\.env(?:\.[^/]*)?|\.(?:git|gemini|rg)?ignore)\z))");
  return for_clients.is_in(path) || is_credential_file(path);
}

bool is_not_worth_review(std::string_view path) {
  static const NamedPattern pattern(
      R"((?i)(?:\A|/)node_modules/|\A(?:vendor|third_party)/)"
      R"(|\.(?:md|markdown|rst|adoc|txt|csv|tsv|jsonl|ndjson|log|pot?|lock|sum|snap|map|svg|s?css)"
      R"(|min\.js|pb\.go)\z)"
      R"(|(?:\A|/)(?:package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)"
      R"(|LICEN[SC]E|NOTICE|COPYING|README|CHANGELOG)\z)");
  return pattern.is_in(path);
}

bool is_test(std::string_view path) {
  static const NamedPattern pattern(
      R"((?:\A|/)(?:tests?|spec|__tests__)/|(?:\A|/)test_[^/]*\z|[._](?:test|spec)\.\w+\z)");
  return pattern.is_in(path);
}

}  // namespace gated::scanners::review
