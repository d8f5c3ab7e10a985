#include "hosts/payload.hpp"

#include "support/text.hpp"

namespace gated::hosts {
namespace {

// Value is json::value, const or not. Tags and encoded images are not text for the model.
template <typename Value, typename Visit>
void visit_texts(Value& value, const Visit& visit) {
  if (value.is_string()) {
    visit(value.get_string());
  } else if (value.is_array()) {
    for (auto& item : value.get_array()) visit_texts(item, visit);
  } else if (value.is_object()) {
    for (auto& member : value.get_object()) {
      if (is_one_of(member.key(), {"type", "base64", "inlineData"})) continue;
      visit_texts(member.value(), visit);
    }
  }
}

}  // namespace

const json::value* first_of(const json::value& root, Spellings spellings) {
  for (const std::string_view spelling : spellings) {
    const json::value* value = find_at(root, spelling);
    if (value != nullptr && !value->is_null()) return value;
  }
  return nullptr;
}

std::string first_text(const json::value& root, Spellings spellings) {
  for (const std::string_view spelling : spellings) {
    if (std::string text = text_at(root, spelling); !text.empty()) return text;
  }
  return {};
}

std::string texts_in(const json::value* result, const json::value* more) {
  const auto visit_both = [&](const auto& visit) {
    if (result != nullptr) visit_texts(*result, visit);
    if (more != nullptr) visit_texts(*more, visit);
  };
  std::size_t size = 0;
  visit_both([&](const json::string& text) { size += text.size() + 1; });
  std::string all;
  all.reserve(size);
  visit_both([&](const json::string& text) {
    if (!all.empty() && !text.empty()) all += '\n';
    all.append(text.data(), text.size());
  });
  return all;
}

std::optional<json::value> with_texts_changed(
    const json::value* result, const std::function<std::string(std::string_view)>& change) {
  if (result == nullptr || !change) return std::nullopt;
  json::value copy = *result;
  visit_texts(copy, [&](json::string& text) { text = change({text.data(), text.size()}); });
  if (copy == *result) return std::nullopt;
  return copy;
}

std::string Payload::required_text(const json::value& object, Spellings spellings) {
  const json::value* value = first_of(object, spellings);
  if (value != nullptr && !value->is_string()) note_wrong_type(*spellings.begin(), "a string");
  return first_text(object, spellings);
}

void Payload::note_wrong_type(std::string_view field, std::string_view expected) {
  if (problem) return;
  problem = "the payload's `" + std::string(field) + "` is not " + std::string(expected);
}

std::filesystem::path Payload::locate(std::string_view path,
                                      const std::filesystem::path& base) const {
  if (path.starts_with("file:///")) return percent_decoded(path.substr(7));
  if (!home.empty() && (path == "~" || path.starts_with("~/"))) {
    return std::string(home).append(path.substr(1));
  }
  return base / path;
}

void Payload::enter(const json::value& object, Spellings spellings, std::filesystem::path& cwd) {
  const std::string folder = required_text(object, spellings);
  if (!folder.empty() && folder != ".") cwd = locate(folder, cwd);
}

}  // namespace gated::hosts
