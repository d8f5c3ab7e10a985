#include "scanners/semgrep/inline_scripts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "support/ascii.hpp"
#include "support/lazy_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners {
namespace {

// Scripts in a component are plain code. Those in a page may hold any template's tags, and some
// kinds of page add tags that would be JavaScript elsewhere.
enum class Markup { component, page, jsp, php, pug, razor };

std::optional<Markup> markup_of(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  if (dot == path.npos) return std::nullopt;
  const std::string ending = lowercase(path.substr(dot));
  if (is_listed(ending, ".vue .svelte")) return Markup::component;
  if (is_listed(ending, ".jsp .jspf .jspx")) return Markup::jsp;
  if (is_listed(ending, ".php .phtml")) return Markup::php;
  if (is_listed(ending, ".pug .jade")) return Markup::pug;
  if (is_listed(ending, ".cshtml .razor")) return Markup::razor;
  if (is_listed(ending,
                ".html .htm .xhtml .ejs .erb .gohtml .handlebars .hbs .j2 .jinja .jinja2 .mustache "
                ".njk .nunjucks .tmpl .twig")) {
    return Markup::page;
  }
  return std::nullopt;
}

struct TagSyntax {
  std::string_view open;
  std::string_view close;
  bool prints = false;
};

// The first that fits counts.
constexpr TagSyntax tag_syntaxes[] = {
    {"{{--", "--}}"},
    {"{{!--", "--}}"},
    {"{{#", "}}"},
    {"{{/", "}}"},
    {"{{^", "}}"},
    {"{{!", "}}"},
    {"{{else}", "}"},
    {"{{end}", "}"},
    {"{{{", "}}}", true},
    {"{{", "}}", true},
    {"{!!", "!!}", true},
    {"{%", "%}"},
    {"{#", "#}"},
    {"<%--", "--%>"},
    {"<%=", "%>", true},
    {"<%-", "%>", true},
    {"<%", "%>"},
    {"<?=", "?>", true},
    {"<?php echo", "?>", true},
    {"<?php", "?>"},
    {"[[${", "]]", true},
    {"[(${", ")]", true},
    {"<c:out", "/>", true},
    {"<c:", ">"},
    {"</c:", ">"},
};
// An opening that is not closed so soon is taken for text. That also keeps the search linear.
constexpr std::size_t longest_template_tag = 1000;

struct TemplateTag {
  std::size_t size = 0;  // 0 for none
  bool prints = false;
};

TemplateTag tag_at_start(std::string_view text, Markup markup) {
  static const LazyPattern jsp_value(R"(\$\{[^{}\n]*\})");
  static const LazyPattern pug_value(R"([#!]\{[^{}\n]*\})");
  static const LazyPattern blade_directive(
      R"(@[a-z]\w*(?: ?\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?)");
  if (markup == Markup::pug) {
    const auto match = pug_value.match_start(text.substr(0, longest_template_tag));
    return match ? TemplateTag{match->whole.size(), true} : TemplateTag{};
  }
  if (markup == Markup::component || !contains("{<[$@", text.substr(0, 1))) return {};
  text = text.substr(0, longest_template_tag);
  // What follows Razor's sign is C#, which mostly reads as JavaScript.
  if (markup == Markup::razor && text.starts_with('@')) return {1, false};
  if (markup == Markup::jsp || markup == Markup::php) {
    const auto match = (markup == Markup::jsp ? jsp_value : blade_directive).match_start(text);
    if (match) return {match->whole.size(), true};
  }
  for (const TagSyntax& syntax : tag_syntaxes) {
    if (!text.starts_with(syntax.open)) continue;
    const std::size_t close = text.find(syntax.close, syntax.open.size());
    return {close == text.npos ? 0 : close + syntax.close.size(), syntax.prints};
  }
  return {};
}

// Keeps the line breaks.
std::string without_template_tags(std::string_view script, Markup markup) {
  // Two values side by side, as `{% if a %}1{% else %}2{% endif %}` would leave, are not code.
  static const LazyPattern other_value(R"(\{%-? *else *-?%\}[^\n;(]{0,80}?\{%-? *endif *-?%\})");
  std::string code;
  while (!script.empty()) {
    TemplateTag tag = tag_at_start(script, markup);
    if (tag.size == 0) {
      code += script.front();
      script.remove_prefix(1);
      continue;
    }
    if (const auto branch = other_value.match_start(script)) tag.size = branch->whole.size();
    if (tag.prints) code += '_';
    code.append(std::ranges::count(script.substr(0, tag.size), '\n'), '\n');
    script.remove_prefix(tag.size);
  }
  return code;
}

// These take the page in lower case, and give a place in it or `npos`.

std::size_t next_script_element(std::string_view page, std::size_t at, Markup markup,
                                std::size_t last_comment_end) {
  while (at < page.size()) {
    const std::string_view rest = page.substr(at);
    if (rest.starts_with("<script>") ||
        (rest.starts_with("<script") && rest.size() > 7 && is_ascii_space(rest[7]))) {
      return at;
    }
    if (rest.starts_with("<!--")) {
      // One that is never closed may be no comment, and must not hide the rest.
      at = last_comment_end != page.npos && last_comment_end > at ? page.find("-->", at) : at + 1;
    } else if (markup == Markup::php && rest.starts_with("<?php")) {
      at = page.find("?>", at);
    } else {
      at += std::max<std::size_t>(tag_at_start(rest, markup).size, 1);
    }
  }
  return page.npos;
}

std::size_t end_of_start_tag(std::string_view page, std::size_t at, Markup markup) {
  char quote = 0;
  while (at < page.size()) {
    const char c = page[at];
    if (quote == 0 && c == '>') return at + 1;
    if (c == quote) {
      quote = 0;
    } else if (quote == 0 && (c == '"' || c == '\'')) {
      quote = c;
    }
    at += std::max<std::size_t>(tag_at_start(page.substr(at), markup).size, 1);
  }
  return page.npos;
}

std::string_view script_attribute(std::string_view start_tag, const LazyPattern& attribute) {
  const auto match = attribute.match_start(start_tag);
  return match ? match->group : "";
}

// Gives the lines of places in a text, which must be asked for in order.
class LineCounter {
 public:
  explicit LineCounter(std::string_view text) : text_(text) {}

