#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gated::git {

struct OptionSpec {
  enum class Value { none, required, optional };

  std::string_view name;
  char letter = 0;
  Value value = Value::none;
};

// A git subcommand's arguments, read as git reads them: in any order, with bundled letters,
// abbreviated names and `--no-` forms.
class Options {
 public:
  Options(const std::vector<OptionSpec>& specs, const std::vector<std::string>& arguments);

  // Whether its last occurrence switches it on.
  bool has(std::string_view name) const;
  bool is_negated(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;
  std::optional<std::string> value(std::string_view name) const;

  const std::vector<std::string>& operands() const { return operands_; }
  bool asks_for_help() const { return help_; }
  bool has_unknown() const { return unknown_; }
  // Whether the argument at this index is the value of one of the options.
  bool is_value_of(std::size_t index, std::initializer_list<std::string_view> names) const;

 private:
  struct Occurrence {
    std::string_view name;
    bool negated = false;
    std::string value;
    std::size_t index = 0;
  };

  void read_long(const std::vector<OptionSpec>& specs, const std::vector<std::string>& arguments,
                 std::size_t& index);
  void read_letters(const std::vector<OptionSpec>& specs, const std::vector<std::string>& arguments,
                    std::size_t& index);
  const Occurrence* last(std::string_view name) const;

  std::vector<Occurrence> occurrences_;
  std::vector<std::string> operands_;
  bool help_ = false;
  bool unknown_ = false;
};

}  // namespace gated::git
