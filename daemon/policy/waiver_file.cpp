#include "policy/waiver_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "policy/section.hpp"
#include "secrets/redact.hpp"
#include "support/digest.hpp"
#include "support/error.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace gated::policy {
namespace {

using store::Waiver;

constexpr std::size_t finding_id_length = 10;
constexpr std::size_t most_shared_waivers = 10'000;
constexpr UnixTime last_second_of_day = 86'399;
constexpr std::string_view waivers_heading =
    "# Findings that a person has accepted for everyone. Add one with\n"
    "# `gatectl waive ID --reason TEXT --share`.\n";

SharedWaiver read_waiver(Section& entry) {
  SharedWaiver waiver;
  const std::string id = lowercase(trim(entry.text("id")));
  const std::string site = entry.text("site");
  waiver.file = entry.text("file");
  waiver.rule = entry.text("rule");
  waiver.reason = safe_detail(entry.text("reason"), store::longest_reason);
  waiver.actor = safe_detail(entry.text("who", "unknown"));
  waiver.created_at = entry.moment("created", 0).value_or(0);
  const std::optional<UnixTime> expiry = entry.moment("expires", last_second_of_day);
  waiver.expires_at = expiry ? std::max<UnixTime>(*expiry, 1) : 0;
  entry.reject_unknown_keys();

  waiver.source = entry.place();
  waiver.kind = entry.has("id") ? Waiver::Kind::finding : Waiver::Kind::file;
  waiver.subject = entry.has("id") ? id : waiver.file;
  if (entry.has("id") &&
      (id.size() != finding_id_length || id.find_first_not_of("0123456789abcdef") != id.npos)) {
    entry.fail("id", "must be a finding's whole id, such as \"6c0785da2b\"");
  }
  if (!entry.has("id") && (waiver.file.empty() || entry.has("rule")))
    entry.fail("", "needs a finding's `id`, or only a `file` whose failed scans it excuses");
  if (waiver.reason.empty()) entry.fail("", "needs a `reason`");
  waiver.fingerprint = site.substr(0, site.find(' '));
  waiver.site = site_from(site.substr(waiver.fingerprint.size()));
  if (!site.empty() && !waiver.site.is_known())
    entry.fail("site", "is damaged; delete it, or waive the finding again");
  return waiver;
}

// A JSON string is a TOML string too, but for DEL.
std::string toml_string(std::string_view text) {
  return replace_all(to_json(json::string(valid_utf8(text))), "\x7f", "\\u007f");
}

std::string entry_text(const SharedWaiver& waiver) {
  std::string text = "[[waiver]]\n";
  const auto add = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) text += fmt::format("{} = {}\n", key, toml_string(value));
  };
  if (waiver.kind == Waiver::Kind::finding) add("id", waiver.subject);
  add("file", waiver.file);
  add("rule", waiver.rule);
  add("reason", waiver.reason);
  add("who", waiver.actor);
  if (waiver.created_at != 0) text += "created = " + format_time(waiver.created_at) + "\n";
  if (waiver.expires_at != 0) text += "expires = " + format_time(waiver.expires_at) + "\n";
  if (waiver.site.is_known()) add("site", waiver.fingerprint + " " + site_text(waiver.site));
  return text;
}

// An entry with the comments directly above it, or the text before the first.
struct WaiverBlock {
  std::optional<SharedWaiver> waiver;
  std::string text;
};

std::vector<WaiverBlock> blocks_of(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, '\n');
  std::vector<WaiverBlock> blocks(1);
  std::size_t next = 0;
  const auto take_until = [&](std::size_t end) {
    for (; next < end; ++next) blocks.back().text.append(lines[next]).append("\n");
  };
  for (SharedWaiver& waiver : parse_waivers(text, waivers_file)) {
    const auto line = parse_integer(waiver.source.substr(waivers_file.size() + 1));
    auto start = static_cast<std::size_t>(line.value_or(1) - 1);
    if (!trim(lines.at(start)).starts_with("[[")) {
      throw Error("bad_settings",
                  waiver.source + ": start each entry with [[waiver]], so that gated can edit it");
    }
    while (start > next && trim(lines[start - 1]).starts_with('#')) --start;
    take_until(start);
    blocks.push_back({std::move(waiver)});
  }
  take_until(lines.size());
  return blocks;
}

std::string text_of(const std::vector<WaiverBlock>& blocks) {
  std::vector<std::string> texts;
  for (const WaiverBlock& block : blocks) {
    if (!trim(block.text).empty()) texts.push_back(std::string(trim(block.text)) + "\n");
  }
  return join(texts, "\n");
}

bool has_subject_of(const WaiverBlock& block, const Waiver& waiver) {
  return block.waiver && block.waiver->kind == waiver.kind &&
         block.waiver->subject == waiver.subject;
}

}  // namespace

std::string SharedWaiver::digest() const {
  return digest_of({"waiver", entry_text(*this)});
}

std::vector<SharedWaiver> parse_waivers(std::string_view text, const std::string& file_name) {
  const Value document = parse_toml(text, file_name);
  Section::Reading reading;
  Section root(document, reading);
  std::vector<Section> entries = root.tables("waiver");
  if (entries.size() > most_shared_waivers)
    root.fail("waiver", fmt::format("has more than {} entries", most_shared_waivers));
  std::vector<SharedWaiver> waivers;
  waivers.reserve(entries.size());
  for (Section& entry : entries) waivers.push_back(read_waiver(entry));
  root.reject_unknown_keys();
  return waivers;
}

std::string with_waiver(std::string_view text, const SharedWaiver& waiver) {
  std::vector<WaiverBlock> blocks = blocks_of(trim(text).empty() ? waivers_heading : text);
  std::erase_if(blocks, [&](const WaiverBlock& block) { return has_subject_of(block, waiver); });
  // In order, so that two people's additions seldom meet in a merge.
  const auto after = std::ranges::find_if(blocks, [&](const WaiverBlock& block) {
    return block.waiver && block.waiver->subject > waiver.subject;
  });
  blocks.insert(after, {waiver, entry_text(waiver)});
  return text_of(blocks);
}

std::string without_waiver(std::string_view text, const Waiver& waiver) {
  std::vector<WaiverBlock> blocks = blocks_of(text);
  const auto gone = std::erase_if(
      blocks, [&](const WaiverBlock& block) { return has_subject_of(block, waiver); });
  return gone == 0 ? std::string(text) : text_of(blocks);
}

}  // namespace gated::policy
