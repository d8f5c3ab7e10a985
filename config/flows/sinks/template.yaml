# any.yaml explains the form.

unescaped-output:
  - \{\{[^{}]*\|\s*(?:safe|raw)\b
  - \{%-?\s*autoescape\s+(?i:off|false)\b
  - <%-|<%==|<%=\s*raw\b|<%=[^%]*(?:\.html_safe\b|\brequest\.get)|\bout\.print(?:ln)?\(
  - \{\{~?[{&]|!\{|^[ \t]*[\w.#-]*(?:\([^\n]*\))?!=
  - \bth[:-]utext\b|\[\(\$\{|<c:out\b[^<>]*escapeXml=.false
  - \$\{\s*(?:param|paramValues|header|cookie)[.\[]
  - \$\{(?:\w+\.)*(?:comment|review|bio|feedback|query|keyword|search\w*)(?:\.(?:body|text|content|message))?\}
  - \bv-html\b|\{@html\s|\[(?i:innerHTML)\]=|\bbypassSecurityTrustHtml\(
  - \{!!|@Html\.Raw\(|\(MarkupString\)
