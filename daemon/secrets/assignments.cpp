// Values that are told by the name before them, in any language or settings format.
#include <algorithm>

#include "secrets/formats.hpp"
#include "secrets/literals.hpp"
#include "secrets/roles.hpp"
#include "secrets/values.hpp"
#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated {
namespace {

constexpr std::size_t longest_name = 64;
constexpr std::size_t longest_value = 4096;

struct Assignment {
  enum class Form {
    tight,     // name=value
    spaced,    // name = value, name := value, name => value
    colon,     // name: value
    markup,    // <name>value</name>
    argument,  // name("value"), ("name", "value"), key="name" value="value"
    option,    // --name value
  };

  std::string_view name;
  Form form = Form::tight;
  std::string_view value;
  bool quoted = false;
};

bool is_name_char(char c) {
  return is_token_char(c) || c == '.';
}

bool is_quote_char(char c) {
  return c == '"' || c == '\'' || c == '`';
}

bool is_name_closer(char c) {
  return is_quote_char(c) || c == '\\' || c == ']';
}

bool is_operator_char(char c) {
  return c == '=' || c == ':' || c == '>';
}

bool is_bare_value_char(char c) {
  return is_visible_char(c) && !is_quote_char(c) &&
         std::string_view(",;&)<>]}\\").find(c) == std::string_view::npos;
}

std::size_t skip_blanks(const SecretSearch& search, std::size_t at) {
  return at + search.run(at, is_ascii_blank, 40).size();
}

// Passes the type in `name: string = value`.
std::size_t skip_type(const SecretSearch& search, std::size_t at) {
  const std::size_t end = at + search.run(at, is_ascii_letter, 12).size();
  return end > at && search.text.substr(end).starts_with(" = ") ? end + 3 : at;
}

// Sets the form and returns where the value starts, or 0 if no value follows the name.
std::size_t read_separator(const SecretSearch& search, Assignment& found) {
  using Form = Assignment::Form;
  const std::size_t name_end = search.offset_of(found.name) + found.name.size();
  const std::size_t closed = name_end + search.run(name_end, is_name_closer, 3).size();
  const std::size_t at = skip_blanks(search, closed);
  const std::string_view sign = search.run(at, is_operator_char, 3);
  const std::size_t next = skip_blanks(search, at + std::max<std::size_t>(sign.size(), 1));
  const auto as = [&](Form form, std::size_t value_at) {
    found.form = form;
    return value_at;
  };
  if (sign == "=" && next == name_end + 1) return as(Form::tight, next);
  if (is_one_of(sign, {"=", ":=", "=>", "==", "==="})) return as(Form::spaced, next);
  if (sign == ":") return as(Form::colon, skip_type(search, next));
  if (sign == ">") return at == name_end ? as(Form::markup, next) : 0;
  if (search.text.substr(at).starts_with("value=\"")) return as(Form::argument, at + 6);
  const bool call =
      search.at(name_end) == '(' || (search.at(at) == ',' && closed > name_end &&
                                     contains(search.before(search.offset_of(found.name), 3), "("));
  if (call) return is_quote_char(search.at(next)) ? as(Form::argument, next) : 0;
  const bool option = found.name.starts_with("--") && at == name_end + 1 && search.at(at) != '-';
  return option ? as(Form::option, at) : 0;
}

std::string_view read_quoted(const SecretSearch& search, std::size_t at, std::string_view quote) {
  std::size_t end = at;
  while (end - at < longest_value && is_line_char(search.at(end)) &&
         !search.text.substr(end).starts_with(quote)) {
    end += search.at(end) == '\\' && is_line_char(search.at(end + 1)) ? 2 : 1;
  }
  return search.text.substr(at, end - at);
}

// Whether the name starts a line of settings, after whatever `cat -n`, grep or diff put first.
bool starts_setting(const SecretSearch& search, std::string_view name) {
  static const LazyPattern margin(
      R"((?:\xEF\xBB\xBF| *\d+(?:\t|\xE2\x86\x92|[:|] ?)|[^\s:]+:(?:\d+:)?|[+<>] ?)?)"
      R"((?:\s*(?:export|declare -x|set|ENV|-) +)?$)");
  const std::string_view before = search.before(search.offset_of(name), 200);
  return margin.match_start(before.substr(before.rfind('\n') + 1)).has_value();
}

bool is_variable_name(std::string_view name) {
  return std::ranges::none_of(name, is_ascii_lower);
}

// NAME=value as `env` prints it and as a shell takes it.
bool is_environment_line(const SecretSearch& search, const Assignment& found) {
  if (found.form != Assignment::Form::tight) return false;
  const std::string_view before = search.before(search.offset_of(found.name), 1);
  const bool apart = before.empty() || is_ascii_space(before[0]);
  return (apart && is_variable_name(found.name)) || starts_setting(search, found.name);
}

bool is_in_connection_string(const SecretSearch& search, const Assignment& found) {
  if (found.form != Assignment::Form::tight) return false;
  const std::string_view before = search.before(search.offset_of(found.name), 200);
  if (!before.ends_with('?') && !before.ends_with('&') && !before.ends_with(';') &&
      !before.ends_with("; ")) {
    return false;
  }
  const std::string line = lowercase(before.substr(before.rfind('\n') + 1));
  return contains(line, "://") || contains(line, "server=") || contains(line, "data source=") ||
         contains(line, "host=");
}

bool is_local_connection(const SecretSearch& search, const Assignment& found) {
  static const LazyPattern local(
      R"((?is).*(?:server=|source=|host=|://)(?:localhost|127\.0\.0\.1)[:,;/][^\n"']*$)");
  return local.match_start(search.before(search.offset_of(found.name), 200)).has_value();
}

std::string_view read_bare(const SecretSearch& search, const Assignment& found, std::size_t at) {
  if (found.form == Assignment::Form::markup) {
    const std::string_view rest = search.text.substr(at, 256);
    const std::size_t end = rest.find('<');
    const bool closed = end != std::string_view::npos && rest.substr(end).starts_with("</");
    return closed ? trim(rest.substr(0, end)) : std::string_view();
  }
  if (search.text.substr(at).starts_with("# ")) return {};
  const std::string_view word = search.run(at, is_bare_value_char, longest_value);
  const bool settings = search.file.kind == FileTraits::Kind::settings;
  if (!is_line_char(search.at(at + word.size())) || (!settings && search.scans()) ||
      is_in_connection_string(search, found)) {
    return word;
  }
  // In a line of settings, punctuation is part of the value. In JSON it is not.
  if (settings && !is_quote_char(search.at(search.offset_of(found.name) + found.name.size()))) {
    const std::string_view line = search.run(at, is_line_char, longest_value);
    const std::string_view value = trim(line.substr(0, std::min(line.find(" #"), line.find(" ;"))));
    return is_wordlike(value) ? value : search.run(at, is_visible_char, value.size());
  }
  const bool yaml_sign = search.at(at + word.size()) == '&' &&
                         found.form == Assignment::Form::colon &&
                         is_ascii_blank(search.text[at - 1]);
  return yaml_sign || is_environment_line(search, found)
             ? search.run(at, is_visible_char, longest_value)
             : word;
}

void read_value(const SecretSearch& search, Assignment& found, std::size_t at) {
  const bool prefixed = search.at(at) == '\\' || search.at(at) == 'b';
  const std::size_t quote_at = at + (prefixed ? 1 : 0);
  found.quoted = is_quote_char(search.at(quote_at)) && found.form != Assignment::Form::markup;
  if (!found.quoted) {
    found.value = read_bare(search, found, std::min(at, search.text.size()));
    return;
  }
  const std::size_t opening = search.at(at) == '\\' ? at : quote_at;
  found.value =
      read_quoted(search, quote_at + 1, search.text.substr(opening, quote_at + 1 - opening));
}

// A variable, a call or a member, not a literal.
bool is_expression(const Assignment& found) {
  static const LazyPattern expression(R"([&*!@$]{0,2}[A-Za-z_][\w:]*(?:$|[(\[{<,;)]|\??\.\w|->))");
  if (found.quoted) return false;
  const auto match = expression.match_start(found.value);
  if (!match) return false;
  const std::string_view head = match->whole;
  const bool digits = std::ranges::any_of(head, is_ascii_digit);
  if (is_ascii_alnum(head.back()) && head.size() == found.value.size() && !contains(head, ".")) {
    return is_wordlike(head) && !digits;
  }
  return is_wordlike(found.value) || (head.size() <= 3 && found.value.size() < 12);
}

bool is_prose(const Assignment& found) {
  return !found.quoted && contains(found.value, " ");
}

bool is_address(std::string_view value) {
  return contains(value.substr(0, 24), "://");
}

// Nothing if the value in a credential file is no secret.
std::optional<Severity> setting_severity(const SecretSearch& search, const Assignment& found,
                                         NameKind kind, PasswordGrade grade) {
  if (grade < PasswordGrade::weak || is_address(found.value)) return std::nullopt;
  const bool long_random = grade == PasswordGrade::random && found.value.size() >= 16;
  if (kind == NameKind::key) return long_random ? std::optional(Severity::medium) : std::nullopt;
  if (grade == PasswordGrade::random) return Severity::high;
  if (grade == PasswordGrade::strong) {
    // A token in small letters, such as `db-login-v2`, more likely names one that is kept
    // elsewhere.
    const bool label = kind == NameKind::token && found.value == lowercase(found.value) &&
                       found.value.find_first_of("-_/") != std::string_view::npos;
    return search.file.illustrative || label ? Severity::medium : Severity::high;
  }
  if (kind != NameKind::password || is_prose(found)) return std::nullopt;
  return found.value.size() >= 12 && !search.file.illustrative ? Severity::high : Severity::medium;
}

// Registries keep user:password in base64.
PasswordGrade grade_assigned(const Assignment& found) {
  if (found.name.ends_with("auth")) {
    const std::string pair = decode_base64(found.value);
    const std::size_t colon = pair.find(':');
    if (colon != std::string::npos && std::ranges::all_of(pair, is_ascii_text)) {
      const PasswordGrade grade = grade_password(trim(std::string_view(pair).substr(colon + 1)));
      return grade >= PasswordGrade::weak ? PasswordGrade::random : grade;
    }
  }
  const std::optional<std::string> decoded = text_in_base64(found.value);
  if (decoded && grade_password(trim(*decoded)) <= PasswordGrade::stock && is_wordlike(*decoded) &&
      !contains(trim(*decoded), "\n") && decoded->size() < 40) {
    return PasswordGrade::none;
  }
  return grade_password(part_to_grade(found.name, found.value));
}

bool is_hash_or_id(std::string_view value) {
  return value.find_first_not_of("0123456789abcdefABCDEF-") == std::string_view::npos;
}

std::size_t count_numbers(std::string_view text) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (is_ascii_digit(text[at]) && (at == 0 || !is_ascii_digit(text[at - 1]))) ++count;
  }
  return count;
}