  int line_at(std::size_t place) {
    line_ += static_cast<int>(std::ranges::count(text_.substr(counted_, place - counted_), '\n'));
    counted_ = place;
    return line_;
  }

 private:
  std::string_view text_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

void add_script(Excerpt& excerpt, std::string_view start_tag, std::string_view script, int line,
                Markup markup) {
  static const LazyPattern type_attribute(R"((?s).*?[\s(]type\s*=\s*["']?\s*([^\s"';>]*))");
  static const LazyPattern lang_attribute(R"((?s).*?\slang\s*=\s*["']?(\w*))");
  const std::string_view type = script_attribute(start_tag, type_attribute);
  const std::string_view lang = script_attribute(start_tag, lang_attribute);
  const bool is_jsx = is_one_of(type, {"text/babel", "text/jsx"});  // in which `{{` is code
  const bool is_javascript = is_jsx || is_one_of(type, {"", "module"}) ||
                             type.ends_with("javascript") || type.ends_with("ecmascript");
  if (!is_javascript || lang == "coffee" || trim(script).empty()) return;
  if (is_one_of(lang, {"ts", "typescript"}) && excerpt.ending == ".js") excerpt.ending = ".ts";
  if (lang == "tsx") excerpt.ending = ".tsx";
  excerpt.add_lines(without_template_tags(script, is_jsx ? Markup::component : markup), line);
  excerpt.add_line(";", line + static_cast<int>(std::ranges::count(script, '\n')));
}

void add_script_elements(Excerpt& excerpt, std::string_view text, Markup markup) {
  const std::string page = lowercase(text);
  const std::size_t last_comment_end = page.rfind("-->");
  LineCounter counter(text);
  std::size_t at = 0;
  while ((at = next_script_element(page, at, markup, last_comment_end)) != page.npos) {
    const std::size_t begin = std::min(end_of_start_tag(page, at, markup), page.size());
    const std::string_view start_tag = std::string_view(page).substr(at, begin - at);
    const std::size_t end = start_tag.ends_with("/>") ? begin : page.find("</script", begin);
    if (end == page.npos) {
      excerpt.problem = fmt::format("the script at line {} is never closed", counter.line_at(at));
    }
    add_script(excerpt, start_tag, text.substr(begin, end - begin), counter.line_at(begin), markup);
    at = end;
  }
}

// In Pug a script is the lines indented below `script.`.
void add_script_blocks(Excerpt& excerpt, std::string_view text) {
  static const LazyPattern start_tag(R"(\s*script(?:\(.*\))?\.\s*$)");
  const auto indent = [](std::string_view line) { return line.find_first_not_of(" \t"); };
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t at = 0; at < lines.size();) {
    const std::string_view tag = lines[at++];
    if (!start_tag.match_start(tag)) continue;
    const int first = static_cast<int>(at) + 1;
    std::string script;
    while (at < lines.size() && indent(lines[at]) > indent(tag)) script.append(lines[at++]) += '\n';
    add_script(excerpt, tag, script, first, Markup::pug);
  }
}

