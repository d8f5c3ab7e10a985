#include "scanners/semgrep/flow/portions.hpp"

#include <algorithm>
#include <span>

#include "scanners/semgrep/flow/gatherer.hpp"

namespace gated::scanners::flow {
namespace {

constexpr std::uint64_t most_portion_bytes = std::uint64_t{3} << 20;
constexpr std::size_t most_portion_files = 250;
// Where every file leads to all the others, halves are no help.
constexpr int most_halvings = 4;

class Portions {
 public:
  Portions(scan::Revision tree, std::string_view step, std::size_t files,
           const PortionSearch& search)
      : portion_(std::move(tree)), step_(step), files_(files), search_(search) {}

  void search(std::span<const git::TouchedFile> files, int halvings) {
    portion_.advance(step_, done_, files_);
    portion_.changes.assign(files.begin(), files.end());
    if (search_(portion_, files.size() == 1 || halvings == most_halvings)) {
      done_ += files.size();
      return;
    }
    search(files.first(files.size() / 2), halvings + 1);
    search(files.subspan(files.size() / 2), halvings + 1);
  }

 private:
  scan::Revision portion_;
  const std::string_view step_;
  const std::size_t files_;
  const PortionSearch& search_;
  std::size_t done_ = 0;
};

}  // namespace

void search_in_portions(const scan::Revision& tree, const std::vector<git::TouchedFile>& files,
                        std::string_view step, const PortionSearch& search) {
  Portions portions(tree, step, files.size(), search);
  for (std::span<const git::TouchedFile> rest = files; !rest.empty();) {
    std::size_t count = 0;
    for (std::uint64_t bytes = 0;
         count < std::min(rest.size(), most_portion_files) && bytes < most_portion_bytes; ++count)
      bytes += std::min(rest[count].tip.size, largest_file);
    portions.search(rest.first(count), 0);
    rest = rest.subspan(count);
  }
}

}  // namespace gated::scanners::flow