// Code that only its digits or abbreviations make look random, as `Ed25519PrivateKey` does.
bool is_code_fragment(const Assignment& found) {
  static const LazyPattern call(R"(\(|[\w.:]{1,64}[(\[])");
  if (found.quoted || is_hash_or_id(found.value)) return false;
  const std::vector<std::string> words = words_of(found.value);
  const bool long_words = words.size() * 4 <= found.value.size() && count_numbers(found.value) <= 2;
  return (long_words && is_wordlike(join(words, " "))) || call.match_start(found.value);
}

bool is_high_entropy(const Assignment& found, NameKind kind, PasswordGrade grade) {
  const std::string_view value = found.value;
  if (grade != PasswordGrade::random || contains(value, " ") || is_address(value)) return false;
  if (is_code_fragment(found)) return false;
  if (kind == NameKind::password) return std::ranges::all_of(value, is_ascii_text);
  const auto is_encoded = [](char c) {
    return is_base64_char(c) || is_name_char(c) || c == '~' || c == '%';
  };
  if (value.size() < 16) return false;
  if (kind == NameKind::token) {
    // Brackets and backslashes more likely make a lexer's pattern.
    if (value.find_first_of("\\[({|") != std::string_view::npos) {
      return found.quoted && value.size() >= 32 && !contains(value, "\\");
    }
    return std::ranges::all_of(value, is_ascii_text);
  }
  return is_variable_name(found.name) && value.size() >= 20 && !is_hash_or_id(value) &&
         std::ranges::all_of(value, is_encoded);
}

