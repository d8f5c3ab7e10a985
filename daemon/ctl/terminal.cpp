#include "ctl/terminal.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <future>

#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::ctl {
namespace {

bool is_capable_terminal(int fd) {
  const char* term = std::getenv("TERM");
  return ::isatty(fd) != 0 && (term == nullptr || std::string_view(term) != "dumb");
}

bool wants_colour() {
  const char* no_color = std::getenv("NO_COLOR");
  return is_capable_terminal(STDOUT_FILENO) && (no_color == nullptr || *no_color == '\0');
}

std::size_t columns_of(std::string_view text) {
  return static_cast<std::size_t>(
      std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

}  // namespace

std::string styled(std::string_view text, Style style) {
  static const bool colour = wants_colour();
  if (!colour || style == Style::plain) return printable(text);
  constexpr int codes[] = {0, 1, 2, 31, 32, 33};
  return fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<int>(style)], printable(text));
}

void print_json(const json::value& value) {
  fmt::print("{}\n", to_pretty_json(value));
}

int print_result(const Arguments& arguments, const json::value& result,
                 const std::function<void(const json::value&)>& print_text) {
  arguments.has("--json") ? print_json(result) : print_text(result);
  return exit_ok;
}

void print_table(const std::vector<std::string>& headings,
                 const std::vector<std::vector<Cell>>& rows) {
  std::vector<std::vector<Cell>> lines(headings.empty() ? 0 : 1);
  for (const std::string& heading : headings) lines.front().emplace_back(heading, Style::bold);
  lines.insert(lines.end(), rows.begin(), rows.end());
  std::vector<std::size_t> widths;
  for (std::vector<Cell>& line : lines) {
    widths.resize(std::max(widths.size(), line.size()));
    for (std::size_t column = 0; column < line.size(); ++column) {
      line[column].text = one_line(line[column].text);
      widths[column] = std::max(widths[column], columns_of(line[column].text));
    }
  }
  for (const std::vector<Cell>& line : lines) {
    std::string text;
    for (std::size_t column = 0; column < line.size(); ++column) {
      text += styled(line[column].text, line[column].style);
      text.append(widths[column] - columns_of(line[column].text) + 2, ' ');
    }
    fmt::print("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
  }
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

void require_terminal(std::string_view command) {
  if (::isatty(STDIN_FILENO) != 0) return;
  throw Error("needs_terminal", fmt::format("`gatectl {}` is for a person and needs a terminal; "
                                            "run it yourself in one",
                                            command));
}

}  // namespace gated::ctl
