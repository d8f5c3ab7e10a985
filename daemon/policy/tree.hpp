#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "git/objects.hpp"
#include "support/files.hpp"

namespace gated::policy {

inline constexpr std::size_t policy_file_limit = std::size_t{16} << 20;

// A repository's files, on disk or in a commit. Paths are relative, and no link is followed.
class Tree {
 public:
  struct File {
    std::string content;  // of a link, its target; cut just past policy_file_limit
    bool is_link = false;
  };

  virtual ~Tree() = default;
  virtual std::optional<File> read(const std::string& path) = 0;
  // The files and links at any depth of a folder; "" is the root.
  virtual std::vector<std::string> list(const std::string& folder) = 0;
  // Says which files will be read next, in case they are cheaper together.
  virtual void read_ahead(const std::vector<std::string>& /*paths*/) {}
};

class WorkingTree : public Tree {
 public:
  WorkingTree(fs::path root, Watch& watch) : root_(std::move(root)), watch_(watch) {}

  std::optional<File> read(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;

 private:
  bool is_real_folder(const fs::path& folder) const;

  fs::path root_;
  Watch& watch_;
};

// Throws Error `git_failed` if a partial clone lacks what is asked for.
class CommitTree : public Tree {
 public:
  CommitTree(const git::Repository& repository, const std::string& commit);

  std::optional<File> read(const std::string& path) override;
  std::vector<std::string> list(const std::string& folder) override;
  void read_ahead(const std::vector<std::string>& paths) override;

 private:
  const git::Repository& repository_;
  std::map<std::string, git::Object> objects_;
  std::map<std::string, std::string> contents_;
};

// The files at any depth of a folder, sorted and relative to it. Links to folders are not entered.
std::vector<std::string> files_below(const fs::path& folder, Watch& watch);

bool is_in_folder(std::string_view path, std::string_view folder);
bool passes_through_git_folder(const fs::path& path);

}  // namespace gated::policy
