#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ctl/command.hpp"
#include "support/json.hpp"

namespace gated::ctl {

enum class Style { plain, bold, dim, red, green, yellow };

// Untrusted text, less its control characters; coloured if stdout is a terminal and NO_COLOR unset.
std::string styled(std::string_view text, Style style);

void print_json(const json::value& value);

// As JSON under --json, and otherwise with `print_text`. Returns exit_ok.
int print_result(const Arguments& arguments, const json::value& result,
                 const std::function<void(const json::value&)>& print_text);

struct Cell {
  Cell(std::string content, Style look = Style::plain) : text(std::move(content)), style(look) {}
  Cell(const char* content) : text(content) {}

  std::string text;
  Style style = Style::plain;
};

// Aligned columns, each cell on one line. An empty `headings` prints no heading row.
void print_table(const std::vector<std::string>& headings,
                 const std::vector<std::vector<Cell>>& rows);

// Shows a spinner and the time taken on stderr while `work` runs, if that is a terminal. Each
// second `news` is asked for another label, and may give none.
void with_progress(std::string_view label, const std::function<void()>& work,
                   const std::function<std::string()>& news = nullptr);

// The same, but if stderr is no terminal, as in CI, it gets a line now and then.
void with_logged_progress(std::string_view label, const std::function<void()>& work,
                          const std::function<std::string()>& news);

// Throws unless a person is at the terminal.
void require_terminal(std::string_view command);

}  // namespace gated::ctl
