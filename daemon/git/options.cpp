#include "git/options.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace gated::git {
namespace {

const OptionSpec* find_long_option(const std::vector<OptionSpec>& specs, std::string_view name) {
  const OptionSpec* abbreviated = nullptr;
  int candidates = 0;
  for (const OptionSpec& spec : specs) {
    if (spec.name == name) return &spec;
    if (spec.name.starts_with(name)) {
      abbreviated = &spec;
      ++candidates;
    }
  }
  return candidates == 1 ? abbreviated : nullptr;
}

}  // namespace

Options::Options(const std::vector<OptionSpec>& specs, const std::vector<std::string>& arguments) {
  bool options_ended = false;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    const std::string& argument = arguments[index];
    if (options_ended || argument.size() < 2 || argument.front() != '-') {
      operands_.push_back(argument);
    } else if (argument == "--" || argument == "--end-of-options") {
      options_ended = true;
    } else if (argument == "-h" || argument == "--help") {
      help_ = true;
    } else if (argument[1] == '-') {
      read_long(specs, arguments, index);
    } else {
      read_letters(specs, arguments, index);
    }
  }
}

void Options::read_long(const std::vector<OptionSpec>& specs,
                        const std::vector<std::string>& arguments, std::size_t& index) {
  const std::string_view argument = std::string_view(arguments[index]).substr(2);
  const std::size_t equals = argument.find('=');
  std::string_view name = argument.substr(0, equals);
  const bool negated = name.starts_with("no-");
  if (negated) name.remove_prefix(3);
  const OptionSpec* spec = find_long_option(specs, name);
  if (spec == nullptr) {
    unknown_ = true;
    return;
  }
  std::string value;
  if (equals != argument.npos) {
    value = argument.substr(equals + 1);
  } else if (!negated && spec->value == OptionSpec::Value::required &&
             index + 1 < arguments.size()) {
    value = arguments[++index];
  }
  occurrences_.push_back({spec->name, negated, std::move(value), index});
}

void Options::read_letters(const std::vector<OptionSpec>& specs,
                           const std::vector<std::string>& arguments, std::size_t& index) {
  const std::string& letters = arguments[index];
  for (std::size_t at = 1; at < letters.size(); ++at) {
    const auto spec = std::ranges::find(specs, letters[at], &OptionSpec::letter);
    if (spec == specs.end()) {
      unknown_ = true;
    } else if (spec->value == OptionSpec::Value::none) {
      occurrences_.push_back({spec->name, false, "", index});
    } else {
      std::string value = letters.substr(at + 1);
      if (value.empty() && spec->value == OptionSpec::Value::required &&
          index + 1 < arguments.size()) {
        value = arguments[++index];
      }
      occurrences_.push_back({spec->name, false, std::move(value), index});
      return;
    }
  }
}

const Options::Occurrence* Options::last(std::string_view name) const {
  const auto found =
      std::find_if(occurrences_.rbegin(), occurrences_.rend(),
                   [&](const Occurrence& occurrence) { return occurrence.name == name; });
  return found == occurrences_.rend() ? nullptr : &*found;
}

bool Options::has(std::string_view name) const {
  const Occurrence* occurrence = last(name);
  return occurrence != nullptr && !occurrence->negated;
}

bool Options::is_negated(std::string_view name) const {
  const Occurrence* occurrence = last(name);
  return occurrence != nullptr && occurrence->negated;
}

std::vector<std::string> Options::values(std::string_view name) const {
  std::vector<std::string> found;
  for (const Occurrence& occurrence : occurrences_) {
    if (occurrence.name == name && !occurrence.negated) found.push_back(occurrence.value);
  }
  return found;
}

std::optional<std::string> Options::value(std::string_view name) const {
  return has(name) ? std::optional(last(name)->value) : std::nullopt;
}

bool Options::is_value_of(std::size_t index, std::initializer_list<std::string_view> names) const {
  return std::ranges::any_of(occurrences_, [&](const Occurrence& occurrence) {
    return occurrence.index == index && is_one_of(occurrence.name, names);
  });
}

}  // namespace gated::git
