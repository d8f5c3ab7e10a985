#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "git/objects.hpp"

namespace gated::git {

// Serves many small reads with one process. Nothing is read until the first.
class ReadAhead {
 public:
  // The repository must outlive it.
  explicit ReadAhead(const Repository& repository) : repository_(repository) {}

  // It needs its size. Large objects, and those past a bound on the total, are not held.
  void expect(const Object& object);
  // As stream_objects, for any objects.
  void stream(const std::vector<std::string>& ids, const ObjectSink& sink);

 private:
  const Repository& repository_;
  std::vector<std::string> unread_;
  std::unordered_map<std::string, std::string> contents_;
  std::uint64_t bytes_ = 0;
};

}  // namespace gated::git
