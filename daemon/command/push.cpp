#include "command/push.hpp"

#include "git/objects.hpp"

namespace gated::command {

std::set<std::string> files_at_tips(const Push& push, const std::set<std::string>& paths) {
  std::set<std::string> tips;
  for (const git::Update& update : push.updates) tips.insert(update.id);
  std::vector<std::string> names;
  std::vector<const std::string*> asked;
  std::set<std::string> present;
  for (const std::string& path : paths) {
    // Git cannot be asked about these names, and to take a file for present is the safe side.
    if (path.find_first_of("\n\r") != path.npos || path.starts_with("../")) {
      present.insert(path);
      continue;
    }
    for (const std::string& tip : tips) {
      names.push_back(tip + ":" + path);
      asked.push_back(&path);
    }
  }
  const std::vector<git::ObjectHeader> headers = git::read_headers(push.repository, names);
  for (std::size_t index = 0; index < headers.size(); ++index) {
    if (headers[index].type == "blob") present.insert(*asked[index]);
  }
  return present;
}

}  // namespace gated::command
