# The look of a check that may well protect, as RE2 regexes for any language. Each is tried on one clause of a line.
# Where a value passes a helper that has one, and semgrep cannot show what it does, a finding only advises.

# For every rule.
strict:
  - \bfullmatch\(|\b[A-Z][A-Z\d_]+\.(?:match|search)\(|\$["'],   # a pattern
  - (?:\$/|\]/|\b[a-zA-Z]\w*)\w*\.(?:test|MatchString|matches|matcher)\(
  - \[\^[^\]]*(?:\\w|a-z|A-Z)|\\W                                # all else is cut, or refused
  - \b(?:is(?:alnum|alpha|digit|decimal|identifier)|isLetterOrDigit|unicode\.Is\w+)\(|[<>]= ["'][az09AZ]["']
  - \bnot in [\w(\[{]|\b(?:if|return|assert) [\w.()]+ in [\w(\[{]  # a list
  - \.(?:includes|has|hasOwn|indexOf|containsKey|issubset)\(\w|\bslices\.(?:Contains|Index)|\b[A-Z_]{3,}\.contains\(
  - '\bswitch\b|\b(?:ok|found|known|exists) :?= [\w.]+\[|\breturn [\w.]+\[[a-z]|\bif !?[\w.]+\[\w+\] \{'
  - (?:^|[^.\w])[a-z]\w* ===? (?:["']\w|[a-z]\w*\)?(?:[ ]\{|:|;|\s*$))  # a comparison
  - \b(?:int|float|Number|parse(?:Int|Long)|Atoi|ParseU?[iI]nt|UUID|uuid\.Parse|ip_address|ParseIP|ParseAddr|isIP\w*)\(
  - '[\w)] ===? [a-z]\w*\.\w'
  - \b(?:compare_digest|timingSafeEqual|hmac\.Equal)\(  # a signature
  - \bParse\w+Pipe\b

# A clause in which this matches does not count: it lists what is forbidden, or tests only a part of the value.
idle:
  - (?i)block|deny|denied|banned|forbid|blacklist|reserved|localhost|127\.0|cache|seen|visited
  - (?i)scheme|protocol|mime|content_?type|suffix|extension|\bext\b|_ext|method|role|admin|token|session
  - \b(?:typeof|nil|None|null|undefined|true|false|err|length)\b|\blen\(
  - \bsplit\([^()]*\)\[|\.replace\(/[^/]*/i?,  # its first word, or the first match

# Nor does a line that uses such a regex, written there or in a constant of the file.
loose:
  - |-
    ["'`/]\^[^$\n]*(?:\[\^[^\]/;'"<]*\][+*]|\\S|[^\\]\.[*+])
# Nor one with such a regex, unless its call must match the whole text.
unanchored:
  - |-
    (?:\(r?["'`]|[ (!]/)\^?(?:\\[dw]|\[[^^\]]+\])[+*]["'`/]

# In the function of the sink itself, only these count, and only as the reason to leave it: a look-up, or a whole match
# of a pattern that is `tight`.
look-up:
  - \w not in [A-Z(\[{]|![A-Z]\w*\.(?:includes|has)\([\w.]+\)|!slices\.Contains\(\w+, [\w.]+\)
  - \A\s*(?:if )?!\w+\[\w+\]|, \w+ :?= [\w.]+\[\w+\]
mismatch:
  - (?:!|\bnot )\w+\.(?:test|MatchString|(?:full)?match)\(
tight:
  - |-
    ["'`/]\^(?:\\[dw]|\[(?:\w-\w|\w|\\[dw])+\])(?:\\[dw.]|\[(?:[\w.+@-]|\\[dw.-])+\]|[\w{},+*?-])*\$["'`/]

# For paths, tried on the whole of a helper that can refuse: a prefix test counts only after the path is resolved.
resolved-prefix:
  - (?s)\b(?:resolve|realpath|abspath|normpath|normalize|filepath\.(?:Abs|Clean))\(.*(?i:startswith|HasPrefix)\(\w

# For the rules whose ids end so.
path-traversal:
  - (?:\.includes|\.contains|Contains(?:Any)?)\((?:\w+, )?["'`](?:\.\.["'`]|[/\\])|["'](?:\.\.|/)["'] (?:not )?in\b
  - \b(?:is_relative_to|relative_to|commonpath|IsLocal|filepath\.(?:Rel|Base)|path\.relative|basename|secure_filename)\(
  - \b(?:dirname|Dir)\(.*[!=]=
  - \.parents?\b|\.name\b.* [!=]= | [!=]= .*\.name\b
ssrf:
  - \b(?:is_(?:private|global|loopback)|Is(?:Private|GlobalUnicast|Loopback)|isSiteLocalAddress)\b
  - (?i)(?:host\w*|origin)(?:\(\))? [!=]==? |host\w*(?:\(\))?\.endswith\(|HasSuffix\([\w.]*host
open-redirect:
  - |-
    ["']//["']|\.netloc\b|\.origin\b|\.Host\b
xss:
  - '&lt;|&#|\.translate\(|(?i:escape)\w*\(|\b[a-z]\w*\.Replace\(\w+\)'
sql-injection:
  - (?i)quote_?ident\w*\(|\bIdentifier\(|escapeId\(
  - |-
    (?i:replace)\w*\(.*(?:'""'|`""`|"``"|'``')|`\$\$\{
command-injection:
  - (?i)quote\w*\(
argument-injection: &leading-dash
  - (?i:startswith\(|HasPrefix\(\w+, )["']-["']
option-injection: *leading-dash
