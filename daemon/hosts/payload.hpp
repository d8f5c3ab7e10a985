#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "support/json.hpp"

namespace gated::hosts {

// Dotted paths that are spellings of one field.
using Spellings = std::initializer_list<std::string_view>;

// The first that is present and not null.
const json::value* first_of(const json::value& root, Spellings spellings);
// The first that is a text and not empty.
std::string first_text(const json::value& root, Spellings spellings);

// Every text in a tool's result, a line each.
std::string texts_in(const json::value* result, const json::value* more = nullptr);
// Applies `change` to those texts. Nothing if it changed none.
std::optional<json::value> with_texts_changed(
    const json::value* result, const std::function<std::string(std::string_view)>& change);

// A hook's input, and what was learnt from it that has no place in an Event.
struct Payload {
  json::value root;
  std::string_view flagged_event;  // --event
  std::string_view home;
  std::string call_id;  // differs between a call and its retry
  std::optional<std::string> problem;

  bool has(Spellings spellings) const { return first_of(root, spellings) != nullptr; }

  // For the fields that decide what is judged: a value of another type is a problem.
  std::string required_text(const json::value& object, Spellings spellings);
  void note_wrong_type(std::string_view field, std::string_view expected);

  // Makes a path, a `~/` path or a file URL absolute.
  std::filesystem::path locate(std::string_view path, const std::filesystem::path& base) const;
  // Moves `cwd` to the folder in that field, if there is one.
  void enter(const json::value& object, Spellings spellings, std::filesystem::path& cwd);
};

}  // namespace gated::hosts
