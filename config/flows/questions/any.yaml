# The patterns from which gated derives its questions about flows. See docs/flows.md.
#
# A pattern in a language's file goes before the one here. gated fills in <names>, a regex of
# names; <before>, one `$_, ` for each earlier argument; and <position>, their number.
# Two conditions that capture are nested, since side by side each gives a match of its own.
# Metavariables that start with FACT go into a fact's message, so they hold names only.

# Pieces of regexes, for telling a test that protects from one that does not. A test is matched
# whole, since semgrep sees no data in a part of an expression.
pieces:
  <value>: (?<![\w.)])(?:new[ ])?\w(?:[\w.]|\((?:[^()]|\([^()]*\))*+\))*
  <arguments>: \((?:"[^"\n]*"|'[^'\n]*'|[^()]|\((?:[^()]|\([^()]*\))*+\))*+\)
  <part>: (?i:scheme|protocol|suffix|split|mime|\bext|_ext|extension)  # only a part of the value is tested
  <no-list>: (?i:cache|seen|visited|block|deny|denied|ban|forbid|localhost)  # no list of what is allowed
  <no-prefix>: \(\(?["'](?:/|https?:?(?://)?)["'][,)]
  <equals>: |-
    [ ][!=]==?[ ](?:["'](?!localhost|127\.|0\.0|::1|https?:?["'])[^"'\n]+["']|[A-Z_]{2,}\b|[\w.]+\.(?i:host)\w*)

# ---- Origins

result:
  exact: true
  patterns:
    - pattern-regex: (?s)\A(?:(?!\b<names>\().)*+.+
    - pattern: $FACT_GIVEN(...)
    - metavariable-regex: {metavariable: $FACT_GIVEN, regex: '([\w?!\s]+(\(\))?\.\s*)*(?P<FACT_RESULT><names>)$'}
    # A source hides those inside it, and one that feeds another call matters more.
    - pattern-not-regex: \b<names>\((?=[^()\n]*\w\([^()\n]*\b<names>\()

# A value that comes from somewhere else, and so is not known to be safe.
unknown:
  patterns:
    - pattern-either:
        - pattern: $FACT_SOME(...)
        - pattern: $FACT_SOME[$_]
        - pattern: $FACT_SOME.$_
    - metavariable-regex: {metavariable: $FACT_SOME, regex: '(?![A-Z][A-Z\d_]+$)(?P<FACT_UNKNOWN>)'}
    - pattern-not-regex: \b(int|float|bool|len|Number|parse(Int|Long|Float)|Atoi|Itoa)\(

# ---- Places. The data must reach $FACT_VALUE, or for `tested` any part of the match.

# A sink hides those inside it, so a function or an object written in place is none.
argument:
  - patterns:
      - pattern: $FACT_CALLEE(<before>$FACT_VALUE, ...)
      - metavariable-regex: {metavariable: $FACT_CALLEE, regex: '(?s)(.*\.)?<names>$(?P<FACT_AT<position>>)'}
      - metavariable-regex:
          metavariable: $FACT_VALUE
          regex: (?!func\b|(\w+|\([^()]*\))\s*->|&?[\w.]+\{\s*\w+:)

returned:
  - pattern: return $FACT_VALUE

# Text that shows a template's variables being set.
holds-rendered: |-
  (\brender\w*|\.view|TemplateResponse|addAttribute)\(|\{\s*["']\w+["']\s*:

# ---- What helpers do

cleaner:
  patterns:
    - pattern: $FACT_CLEANER(...)
    - metavariable-regex: {metavariable: $FACT_CLEANER, regex: '(?s)(.*\.)?<names>$'}

checker:
  by-side-effect: true
  patterns:
    - pattern: $FACT_CHECKER(<before>$FACT_CHECKED, ...)
    - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
    - focus-metavariable: $FACT_CHECKED

# semgrep takes a call after || or && for one that may not run, so it clears nothing by itself.
after-checker:
  patterns:
    - pattern-inside: |
        if (<... $FACT_CHECKER(<before>$FACT_CHECKED, ...) ...>) $FACT_THEN;
        ...
    - metavariable-regex: {metavariable: $FACT_CHECKER, regex: '(?s)(.*\.)?<names>$'}
    - pattern: $FACT_CHECKED

fixed-field:
  patterns:
    - pattern-regex: (?<![\w.])\w+\.<names>\b(\(\))?

variable:
  patterns:
    - pattern: $FACT_VARIABLE
    - metavariable-regex: {metavariable: $FACT_VARIABLE, regex: '<names>$'}