// What a model must not read, beyond what a scan reports.
bool is_leak(const SecretSearch& search, const Assignment& found, NameKind kind,
             PasswordGrade grade) {
  if (is_high_entropy(found, kind, grade)) return true;
  if (search.file.example || is_address(found.value) || grade == PasswordGrade::none) return false;
  const bool settings = search.file.kind == FileTraits::Kind::settings;
  if (!settings && !is_environment_line(search, found)) return false;
  if (kind == NameKind::key) return grade == PasswordGrade::random && found.value.size() >= 20;
  if (grade == PasswordGrade::stock) return found.value.size() >= 12 && !is_expression(found);
  if (kind == NameKind::token && found.value.size() < 10) return false;
  if (grade >= PasswordGrade::strong) return settings || !is_expression(found);
  if (found.form == Assignment::Form::colon && is_prose(found)) return false;
  // Plain words are more often a variable, unless the name is in capitals.
  const bool literal = settings || (is_variable_name(found.name) &&
                                    found.value.find_first_of(".,([") == std::string_view::npos);
  return literal && found.value.size() >= (kind == NameKind::password ? 6U : 12U);
}

bool may_be_secret(const Assignment& found, NameKind kind, PasswordGrade grade) {
  if (kind == NameKind::key) return grade == PasswordGrade::random && found.value.size() >= 16;
  if (is_reference(found.value)) return false;
  if (kind == NameKind::token) return grade >= PasswordGrade::strong || found.value.size() >= 32;
  // "password: required" is a message.
  return found.quoted || found.form != Assignment::Form::colon || !is_expression(found);
}

