#pragma once

#include <string_view>

#include "scanners/semgrep/excerpt.hpp"

namespace gated::scanners {

// Whether the name is that of a page, a template or a component.
bool may_hold_scripts(std::string_view path);

// Semgrep's time grows with a template's tags times its size, and no limit stops a regex rule.
// This gives the start that it can read in seconds, which is all of an ordinary template.
std::string_view affordable_markup(std::string_view text);

// The JavaScript or TypeScript of all the file's `<script>` elements, in one scope. A template's
// tag that prints a value becomes the name `_`, and its other tags are left out. Vue's `v-html`
// and Svelte's `{@html}` follow, as assignments to `innerHTML`.
Excerpt inline_scripts(std::string_view path, std::string_view text);

}  // namespace gated::scanners
