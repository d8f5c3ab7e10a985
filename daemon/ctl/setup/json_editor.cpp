#include "ctl/setup/json_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/parse.hpp>
#include <boost/json/parser.hpp>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

constexpr std::string_view json_space = " \t\r\n";
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

std::size_t end_of_string(std::string_view text, std::size_t quote) {
  std::size_t at = quote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at + 1;
}

// Where the comment at `at` ends, or `at` if there is none or it is never closed.
std::size_t end_of_comment(std::string_view text, std::size_t at) {
  if (text.substr(at, 2) == "//") return std::min(text.find_first_of("\r\n", at), text.size());
  const std::size_t close = text.substr(at, 2) == "/*" ? text.find("*/", at + 2) : text.npos;
  return close == text.npos ? at : close + 2;
}

std::string with_comments_blanked(std::string text) {
  if (text.starts_with(byte_order_mark)) text.replace(0, 3, "   ");
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = end_of_comment(text, at);
    if (end == at) {
      at = text[at] == '"' ? end_of_string(text, at) : at + 1;
    } else {
      text.replace(at, end - at, end - at, ' ');
      at = end;
    }
  }
  return text;
}

// `line_start` is a line end and the value's indentation.
std::string indented_json(const json::value& value, std::string_view line_start,
                          std::string_view unit) {
  std::string out;
  const std::string pretty = to_pretty_json(value);
  for (const std::string_view line : split(pretty, '\n')) {
    const std::size_t spaces = line.find_first_not_of(' ');
    if (!out.empty()) out += line_start;
    for (std::size_t depth = 0; depth < spaces / 2; ++depth) out += unit;
    out += line.substr(spaces);
  }
  return out;
}

}  // namespace

JsonEditor::JsonEditor(EditedText& text, std::string name) : text_(text), name_(std::move(name)) {
  parse();
}

void JsonEditor::parse() {
  const std::string& text = text_.text();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF") ||
      contains(text, std::string_view("\0", 1))) {
    throw Error("bad_json", name_ + " is in UTF-16 or is not text. Save it as UTF-8.");
  }
  plain_ = with_comments_blanked(text);
  root_ = json::object();
  if (trim(plain_).empty()) return;

  json::parse_options options;
  options.allow_trailing_commas = true;
  options.allow_invalid_utf8 = true;
  options.max_depth = 256;
  json::parser parser({}, options);
  boost::system::error_code error;
  const std::size_t read = parser.write(plain_, error);
  if (error) {
    const auto line = 1 + std::count(text.begin(), text.begin() + static_cast<long>(read), '\n');
    throw Error("bad_json", fmt::format("{}:{}: not valid JSON ({}). Mend the file.", name_, line,
                                        error.message()));
  }
  root_ = parser.release();
  if (!root_.is_object()) throw Error("bad_json", name_ + " is not a JSON object. Mend the file.");
}

bool JsonEditor::has_byte_order_mark() const {
  return text_.text().starts_with(byte_order_mark);
}

bool JsonEditor::has_trailing_commas() const {
  return !trim(plain_).empty() && !parse_json(plain_);
}

bool JsonEditor::has_comments() const {
  const std::size_t start = has_byte_order_mark() ? 3 : 0;
  return plain_.substr(start) != text_.text().substr(start);
}

std::size_t JsonEditor::skip_space(std::size_t at) const {
  return plain_.find_first_not_of(json_space, at);
}

std::size_t JsonEditor::end_of_value(std::size_t at) const {
  if (plain_[at] == '"') return end_of_string(plain_, at);
  if (plain_[at] == '{' || plain_[at] == '[') return container_from(at).close + 1;
  return plain_.find_first_of(" \t\r\n,]}", at);
}

JsonEditor::Container JsonEditor::container_from(std::size_t open) const {
  Container container{.open = open};
  std::size_t at = skip_space(open + 1);
  while (plain_[at] != '}' && plain_[at] != ']') {
    Item item{.begin = at, .value = at};
    if (plain_[open] == '{') {
      const std::size_t key_end = end_of_string(plain_, at);
      item.key = text_at(parse_json(plain_.substr(at, key_end - at)).value_or(nullptr), "");
      item.value = skip_space(skip_space(key_end) + 1);
    }
    item.end = end_of_value(item.value);
    at = skip_space(item.end);
    if (plain_[at] == ',') at = skip_space(at + 1);
    container.items.push_back(std::move(item));
  }
  container.close = at;
  return container;
}

