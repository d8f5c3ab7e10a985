#pragma once

#include "shell/unknown_values.hpp"

// What a few programs print, which is what $( ) and `... | sh` get.
namespace gated::shell {

struct Stream {
  std::string text;
  bool incomplete = false;  // it holds more than `text`, or something else
  std::string_view source;  // what writes it, as written
};

std::string_view base_name(std::string_view path);

void print_echo(const Fields& words, Stream& output, Budget& budget);
// `format` is the index of the format among the words.
void print_formatted(const Fields& words, std::size_t format, Stream& output, Budget& budget);
// Whether it is `cat` or `tee`, passing on its input and nothing else.
bool copies_input(const Fields& words);

// A git command that prints `prefix` and then what a mark stands for.
struct GitQuery {
  std::string_view prefix;
  std::string_view mark;
  Fields folders;  // from -C
};
std::optional<GitQuery> git_query(const Fields& words);

}  // namespace gated::shell
