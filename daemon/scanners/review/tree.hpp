#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "scan/change.hpp"

namespace gated::scanners::review {

inline constexpr std::uint64_t largest_file = std::uint64_t{1} << 20;

bool is_binary(std::string_view text);

// As UTF-8 with plain line ends, and with its secrets masked. Nothing if it is not text.
std::optional<std::string> masked_text(std::string_view bytes, const std::string& path,
                                       const std::set<int>& secret_lines);

// A path as a prompt gives it.
std::string shown_path(const std::string& path);

// The part of a pushed commit that a reviewer may see. It reads nothing until it is asked.
class PushedTree {
 public:
  // The repository and `withheld` must outlive it.
  PushedTree(const git::Repository& repository, std::string commit, const scan::Withheld& withheld,
             fs::path scratch)
      : repository_(repository),
        commit_(std::move(commit)),
        withheld_(withheld),
        scratch_(std::move(scratch)) {}

  const git::Repository& repository() const { return repository_; }
  const std::string& commit() const { return commit_; }

  bool is_exempt(const std::string& path) const { return withheld_.is_exempt(path); }
  // By path.
  const std::map<std::string, git::Object>& files();
  // Empty if there is no such file.
  std::string blob_at(const std::string& path);
  // The file that a reviewer means, who may start from the root of the snapshot or of the disk.
  const git::Object* file_named(const std::string& name);

  // Of any blob of the repository; see masked_text.
  std::optional<std::string> text_of(const git::Object& file);
  // Ahead of `text_of`, so that the secret scanners start once for all of them.
  void look_for_secrets(std::vector<git::Object> files);

  // A folder of its own, for the run of a reviewer.
  const fs::path& work_folder();
  // A copy of the files that are text, in a folder that is no repository.
  const fs::path& snapshot();

 private:
  const git::Repository& repository_;
  const std::string commit_;
  const scan::Withheld& withheld_;
  const fs::path scratch_;
  std::optional<std::map<std::string, git::Object>> files_;
  std::map<std::string, std::set<int>> secret_lines_;  // by blob
  std::optional<ScratchFolder> folder_;
  fs::path snapshot_;
};

}  // namespace gated::scanners::review
