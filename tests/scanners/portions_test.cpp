#include "scanners/semgrep/flow/portions.hpp"

#include "scan/scan_fixture.hpp"

namespace portions_test {

using namespace gated;
using testing::ScanFixture;

TEST_CASE_METHOD(ScanFixture, "each file of a tree is searched in one portion that is kept") {
  struct Row {
    std::size_t files;
    std::uint64_t size;
    std::size_t most_that_fit;
    std::vector<std::size_t> kept;
  };
  const Row row =
      GENERATE(Row{0, 10, 1000, {}}, Row{600, 10, 1000, {250, 250, 100}},
               Row{20, 1 << 30, 1000, {16, 4}}, Row{100, 10, 30, {25, 25, 25, 25}},
               Row{3, 10, 0, {1, 1, 1}}, Row{64, 10, 0, std::vector<std::size_t>(16, 4)});
  std::size_t done = 0;
  const scan::Revision tree{.repository = *repository,
                            .advance = [&](std::string_view, std::size_t told, std::size_t files) {
                              CHECK(told == done);
                              CHECK(files == row.files);
                            }};
  std::vector<git::TouchedFile> files;
  files.reserve(row.files);
  while (files.size() < row.files)
    files.push_back({{.path = std::to_string(files.size()), .size = row.size}});

  std::vector<std::size_t> kept;
  const auto search = [&](const scan::Revision& portion, bool is_last_try) {
    if (portion.changes.size() > row.most_that_fit && !is_last_try) return false;
    for (const git::TouchedFile& file : portion.changes)
      CHECK(file.tip.path == std::to_string(done++));
    kept.push_back(portion.changes.size());
    return true;
  };
  scanners::flow::search_in_portions(tree, files, "", search);
  CHECK(kept == row.kept);
}

}  // namespace portions_test
