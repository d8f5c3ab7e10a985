#include <algorithm>

#include "shell/braces.hpp"
#include "shell/evaluator.hpp"
#include "shell/parser.hpp"
#include "support/text.hpp"

namespace gated::shell {
namespace {

std::string_view subscript_of(const Part& part) {
  const Parts& subscript = part.expansion->subscript;
  if (subscript.empty()) return {};
  return subscript.size() == 1 && subscript[0].kind == Part::Kind::text ? subscript[0].text : "?";
}

// Whether it is `$@` or `${name[@]}`, or else with `*`.
bool takes_all_with(const Part& part, std::string_view sign) {
  return part.text == sign || subscript_of(part) == sign;
}

// The item at `index`, or none if there are too few. Not known behind one that may be several.
std::optional<Fields> item_at(const std::optional<Fields>& values,
                              std::optional<std::int64_t> index) {
  if (!values || !index || *index < 0) return std::nullopt;
  for (std::size_t i = 0; i < values->size(); ++i) {
    const Field& value = (*values)[i];
    if (value.may_be_several()) return std::nullopt;
    if (i == static_cast<std::size_t>(*index)) return Fields{value};
  }
  return Fields{};
}

}  // namespace

void Evaluator::expand_word(const RawWord& word, Fields& fields) {
  FieldBuilder builder(fields, budget_, true);
  if (!may_have_braces(word.parts)) return expand_parts(word.parts, builder);
  for (const Parts& parts : brace_words(word)) {
    expand_parts(parts, builder);
    builder.end_field();
  }
}

// Too many to list are one word that is not known.
std::vector<Parts> Evaluator::brace_words(const RawWord& word) {
  if (!may_have_braces(word.parts)) return {word.parts};
  if (auto words = expand_braces(word.parts, arena_, budget_)) return std::move(*words);
  expand_text(word.parts);
  return {{{Part::Kind::text, false, arena_.keep(unknowns_.unknown(word.source))}}};
}

Fields Evaluator::expand_words(const std::vector<RawWord>& words) {
  Fields fields;
  for (const RawWord& word : words) expand_word(word, fields);
  return fields;
}

std::string Evaluator::expand_text(const Parts& parts) {
  Fields fields;
  FieldBuilder builder(fields, budget_, false);
  expand_parts(parts, builder);
  return fields.empty() ? "" : std::move(fields[0].text);
}

std::string Evaluator::expand_embedded(std::string_view text) {
  const Budget::Level level(budget_);
  Parts parts;
  try {
    Parser(text, arena_, budget_).read_expansions(parts);
  } catch (const BadSyntax&) {
    // Bash runs the substitutions before the mistake, and then fails that one command.
    expand_text(parts);
    return unknowns_.unknown(text);
  }
  return expand_text(parts);
}

void Evaluator::expand_parts(const Parts& parts, FieldBuilder& fields, bool splits_text) {
  bool may_be_home = true;
  for (const Part& part : parts) {
    budget_.spend(1);
    if (part.kind == Part::Kind::text && part.quoted) {
      fields.add_quoted(part.text);
    } else if (part.kind == Part::Kind::text) {
      const std::string_view text =
          may_be_home ? expand_tilde(part.text, &part == &parts.back(), fields) : part.text;
      splits_text ? add_expanded(part, text, fields) : fields.add_bare(text);
    } else if (part.kind == Part::Kind::parameter) {
      expand_parameter(part, fields);
    } else if (part.kind == Part::Kind::process) {
      fields.add_quoted(substitute_process(part));
    } else if (part.kind == Part::Kind::arithmetic) {
      forget_assigned_in(expand_embedded(part.text));
      fields.add_quoted(unknowns_.unknown(part.expansion->source));
    } else if (part.kind == Part::Kind::array) {
      expand_words(part.expansion->elements);
      add_unknown(part, fields);
    } else {
      add_expanded(part, substitute_command(part), fields);
    }
    may_be_home = false;
  }
}

// Expands a tilde at the start of `text`, or after its `name=`. Returns what is left.
std::string_view Evaluator::expand_tilde(std::string_view text, bool ends_word,
                                         FieldBuilder& fields) {
  const std::size_t name = leading_name(text).size();
  const std::size_t tilde = name > 0 && text.substr(name).starts_with('=') ? name + 1 : 0;
  if (!text.substr(tilde).starts_with('~')) return text;
  const std::size_t end = std::min(text.find_first_of("/:", tilde), text.size());
  if (end == text.size() && !ends_word) return text;
  const std::string_view prefix = text.substr(tilde, end - tilde);
  const std::optional<std::string> folder = look_up_text(prefix == "~"    ? "HOME"
                                                         : prefix == "~+" ? "PWD"
                                                         : prefix == "~-" ? "OLDPWD"
                                                                          : "");
  fields.add_bare(text.substr(0, tilde));
  fields.add_quoted(folder ? *folder : unknowns_.unknown(prefix));
  return text.substr(end);
}

void Evaluator::expand_parameter(const Part& part, FieldBuilder& fields) {
  const Budget::Level level(budget_);
  const std::string_view operation = part.expansion->operation;
  const std::optional<Fields> values = parameter_values(part);
  if (values && operation.empty()) return add_values(part, *values, fields);
  if (values && values->size() <= 1 && operation.find_first_of("#%") != std::string_view::npos) {
    const Parts& operand = part.expansion->operand;
    const std::string pattern = expand_text(operand);
    const bool quotes_a_star =
        contains(pattern, "*") &&
        std::ranges::any_of(operand, [](const Part& each) { return each.quoted; });
    const auto text = trimmed(joined(*values), operation, pattern);
    if (text && !quotes_a_star && values->size() == 1 && !values->front().glob) {
      return add_expanded(part, *text, fields);
    }
    return add_unknown(part, fields);
  }
  if (values && operation.find_first_of("-=+?") != std::string_view::npos) {
    // A mark is empty when HEAD is detached, so it decides nothing here.
    const std::string text = joined(*values);
    if (is_literal(text) || operation.ends_with('?')) return expand_default(part, *values, fields);
  }
  if (!part.expansion->operand.empty()) {
    run_perhaps([&] {
      const std::string operand = expand_text(part.expansion->operand);
      if (operation == "*") forget_assigned_in(operand);
      return Failure{};
    });
  }
  if (operation.ends_with('=')) set_variable(part.text, std::nullopt);
  add_unknown(part, fields);
}

void Evaluator::expand_default(const Part& part, const Fields& values, FieldBuilder& fields) {
  const std::string_view operation = part.expansion->operation;
  const bool is_set = !values.empty() && (operation[0] != ':' || !joined(values).empty());
  if (part.quoted) fields.add_quoted("");
  if (operation.ends_with('+') ? is_set : !is_set) {
    if (!operation.ends_with('=')) return expand_parts(part.expansion->operand, fields, true);
    const std::string value = expand_text(part.expansion->operand);
    set_variable(part.text, Fields{{value}});
    add_expanded(part, value, fields);
  } else if (!operation.ends_with('+')) {
    add_values(part, values, fields);
  }
}

std::optional<Fields> Evaluator::parameter_values(const Part& part) {
  const std::string_view name = part.text;
  const Arguments& arguments = *state_.arguments;
  if (!leading_name(name).empty()) {
    const std::string_view subscript = subscript_of(part);
    if (subscript == "@" || subscript == "*") return look_up(name);
    const std::string index = subscript.empty() ? "0" : expand_text(part.expansion->subscript);
    return item_at(look_up(name), parse_integer(index));
  }
  budget_.spend(arguments.weight());
  if (name == "@" || name == "*") return arguments.values;
  if (name == "0") return arguments.name ? std::optional(Fields{*arguments.name}) : std::nullopt;
  const std::optional<std::int64_t> position = parse_integer(name);
  return position ? item_at(arguments.values, *position - 1) : std::nullopt;
}

void Evaluator::add_values(const Part& part, const Fields& values, FieldBuilder& fields) {
  const bool separate = fields.splitting() && (!part.quoted || takes_all_with(part, "@"));
  if (!separate) {
    const bool has_glob = std::ranges::any_of(values, [](const Field& each) { return each.glob; });
    const bool joins_by_ifs = values.size() > 1 && takes_all_with(part, "*");
    if (has_glob || (joins_by_ifs && !look_up_text("IFS").value_or("").starts_with(' '))) {
      return add_unknown(part, fields);
    }
    const std::string text = joined(values);
    const UnknownValue* unknown = unknowns_.only(text);
    const bool says_nothing =
        unknown && !unknown->origin && unknown->program.empty() && !unknown->script;
    return says_nothing ? add_unknown(part, fields) : fields.add_quoted(text);
  }
  for (const Field& value : values) {
    if (&value != values.data()) fields.end_field();
    const UnknownValue* unknown = values.size() == 1 ? unknowns_.only(value.text) : nullptr;
    if (part.quoted) {
      fields.add_field(value);
    } else if (unknown && !unknown->origin && unknown->program.empty()) {
      add_unknown(part, fields);
    } else {
      add_expanded(part, value.text, fields);
    }
  }
}

void Evaluator::add_expanded(const Part& part, std::string_view text, FieldBuilder& fields) {
  if (part.quoted || !fields.splitting()) return fields.add_quoted(text);
  const std::optional<Fields> values = look_up("IFS");
  const std::string separators = !values ? "" : values->empty() ? " \t\n" : values->front().text;
  std::string blanks;
  bool splits_otherwise = !values || !is_literal(separators);
  budget_.spend(text.size() * separators.size());
  for (const char c : separators) {
    if (c == ' ' || c == '\t' || c == '\n') {
      blanks += c;
    } else if (!is_literal(text) || text.find(c) != std::string_view::npos) {
      splits_otherwise = true;
    }
  }
  if (!splits_otherwise) return fields.add_split(text, blanks);
  fields.add_bare(unknowns_.unknown(part.expansion ? part.expansion->source : text));
}

void Evaluator::add_unknown(const Part& part, FieldBuilder& fields) {
  const std::string_view source = part.expansion->source;
  // "$@", "${list[@]:1}" and "${!prefix@}" are several words even in quotes.
  const bool is_list = part.kind == Part::Kind::parameter && part.text != "#" &&
                       source.find('@') != std::string_view::npos &&
                       (takes_all_with(part, "@") || part.text == "!");
  const std::string unknown = unknowns_.unknown(source);
  part.quoted && !is_list ? fields.add_quoted(unknown) : fields.add_bare(unknown);
}

Stream Evaluator::capture(const Part& part) {
  const Budget::Level level(budget_);
  Stream stream{.source = part.expansion->source};
  const Scoped output(output_, &stream);
  const bool is_written = stream.source.starts_with('>');
  const Scoped destination(
      destination_, is_written ? destination_ : Destination{SimpleCommand::Output::captured});
  const Scoped chain(chain_, new_chain());
  run_in_subshell([&] {
    return part.kind == Part::Kind::backticks ? run_code(part.text)
                                              : run_list(part.expansion->body);
  });
  return stream;
}

std::string Evaluator::substitute_command(const Part& part) {
  Stream stream = capture(part);
  if (stream.incomplete) return unknowns_.unknown(stream.source);
  std::erase(stream.text, '\0');
  stream.text.erase(stream.text.find_last_not_of('\n') + 1);
  const UnknownValue* unknown = unknowns_.only(stream.text);
  if (unknown == nullptr || unknown->program.empty()) return std::move(stream.text);
  std::string program = unknown->program;
  return unknowns_.add({.shown = unknowns_.show(stream.source), .program = std::move(program)});
}

std::string Evaluator::substitute_process(const Part& part) {
  const std::size_t first = builder_.size();
  const bool is_read = part.expansion->source.starts_with('<');
  const Stream written{.incomplete = true, .source = part.expansion->source};
  const Scoped input(input_, is_read ? input_ : &written);
  const Stream stream = capture(part);
  builder_.mark_overlapping(first, is_read ? builder_.size() : ScriptBuilder::until_the_end);
  if (!is_read && output_ != nullptr) output_->incomplete = true;
  return unknowns_.add({.shown = unknowns_.show(stream.source), .script = text_of(stream)});
}

std::string Evaluator::text_of(const Stream& stream) {
  budget_.spend(stream.text.size());
  if (!stream.incomplete) return stream.text;
  const bool ends_line = stream.text.empty() || stream.text.ends_with('\n');
  return stream.text + (ends_line ? "" : "\n") + unknowns_.unknown(stream.source);
}

}  // namespace gated::shell
