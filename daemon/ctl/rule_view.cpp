#include "ctl/rule_view.hpp"

#include <fmt/format.h>

#include "ctl/finding_view.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

Cell effect_cell(const json::value& rule) {
  return flag_at(rule, "blocks") ? Cell("blocks", Style::red) : Cell("advises", Style::yellow);
}

std::string when_it_blocks(const json::value& rule, const std::string& threshold) {
  const std::string severity = text_at(rule, "severity");
  if (!flag_at(rule, "blocks")) {
    return fmt::format("No, it advises: it is {}{}, and push.block_severity is {}.", severity,
                       flag_at(rule, "low_confidence")
                           ? " with low confidence (see push.block_low_confidence)"
                           : "",
                       threshold);
  }
  std::string text =
      fmt::format("Yes, when a push brings it in: it is {}, and push.block_severity is {}.",
                  severity, threshold);
  if (flag_at(rule, "follows_flows")) text += " A flow with a guessed step is MEDIUM at most.";
  if (text_at(rule, "kind") == "secret") text += " A weak value, or a sample, may count for less.";
  return text;
}

void print_example(const char* heading, Style look, const std::string& code) {
  fmt::print("\n{}\n", styled(heading, look));
  for (const std::string_view line : split(code, '\n')) fmt::print("    {}\n", printable(line));
}

}  // namespace

std::string short_digest(const std::string& digest) {
  return digest.substr(0, 12);
}

void print_rule_sources(const json::value& listing) {
  std::vector<std::vector<Cell>> rows;
  for (const json::value& source : array_at(listing, "sources")) {
    const std::string problem = text_at(source, "problem");
    rows.push_back({text_at(source, "name"), std::to_string(integer_at(source, "rules")),
                    short_digest(text_at(source, "digest")), text_at(source, "fetched"),
                    !problem.empty()            ? Cell(problem, Style::red)
                    : flag_at(source, "in_use") ? Cell("in use", Style::green)
                                                : Cell("not in semgrep.rules", Style::dim)});
  }
  print_table({"SOURCE", "RULES", "DIGEST", "DOWNLOADED", "STATE"}, rows);
}

void print_rule_list(const json::value& listing) {
  std::vector<std::vector<Cell>> rows;
  std::size_t blocking = 0;
  for (const json::value& rule : array_at(listing, "rules")) {
    rows.push_back({{text_at(rule, "id"), Style::cyan},
                    effect_cell(rule),
                    {text_at(rule, "source"), Style::dim},
                    text_at(rule, "message")});
    if (flag_at(rule, "blocks")) ++blocking;
  }
  if (rows.empty()) {
    fmt::print("No rule in use matches.\n\n");
  } else {
    print_table({"RULE", "EFFECT", "SOURCE", "FINDS"}, rows, Overflow::shorten);
    fmt::print("\n");
    print_paragraph(
        {fmt::format("{} rule(s), of which {} block. `gatectl rules show ID` explains one.",
                     rows.size(), blocking)});
    fmt::print("\n");
  }
  print_rule_sources(listing);
}

void print_rule(const json::value& shown) {
  const json::value& rule = shown.at("rule");
  print_paragraph({{text_at(rule, "id") + ":", Style::bold}, text_at(rule, "message")}, 2);
  std::vector<std::vector<Cell>> facts;
  const auto add = [&](const char* label, const std::string& text, Style look = Style::plain) {
    if (!text.empty()) facts.push_back({{label, Style::bold}, {text, look}});
  };
  if (flag_at(rule, "in_use")) {
    add("Blocks", when_it_blocks(rule, text_at(shown, "block_severity")));
  } else {
    add("Blocks", "No: semgrep.rules leaves it out here.", Style::yellow);
  }
  if (const std::string cwe = text_at(rule, "cwe"); !cwe.empty()) {
    add("Weakness", fmt::format("{}, https://cwe.mitre.org/data/definitions/{}.html", cwe,
                                cwe.substr(cwe.find('-') + 1)));
  }
  const std::string languages = join(texts_at(rule, "languages"), ", ");
  add("Reads", (languages.empty() ? "any file" : languages) +
                   (flag_at(rule, "follows_flows") ? "; follows data between files" : ""));
  add("Only in", join(texts_at(rule, "only_in"), ", "));
  add("Not in", join(texts_at(rule, "not_in"), ", "));
  add("Source", text_at(rule, "source"));
  fmt::print("\n");
  print_table({}, facts);
  if (!text_at(rule, "fix_hint").empty()) fmt::print("\n");
  print_advice(rule);
  if (!shown.at("examples").is_object()) return;
  print_example("Flagged, in the rule's tests:", Style::red, text_at(shown, "examples.flagged"));
  print_example("Not flagged:", Style::green, text_at(shown, "examples.passed"));
}

}  // namespace gated::ctl
