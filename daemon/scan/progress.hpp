#pragma once

#include <map>
#include <mutex>
#include <string>

namespace gated::scan {

// What long work is doing in each repository, for a person who waits. Safe across threads.
class Progress {
 public:
  // An empty text ends it.
  void show(const std::string& repo, const std::string& text) {
    const std::lock_guard lock(mutex_);
    if (text.empty()) {
      texts_.erase(repo);
    } else {
      texts_[repo] = text;
    }
  }

  std::string of(const std::string& repo) const {
    const std::lock_guard lock(mutex_);
    const auto found = texts_.find(repo);
    return found == texts_.end() ? "" : found->second;
  }

 private:
  mutable std::mutex mutex_;
  std::map<std::string, std::string> texts_;
};

}  // namespace gated::scan
