#include "scanners/semgrep/notebook.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/json/basic_parser_impl.hpp>
#include <utility>

#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

struct NotebookCell {
  struct Line {
    std::string text;
    int in_file = 0;
  };

  std::string type;
  std::vector<Line> lines;
};

// IPython's commands are not Python. One that stands for a statement or a value leaves another.
std::string as_python(std::string_view line) {
  static const LazyPattern command(
      R"((\s*)(?:%{1,2}[A-Za-z]|![^=]|\?|[\w.]+\?{1,2}\s*$|(?:pip3?|conda) install ))");
  static const LazyPattern captured(R"((\s*[\w, ]+=\s*)(?:!|%[A-Za-z]))");
  if (contains(line, R"(""")") || contains(line, "'''")) return std::string(line);
  if (const auto match = command.match_start(line)) return std::string(match->group) + "pass";
  if (const auto match = captured.match_start(line)) return std::string(match->group) + "None";
  return std::string(line);
}

// A first line such as `%%bash` hands the cell to another language.
bool holds_python(const NotebookCell& cell) {
  static const LazyPattern python_magic(
      R"(%%(?:time|timeit|capture|prun|debug|python3?|(?:write)?file .*\.py)\b)");
  const auto first = std::ranges::find_if(
      cell.lines, [](const NotebookCell::Line& line) { return !trim(line.text).empty(); });
  if (cell.type != "code" || first == cell.lines.end()) return false;
  return !first->text.starts_with("%%") || python_magic.match_start(first->text);
}

void add_cell(Excerpt& excerpt, const NotebookCell& cell) {
  if (!holds_python(cell)) return;
  bool continues_command = false;
  for (const NotebookCell::Line& line : cell.lines) {
    const std::string python = continues_command ? "" : as_python(line.text);
    continues_command = python != line.text && trim(line.text).ends_with('\\');
    excerpt.add_line(python, line.in_file);
  }
  // So that a marker at the end of one cell does not cover the start of the next.
  excerpt.add_line("", cell.lines.back().in_file);
}

// Boost.JSON's handler. Unlike a parsed document, it knows lines and holds no outputs.
class NotebookReader {
 public:
  static constexpr std::size_t max_object_size = -1;
  static constexpr std::size_t max_array_size = -1;
  static constexpr std::size_t max_key_size = -1;
  static constexpr std::size_t max_string_size = -1;

  int line = 0;  // that is being parsed
  Excerpt excerpt{.ending = ".py"};
  std::string language;
  bool has_cells = false;

  using Fault = boost::system::error_code;
  using Text = boost::json::string_view;

  bool on_object_begin(Fault&) {
    keys_.emplace_back();
    return true;
  }
  bool on_object_end(std::size_t, Fault&) {
    keys_.pop_back();
    if (is_at({"cells"})) add_cell(excerpt, std::exchange(cell_, {}));
    return true;
  }
  bool on_key_part(Text part, std::size_t, Fault&) {
    key_.append(part.data(), part.size());
    return true;
  }
  bool on_key(Text part, std::size_t size, Fault& fault) {
    on_key_part(part, size, fault);
    keys_.back() = std::exchange(key_, {});
    return true;
  }
  bool on_array_begin(Fault&) {
    has_cells = has_cells || is_at({"cells"});
    return true;
  }
  bool on_string_part(Text part, std::size_t, Fault&) {
    const std::string_view text(part.data(), part.size());
    if (is_at({"cells", "source"})) add_source(text);
    if (is_at({"cells", "cell_type"})) cell_.type += text;
    if (is_at({"metadata", "kernelspec", "language"}) ||
        is_at({"metadata", "language_info", "name"})) {
      language += text;
    }
    return true;
  }
  bool on_string(Text part, std::size_t size, Fault& fault) {
    return on_string_part(part, size, fault);
  }

  static bool on_document_begin(Fault&) { return true; }
  static bool on_document_end(Fault&) { return true; }
  static bool on_array_end(std::size_t, Fault&) { return true; }
  static bool on_number_part(Text, Fault&) { return true; }
  static bool on_int64(std::int64_t, Text, Fault&) { return true; }
  static bool on_uint64(std::uint64_t, Text, Fault&) { return true; }
  static bool on_double(double, Text, Fault&) { return true; }
  static bool on_bool(bool, Fault&) { return true; }
  static bool on_null(Fault&) { return true; }
  static bool on_comment_part(Text, Fault&) { return true; }
  static bool on_comment(Text, Fault&) { return true; }

 private:
  bool is_at(std::initializer_list<std::string_view> keys) const {
    return std::ranges::equal(keys_, keys);
  }

  // A cell's source is one text or a list of texts, which may be cut anywhere.
  void add_source(std::string_view text) {
    for (const char c : text) {
      if (cell_.lines.empty() || line_is_over_) cell_.lines.push_back({"", line});
      line_is_over_ = c == '\n';
      if (!line_is_over_) cell_.lines.back().text += c;
    }
  }

  std::vector<std::string> keys_;  // one for each open object
  std::string key_;
  NotebookCell cell_;
  bool line_is_over_ = false;
};

}  // namespace

bool is_notebook(std::string_view path) {
  return lowercase(path).ends_with(".ipynb");
}

Excerpt notebook_code(std::string_view text) {
  if (trim(text).empty()) return {};  // as editors create it
  boost::json::parse_options options;
  options.max_depth = 256;
  options.allow_invalid_utf8 = true;
  boost::json::basic_parser<NotebookReader> parser(options);
  NotebookReader& reader = parser.handler();
  boost::system::error_code fault;
  do {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size()) + 1);
    text.remove_prefix(line.size());
    ++reader.line;
    const std::size_t read = parser.write_some(!text.empty(), line.data(), line.size(), fault);
    if (!fault && parser.done() && !(trim(line.substr(read)).empty() && trim(text).empty())) {
      fault = boost::json::error::extra_data;
    }
  } while (!fault && !parser.done() && !text.empty());

  if (!reader.language.empty() && !contains(lowercase(reader.language), "python")) return {};
  if (fault) {
    reader.excerpt.problem = fmt::format("the notebook is not valid JSON at line {}", reader.line);
  } else if (!reader.has_cells) {
    reader.excerpt.problem = "the notebook has no list of cells";
  }
  return std::move(reader.excerpt);
}

}  // namespace gated::scanners
