#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "git/repository.hpp"

namespace gated::git {

inline constexpr unsigned file_mode = 0100644;
inline constexpr unsigned executable_mode = 0100755;
inline constexpr unsigned link_mode = 0120000;
inline constexpr unsigned submodule_mode = 0160000;

// A mode of 0 stands for a path that is absent.
constexpr bool is_blob_mode(unsigned mode) {
  return mode != 0 && mode != submodule_mode;
}
constexpr bool is_file_mode(unsigned mode) {
  return is_blob_mode(mode) && mode != link_mode;
}

// Something to scan: one version of a file, or a commit or tag object for the sake of its message.
struct Object {
  std::string id;
  std::string path;  // empty for a message
  unsigned mode = file_mode;
  std::uint64_t size = 0;
  std::string commit;  // a commit that holds it, if any

  bool is_message() const { return path.empty(); }
};

std::vector<std::string> ids_of(const std::vector<Object>& objects);

struct ObjectHeader {
  std::string id;
  std::string type;  // blob, tree, commit or tag; empty if the repository lacks the object
  std::uint64_t size = 0;
};

// One header for each name, in order. A name is an id or a revision, on one line.
std::vector<ObjectHeader> read_headers(const Repository& repository,
                                       const std::vector<std::string>& names);

// Passes each object's bytes on in order, a piece at a time, without holding any whole. `last`
// comes once for each, even an empty one. Throws if one is missing. An id may also be one of LFS
// content.
using ObjectSink = std::function<void(std::size_t index, std::string_view piece, bool last)>;
void stream_objects(const Repository& repository, const std::vector<std::string>& ids,
                    const ObjectSink& sink);

// At least the first `limit` bytes. Throws if it is missing.
std::string read_object(const Repository& repository, const std::string& id, std::size_t limit);

// The files, links and submodules at any depth of a commit, or of `paths` in it.
std::vector<Object> list_tree(const Repository& repository, const std::string& commit,
                              const std::vector<std::string>& paths = {});
// The same less the submodules. Neither fills in sizes.
std::vector<Object> list_files(const Repository& repository, const std::string& commit,
                               const std::vector<std::string>& paths = {});

// For each word, the sorted paths of a commit's files that hold it whole. Only files with
// these endings are read. Nothing if there are too many matches, or git cannot tell.
std::optional<std::map<std::string, std::vector<std::string>>> find_words(
    const Repository& repository, const std::string& commit, const std::set<std::string>& words,
    const std::vector<std::string>& endings);

// Fills in the sizes, and takes out and returns the objects that the repository lacks.
std::vector<Object> measure(const Repository& repository, std::vector<Object>& objects);

// The same for several lists, which share their objects and, where it can be helped, one process.
class Sizes {
 public:
  explicit Sizes(const Repository& repository) : repository_(repository) {}

  // Has these asked about with the next list.
  void expect(const std::vector<Object>& objects);
  std::vector<Object> measure(std::vector<Object>& objects);

 private:
  const Repository& repository_;
  std::unordered_map<std::string, std::optional<std::uint64_t>> known_;  // none if it is absent
  std::vector<std::string> unasked_;
};

}  // namespace gated::git