void judge_assignment(SecretSearch& search, const Assignment& found, NameKind kind) {
  if (detect_named_token(search, found.name, found.value)) return;
  const bool settings = search.file.kind == FileTraits::Kind::settings;
  const bool connection =
      kind == NameKind::password && !search.file.example && is_in_connection_string(search, found);
  if (search.scans() && !settings && !connection) return;

  // Grading takes long, and most values in a tool's output are plain code.
  if (!settings && !connection && !search.redacts() && found.form != Assignment::Form::tight &&
      is_wordlike(found.value) && !found.name.ends_with("auth")) {
    return;
  }
  if (!search.redacts() && is_token_in_name_only(search, found.name, found.value)) return;
  const PasswordGrade grade = grade_assigned(found);
  const bool reportable = settings || (connection && grade >= PasswordGrade::strong);
  if (const auto severity =
          reportable ? setting_severity(search, found, kind, grade) : std::nullopt) {
    const SecretRule& rule = connection ? connection_rule : credential_file_rule;
    const bool is_sample =
        !settings && search.file.illustrative && is_local_connection(search, found);
    search.add_value(found.value, {rule.id, rule.title, is_sample ? Severity::medium : *severity});
  } else if (!search.scans() && (is_leak(search, found, kind, grade) ||
                                 (search.redacts() && may_be_secret(found, kind, grade)))) {
    search.add_value(found.value, assigned_rule);
  }
}

}  // namespace

std::size_t detect_assignment(SecretSearch& search, std::size_t at) {
  const std::size_t name_end = at + search.run(at, is_name_char, longest_name).size();
  std::size_t begin = at;
  while (begin > 0 && at - begin < longest_name && is_name_char(search.text[begin - 1])) --begin;
  Assignment found{search.text.substr(begin, name_end - begin)};
  // In an ARN, `secret:` comes before the name of one.
  if (search.before(begin, 1) == ":" && contains(search.before(begin, 64), "arn:")) return name_end;
  // Test runners print "PASS: name".
  if (found.name == "PASS" && search.at(name_end) == ':') return name_end;
  detect_named_literal(search, found.name);
  // `${NAME:?message}` and `${NAME:+text}` give the variable no value.
  const bool expansion = search.before(begin, 2) == "${";
  if (expansion && is_one_of(search.text.substr(name_end, 2), {":?", ":+"})) return name_end;
  const std::size_t value_at = read_separator(search, found);
  if (value_at == 0) return name_end;
  read_value(search, found, value_at);
  if (found.value.size() < 4) return name_end;
  // A model sees a default in `${NAME:-default}` unless it was judged a secret above.
  if (expansion && search.purpose == SearchPurpose::leak &&
      search.file.kind != FileTraits::Kind::settings) {
    return name_end;
  }

  if (const NameKind kind = classify_name(found.name); kind != NameKind::other) {
    judge_assignment(search, found, kind);
  }
  // A short value may hold further assignments. To look again into long ones would not be linear.
  return found.value.size() > 512 ? search.offset_of(found.value) + found.value.size() : name_end;
}

}  // namespace gated
