#pragma once

#include <initializer_list>
#include <string_view>

// How MCP servers spell the arguments that mark a tool which commits files.
namespace gated::upload_keys {

using Keys = std::initializer_list<std::string_view>;

inline const Keys repository = {"repo", "repository", "project_id", "projectId"};
inline const Keys message = {"message", "commit_message", "commitMessage"};
inline const Keys file_list = {"files", "actions"};
inline const Keys content = {"content", "contents"};

}  // namespace gated::upload_keys
