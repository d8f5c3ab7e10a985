#include "policy/waiver_file.hpp"

#include "testing/catch.hpp"

namespace gated::policy {
namespace {

SharedWaiver waiver_of(const std::string& id, const std::string& reason = "why") {
  return {{.subject = id, .reason = reason, .actor = "dev@example.com"}, "a.py", "rule"};
}

std::string fault_in_waivers(const std::string& text) {
  try {
    parse_waivers(text, "w.toml");
  } catch (const std::exception& error) {
    return error.what();
  }
  return "";
}

}  // namespace

TEST_CASE("a waiver's expiry is read as people write it") {
  const auto [written, want] = GENERATE(table<std::string, std::string>({
      {"2030-01-31", "2030-01-31T23:59:59Z"},
      {"\"2030-01-31\"", "2030-01-31T23:59:59Z"},
      {"2030-01-31T10:20:30Z", "2030-01-31T10:20:30Z"},
      {"2030-01-31 10:20:30", "2030-01-31T10:20:30Z"},
      {"2030-01-31T23:30:00-01:45", "2030-02-01T01:15:00Z"},
      {"1970-01-01T00:00:00Z", "1970-01-01T00:00:01Z"},
  }));
  const auto waivers =
      parse_waivers("[[waiver]]\nid = '0123ABCDEF'\nreason = 'r'\nexpires = " + written, "w.toml");
  CHECK(waivers.at(0).subject == "0123abcdef");
  CHECK(format_time(waivers.at(0).expires_at) == want);
}

TEST_CASE("a mistake in the waivers is named with its line") {
  const auto [entry, want] = GENERATE(table<std::string, std::string>({
      {"id = '0123456789'", "w.toml:1: `waiver` needs a `reason`"},
      {"id = '0123'\nreason = 'r'", "w.toml:2: `waiver.id` must be a finding's whole id"},
      {"reason = 'r'", "w.toml:1: `waiver` needs a finding's `id`"},
      {"file = 'a'\nrule = 'b'\nreason = 'r'", "w.toml:1: `waiver` needs a finding's `id`"},
      {"file = 'a'\nreason = 'r'\nexpires = '01/02/2030'", "w.toml:4: `waiver.expires` must be a"},
      {"file = 'a'\nreason = 'r'\nexpires = '2030-02-30'", "w.toml:4: `waiver.expires` must be a"},
      {"file = 'a'\nreason = 'r'\nexpires = 12:00:00", "w.toml:4: `waiver.expires` must be a"},
      {"file = 'a'\nreason = 'r'\nexpire = 2030-01-01", "w.toml:4: "},
      {"file = 'a'\nreason = 'r'\nsite = 'abc 1'", "w.toml:4: `waiver.site` is damaged"},
      {"<<<<<<< HEAD", "w.toml:2: not valid TOML"},
  }));
  CHECK(fault_in_waivers("[[waiver]]\n" + entry).substr(0, want.size()) == want);
}

TEST_CASE("a written waiver reads back the same, whatever its text") {
  SharedWaiver waiver = waiver_of("0123456789", GENERATE("a \"b\" \\ c", "''' [[waiver]] é"));
  waiver.file = "a\n[[waiver]]\x7f\t.py";
  waiver.expires_at = 2'000'000'000;
  waiver.fingerprint = "abc";
  waiver.site = {.function = ~0ULL, .line = 2, .above = {3, 0, 5, 6}, .ordinal = 1, .twins = 2};
  const std::vector<SharedWaiver> read = parse_waivers(with_waiver("", waiver), "w.toml");
  REQUIRE(read.size() == 1);
  CHECK(read[0].reason == waiver.reason);
  CHECK(read[0].file == waiver.file);
  CHECK(read[0].site == waiver.site);
  CHECK(read[0].digest() == waiver.digest());
}

TEST_CASE("an edit of the waivers keeps their order and the other comments") {
  const std::string first =
      "# Ours\n\n# See the ticket\n[[waiver]]\nid = '1111111111'  # old\nreason = 'a'\n";
  const std::string last = "\n# Another\n[[waiver]]\nid = '3333333333'\nreason = 'c'\n";
  const std::string added = with_waiver(first + last, waiver_of("2222222222"));
  CHECK(added.starts_with(first + "\n[[waiver]]\nid = \"2222222222\""));
  CHECK(added.ends_with(last));
  CHECK(parse_waivers(with_waiver(added, waiver_of("2222222222", "new")), "").size() == 3);
  CHECK(without_waiver(added, waiver_of("2222222222")) == first + last);
  CHECK(without_waiver(first + last, waiver_of("1111111111")) == "# Ours\n" + last);
  CHECK_THROWS(with_waiver("waiver = [{file = 'a', reason = 'b'}]", waiver_of("2222222222")));
}

}  // namespace gated::policy