// Of two equal keys the last counts, as it does for the hosts.
std::size_t JsonEditor::index_in(const Container& container,
                                 const JsonPath::value_type& step) const {
  if (const std::size_t* index = std::get_if<std::size_t>(&step)) return *index;
  std::size_t index = container.items.size() - 1;
  while (container.items.at(index).key != std::get<std::string>(step)) --index;
  return index;
}

JsonEditor::Container JsonEditor::container_at(const JsonPath& path) const {
  Container container = container_from(skip_space(0));
  for (const auto& step : path) {
    container = container_from(container.items.at(index_in(container, step)).value);
  }
  return container;
}

std::string JsonEditor::indent_of_line(std::size_t at) const {
  const std::string& text = text_.text();
  const std::size_t start = text.rfind('\n', at) + 1;
  return text.substr(start, text.find_first_not_of(" \t", start) - start);
}

std::string JsonEditor::indent_unit() const {
  const Container top = container_at({});
  const std::string first = top.items.empty() ? "" : indent_of_line(top.items.front().begin);
  return first.size() > indent_of_line(top.open).size()
             ? first.substr(indent_of_line(top.open).size())
             : "  ";
}

void JsonEditor::add(const JsonPath& path, std::string_view key, const json::value& value) {
  const std::string line_end(text_.line_end());
  if (trim(plain_).empty()) {
    text_.append((has_comments() && !plain_.ends_with('\n') ? line_end : "") + "{}" + line_end);
    parse();
  }
  const std::string& text = text_.text();
  const Container container = container_at(path);
  const auto is_one_line = [&](const Container& c) { return text.find('\n', c.open) > c.close; };
  const Container top = container_at({});
  const bool compact =
      container.items.empty() ? !top.items.empty() && is_one_line(top) : is_one_line(container);
  const std::string outer = indent_of_line(container.open);
  std::string indent =
      container.items.empty() ? outer : indent_of_line(container.items.back().begin);
  if (container.items.empty()) indent += indent_unit();

  std::string item = key.empty() ? "" : to_json(json::string(key)) + (compact ? ":" : ": ");
  item += compact ? to_json(value) : indented_json(value, line_end + indent, indent_unit());
  if (!compact) item.insert(0, line_end + indent);
  if (!compact && is_one_line(container)) item += line_end + outer;

  // After any comment that follows the last item, which is about that item.
  const std::size_t last_end = container.items.empty() ? 0 : container.items.back().end;
  const bool trailing_comma = last_end != 0 && plain_[skip_space(last_end)] == ',';
  const std::size_t place = text.find_last_not_of(json_space, container.close - 1) + 1;
  text_.insert(place, trailing_comma ? item + "," : item);
  if (last_end != 0 && !trailing_comma) text_.insert(last_end, ",");
  parse();
}

void JsonEditor::remove(JsonPath path) {
  const JsonPath::value_type step = path.back();
  path.pop_back();
  const Container container = container_at(path);
  const std::size_t index = index_in(container, step);
  const Item& item = container.items.at(index);
  const std::string& text = text_.text();

  const std::size_t after = skip_space(item.end);
  const bool has_comma = plain_[after] == ',';
  if (has_comma) text_.replace(after, 1, "");
  // The line end after a comment stays, unless another takes its place.
  std::size_t begin = text.find_last_not_of(json_space, item.begin - 1) + 1;
  if (plain_[begin - 1] == ' ' && !contains("\r\n", text.substr(item.end, 1))) begin = item.begin;
  text_.replace(begin, item.end - begin, "");
  if (!has_comma && index > 0) text_.replace(skip_space(container.items[index - 1].end), 1, "");
  parse();

  const Container rest = container_at(path);
  const std::size_t inside = rest.close - rest.open - 1;
  if (inside > 0 && trim(std::string_view(text).substr(rest.open + 1, inside)).empty()) {
    text_.replace(rest.open + 1, inside, "");
    parse();
  }
}

}  // namespace gated::ctl
