#pragma once

#include <string_view>

#include "scanners/semgrep/excerpt.hpp"

namespace gated::scanners {

// Whether the name is that of a page, a template or a component.
bool may_hold_scripts(std::string_view path);

// The JavaScript or TypeScript of all the file's `<script>` elements, in one scope. A template's
// tag that prints a value becomes the name `_`, and its other tags are left out. Vue's `v-html`
// and Svelte's `{@html}` follow, as assignments to `innerHTML`.
Excerpt inline_scripts(std::string_view path, std::string_view text);

}  // namespace gated::scanners
