#include "ctl/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <future>
#include <utility>

#include "ctl/text_layout.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

bool is_capable_terminal(int fd) {
  const char* term = std::getenv("TERM");
  return ::isatty(fd) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

Screen screen_of(int fd) {
  constexpr std::size_t usual_width = 80;
  if (!is_capable_terminal(fd)) return {};
  const char* no_color = std::getenv("NO_COLOR");
  winsize size{};
  const bool has_size = ::ioctl(fd, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return {no_color == nullptr || *no_color == '\0', has_size ? size.ws_col : usual_width};
}

constexpr std::size_t column_gap = 2;

std::vector<std::size_t> column_widths(const std::vector<std::vector<Cell>>& rows,
                                       std::size_t screen_width) {
  std::vector<ColumnNeeds> columns;
  for (const std::vector<Cell>& row : rows) {
    columns.resize(std::max(columns.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) {
      columns[at].whole =
          std::max({columns[at].whole, columns_of(row[at].text), row[at].least_width});
      for (const std::string_view word : split(row[at].text, ' '))
        columns[at].word = std::max(columns[at].word, columns_of(word));
    }
  }
  if (columns.empty()) return {};
  const std::size_t gaps = column_gap * (columns.size() - 1);
  // A screen that is too narrow for any table breaks the lines itself.
  return fitted_widths(columns, screen_width > gaps ? screen_width - gaps : SIZE_MAX);
}

std::string row_text(const Screen& screen, const std::vector<Cell>& row,
                     const std::vector<std::size_t>& widths, Overflow overflow) {
  std::vector<std::vector<std::string>> cells;
  std::size_t height = 1;
  for (std::size_t at = 0; at < row.size(); ++at) {
    const bool is_cut = overflow == Overflow::shorten && at + 1 == widths.size();
    cells.push_back(
        wrapped(is_cut ? shortened(row[at].text, widths[at]) : row[at].text, widths[at]));
    height = std::max(height, cells.back().size());
  }
  std::string text;
  for (std::size_t line = 0; line < height; ++line) {
    std::size_t padding = 0;
    for (std::size_t at = 0; at < row.size(); ++at) {
      const std::string piece = line < cells[at].size() ? cells[at][line] : "";
      if (!piece.empty())
        text.append(std::exchange(padding, 0), ' ').append(styled(piece, row[at].style, screen));
      padding += widths[at] - std::min(widths[at], columns_of(piece)) + column_gap;
    }
    text += '\n';
  }
  return text;
}

}  // namespace

const Screen& output_screen() {
  static const Screen screen = screen_of(STDOUT_FILENO);
  return screen;
}

const Screen& error_screen() {
  static const Screen screen = screen_of(STDERR_FILENO);
  return screen;
}

std::string styled(std::string_view text, Style style, const Screen& screen) {
  if (!screen.colour || style == Style::plain) return printable(text);
  constexpr std::string_view codes[] = {"0",  "1",  "2",  "31",   "32",
                                        "33", "34", "36", "1;31", "1;33"};
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<int>(style)], printable(text));
}

void print_error(std::string_view message) {
  const Screen& screen = error_screen();
  std::string text = "gatectl: " + printable(message) + "\n";
  if (screen.width > 0) {
    text.clear();
    for (const std::string_view line : split(message, '\n')) {
      const Cell lead(text.empty() ? "gatectl:" : "", Style::bold_red);
      text += paragraph_text(screen, {lead, std::string(line)}, 2);
    }
  }
  std::fflush(stdout);
  std::fputs(text.c_str(), stderr);
}

void print_json(const json::value& value) {
  fmt::print("{}\n", to_pretty_json(value));
}

int print_result(const Arguments& arguments, const json::value& result,
                 const std::function<void(const json::value&)>& print_text) {
  arguments.has("--json") ? print_json(result) : print_text(result);
  return exit_ok;
}

std::string table_text(const Screen& screen, const std::vector<std::string>& headings,
                       const std::vector<std::vector<Cell>>& rows, Overflow overflow) {
  std::vector<std::vector<Cell>> lines(headings.empty() ? 0 : 1);
  for (const std::string& heading : headings) lines.front().emplace_back(heading, Style::bold);
  lines.insert(lines.end(), rows.begin(), rows.end());
  for (std::vector<Cell>& line : lines) {
    for (Cell& cell : line) cell.text = one_line(cell.text);
  }
  const std::vector<std::size_t> widths = column_widths(lines, screen.width);
  std::string text;
  for (const std::vector<Cell>& line : lines) text += row_text(screen, line, widths, overflow);
  return text;
}

void print_table(const std::vector<std::string>& headings,
                 const std::vector<std::vector<Cell>>& rows, Overflow overflow) {
  fmt::print("{}", table_text(output_screen(), headings, rows, overflow));
}

std::string paragraph_text(const Screen& screen, const std::vector<Cell>& pieces,
                           std::size_t indent) {
  std::string text;
  std::size_t column = 0;
  for (const Cell& piece : pieces) {
    const std::string words = one_line(piece.text);
    std::string run;  // what stands on one line in one style
    const auto end_run = [&] {
      if (!run.empty()) text += styled(std::exchange(run, {}), piece.style, screen);
    };
    for (const std::string_view word : split(words, ' ')) {
      const std::size_t width = columns_of(word);
      if (column > indent && screen.width > 0 && column + 1 + width > screen.width) {
        end_run();
        text.append("\n").append(indent, ' ');
        column = indent;
      } else if (column > 0) {
        (run.empty() ? text : run) += ' ';
        ++column;
      }
      run += word;
      column += width;
    }
    end_run();
  }
  return text + "\n";
}

void print_paragraph(const std::vector<Cell>& pieces, std::size_t indent) {
  fmt::print("{}", paragraph_text(output_screen(), pieces, indent));
}

void with_progress(std::string_view label, const std::function<void()>& work,
                   const std::function<std::string()>& news) {
  if (!is_capable_terminal(STDERR_FILENO)) return work();
  constexpr int ticks_per_second = 5;
  std::future<void> done = std::async(std::launch::async, work);
  const auto tick = std::chrono::milliseconds(1000 / ticks_per_second);
  int ticks = 0;
  std::string latest;
  while (done.wait_for(tick) != std::future_status::ready) {
    if (news && ticks % ticks_per_second == 1) latest = one_line(news());
    ++ticks;
    fmt::print(stderr, "\r{} {} ({} s)\x1b[K", "|/-\\"[ticks % 4], latest.empty() ? label : latest,
               ticks / ticks_per_second);
  }
  if (ticks > 0) fmt::print(stderr, "\r\x1b[K");
  done.get();
}

void with_logged_progress(std::string_view label, const std::function<void()>& work,
                          const std::function<std::string()>& news) {
  using std::chrono::seconds;
  if (is_capable_terminal(STDERR_FILENO)) return with_progress(label, work, news);
  std::future<void> done = std::async(std::launch::async, work);
  seconds taken{0};
  for (seconds pause{2}; done.wait_for(pause) != std::future_status::ready;
       pause = std::min(pause * 2, seconds(60))) {
    taken += pause;
    const std::string latest = one_line(news());
    fmt::print(stderr, "gatectl: {} ({} s)\n", latest.empty() ? label : latest, taken.count());
  }
  done.get();
}

bool has_terminal() {
  return ::isatty(STDIN_FILENO) != 0;
}

void require_terminal(std::string_view command) {
  if (has_terminal()) return;
  throw Error("needs_terminal", fmt::format("`gatectl {}` is for a person and needs a terminal; "
                                            "run it yourself in one",
                                            command));
}

}  // namespace gated::ctl
