#include "hosts/patch.hpp"

#include "support/text.hpp"

namespace gated::hosts {
namespace {

class PatchReader {
 public:
  explicit PatchReader(const std::filesystem::path& cwd) : cwd_(cwd) {}

  void read(std::string_view line) {
    // Inside an update, an indented marker is a line of context.
    const bool updating = !changes_.empty() && !changes_.back().content && !changes_.back().deletes;
    const std::string_view marker = updating ? line : trim(line);
    if (marker.starts_with("*** ")) {
      read_marker(marker.substr(4));
    } else if (updating) {
      read_hunk_line(line);
    } else if (!changes_.empty() && changes_.back().content && line.starts_with('+')) {
      changes_.back().content->append(line.substr(1)).append("\n");
    }
  }

  std::vector<FileChange> take() { return std::move(changes_); }

 private:
  void read_marker(std::string_view marker) {
    in_hunk_ = false;
    const std::size_t colon = marker.find(':');
    if (colon == std::string_view::npos) return;
    const std::string_view verb = marker.substr(0, colon);
    const auto path = (cwd_ / trim(marker.substr(colon + 1))).lexically_normal();
    if (verb == "Move to" && !changes_.empty()) changes_.back().deletes = true;
    if (verb == "Add File") changes_.push_back({.path = path, .content = ""});
    if (verb == "Delete File") changes_.push_back({.path = path, .deletes = true});
    if (verb == "Update File" || verb == "Move to") changes_.push_back({.path = path});
  }

  void read_hunk_line(std::string_view line) {
    if (line.starts_with("@@")) {
      in_hunk_ = false;
      return;
    }
    const char sign = line.empty() ? ' ' : line.front();
    if (sign != ' ' && sign != '+' && sign != '-') return;
    if (!in_hunk_) changes_.back().replacements.emplace_back();
    in_hunk_ = true;
    FileChange::Replacement& hunk = changes_.back().replacements.back();
    const std::string_view text = line.substr(line.empty() ? 0 : 1);
    if (sign != '+') hunk.old_text.append(text).append("\n");
    if (sign != '-') hunk.new_text.append(text).append("\n");
  }

  const std::filesystem::path& cwd_;
  std::vector<FileChange> changes_;
  bool in_hunk_ = false;
};

}  // namespace

std::vector<FileChange> parse_patch(std::string_view patch, const std::filesystem::path& cwd) {
  PatchReader reader(cwd);
  for (std::string_view line : split(patch, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    if (line.starts_with("*** End Patch")) break;
    reader.read(line);
  }
  return reader.take();
}

}  // namespace gated::hosts
