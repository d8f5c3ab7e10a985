#include "hosts/upload.hpp"

#include "common/upload_keys.hpp"
#include "hosts/payload.hpp"
#include "secrets/values.hpp"
#include "support/text.hpp"

namespace gated::hosts {
namespace {

std::optional<Upload::File> uploaded_file(const json::value& item, bool deletes) {
  Upload::File file{first_text(item, {"path", "file_path", "filePath"})};
  if (file.path.empty()) return std::nullopt;
  if (deletes || first_text(item, {"action", "operation"}) == "delete") return file;
  const json::value* content = first_of(item, upload_keys::content);
  if (content == nullptr || !content->is_string()) return std::nullopt;
  file.content = text_at(*content, "");
  if (text_at(item, "encoding") == "base64")
    file.content = decode_base64(replace_all(replace_all(*file.content, "\n", ""), "\r", ""));
  return file;
}

}  // namespace

std::optional<Upload> upload_in(std::string_view tool, const json::value& arguments) {
  // Antigravity has one tool for all servers.
  if (const json::value* inner = find_at(arguments, "Arguments")) {
    const auto unpacked = inner->is_string() ? parse_json(text_at(*inner, "")) : std::nullopt;
    return upload_in(text_at(arguments, "ToolName"), unpacked ? *unpacked : *inner);
  }
  const json::value* message = first_of(arguments, upload_keys::message);
  if (message == nullptr || first_of(arguments, upload_keys::repository) == nullptr)
    return std::nullopt;
  Upload upload{.repository = first_text(arguments, upload_keys::repository),
                .branch = first_text(arguments, {"branch", "branch_name", "branchName"}),
                .message = text_at(*message, "")};
  if (const std::string owner = text_at(arguments, "owner"); !owner.empty())
    upload.repository = owner + "/" + upload.repository;
  if (auto file = uploaded_file(arguments, contains(lowercase(tool), "delete")))
    upload.files.push_back(std::move(*file));
  for (const std::string_view list : upload_keys::file_list) {
    // Some clients pass a list on as the text that the model wrote.
    const std::optional<json::value> unpacked = parse_json(text_at(arguments, list));
    for (const json::value& item : unpacked ? array_at(*unpacked, "") : array_at(arguments, list)) {
      if (auto file = uploaded_file(item, false)) upload.files.push_back(std::move(*file));
    }
  }
  return upload.files.empty() ? std::nullopt : std::optional(std::move(upload));
}

}  // namespace gated::hosts
