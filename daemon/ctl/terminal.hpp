#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ctl/command.hpp"
#include "support/json.hpp"

namespace gated::ctl {

enum class Style { plain, bold, dim, red, green, yellow, blue, cyan, bold_red, bold_yellow };

// What an output can show. A pipe or a file has no colour and no width, so it gets each line whole.
struct Screen {
  bool colour = false;
  std::size_t width = 0;
};

const Screen& output_screen();
const Screen& error_screen();

// Untrusted text, less its control characters; coloured on a terminal, unless NO_COLOR is set.
std::string styled(std::string_view text, Style style, const Screen& screen = output_screen());

// On stderr, after the name of the program.
void print_error(std::string_view message);

void print_json(const json::value& value);

// As JSON under --json, and otherwise with `print_text`. Returns exit_ok.
int print_result(const Arguments& arguments, const json::value& result,
                 const std::function<void(const json::value&)>& print_text);

struct Cell {
  Cell(std::string content, Style look = Style::plain) : text(std::move(content)), style(look) {}
  Cell(const char* content) : text(content) {}

  std::string text;
  Style style = Style::plain;
  std::size_t least_width = 0;  // of its column
};

// What becomes of a last cell that a terminal has no room for. The other cells always wrap.
enum class Overflow { wrap, shorten };

// Aligned columns that fit the screen. An empty `headings` gives no heading row.
std::string table_text(const Screen& screen, const std::vector<std::string>& headings,
                       const std::vector<std::vector<Cell>>& rows,
                       Overflow overflow = Overflow::wrap);
void print_table(const std::vector<std::string>& headings,
                 const std::vector<std::vector<Cell>>& rows, Overflow overflow = Overflow::wrap);

// The pieces with a space between them, wrapped to the screen. Further lines are indented.
std::string paragraph_text(const Screen& screen, const std::vector<Cell>& pieces,
                           std::size_t indent = 0);
void print_paragraph(const std::vector<Cell>& pieces, std::size_t indent = 0);

// Shows a spinner and the time taken on stderr while `work` runs, if that is a terminal. Each
// second `news` is asked for another label, and may give none.
void with_progress(std::string_view label, const std::function<void()>& work,
                   const std::function<std::string()>& news = nullptr);

// The same, but if stderr is no terminal, as in CI, it gets a line now and then.
void with_logged_progress(std::string_view label, const std::function<void()>& work,
                          const std::function<std::string()>& news);

// Whether stdin is one, which is taken to mean a person.
bool has_terminal();
// Throws unless a person is at the terminal.
void require_terminal(std::string_view command);

}  // namespace gated::ctl