// The suppression marker on the line of `place`, or else alone on the line above, as a comment.
std::string marker_comment(std::string_view text, std::size_t place) {
  static const LazyPattern on_line(R"((?i)[^\n]*?<!--\s*(nosem[^>\n]*?)\s*-->)");
  static const LazyPattern above(R"((?is).*\n\s*<!--\s*(nosem[^>\n]*?)\s*-->[ \t]*\n[^\n]*$)");
  const std::size_t from = place - std::min(place, longest_template_tag);
  auto marker = on_line.match_start(text.substr(place, longest_template_tag));
  if (!marker) marker = above.match_start(text.substr(from, place - from));
  return marker ? fmt::format(" // {}", marker->group) : "";
}

// What a component binds as HTML, as the assignments that its framework makes of it.
void add_html_bindings(Excerpt& excerpt, std::string_view text) {
  static const LazyPattern binding(
      R"(v-html\s*=\s*(?:"[^"]+"|'[^']+')|\{@html\s(?:[^{}]|\{[^{}]*\})+\})");
  const std::size_t last_comment_end = text.rfind("-->");
  LineCounter counter(text);
  int room = 100;  // thousands would time out
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at, longest_template_tag);
    if (rest.starts_with("<!--") && last_comment_end != text.npos && last_comment_end > at) {
      at = text.find("-->", at);
    }
    if (!rest.starts_with("v-html") && !rest.starts_with("{@html")) continue;
    const auto match = binding.match_start(rest);
    if (!match) continue;
    if (--room < 0) {
      excerpt.problem =
          fmt::format("too much is bound as HTML to follow it from line {}", counter.line_at(at));
      return;
    }
    const std::size_t begin = rest.find_first_of(rest[0] == 'v' ? "\"'" : " \t\n") + 1;
    const std::string_view value = rest.substr(begin, match->whole.size() - begin - 1);
    excerpt.add_lines(fmt::format("_.innerHTML = {};{}", value, marker_comment(text, at)),
                      counter.line_at(at + begin));
    at += match->whole.size() - 1;
  }
}

}  // namespace

bool may_hold_scripts(std::string_view path) {
  return markup_of(path).has_value();
}

std::string_view affordable_markup(std::string_view text) {
  constexpr std::size_t most_tags = 3000;
  constexpr std::size_t most_tags_times_bytes = 300'000'000;
  constexpr std::string_view signs[] = {"{{", "{%",     "{!!",   "{@html", "<%",
                                        "!{", "v-html", "utext", "@Html"};
  std::size_t tags = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto is_here = [&](std::string_view sign) {
      return text[at] == sign[0] && text.substr(at).starts_with(sign);
    };
    if (std::ranges::any_of(signs, is_here)) ++tags;
    if (tags > most_tags || tags * at > most_tags_times_bytes) return cut(text, at);
  }
  return text;
}

Excerpt inline_scripts(std::string_view path, std::string_view text) {
  const Markup markup = markup_of(path).value_or(Markup::page);
  Excerpt excerpt{.ending = ".js"};
  if (markup == Markup::pug) {
    add_script_blocks(excerpt, text);
  } else {
    add_script_elements(excerpt, text, markup);
  }
  if (markup == Markup::component) add_html_bindings(excerpt, text);
  return excerpt;
}

}  // namespace gated::scanners
