# For each linked rule, RE2 regexes of which one matches at each of its sinks. Only a function that has a match
# is worth a run of semgrep. tests/scanners/sketch_test.cpp holds them to the rules' fixtures.
#
# A language's <pieces> are filled in first, in their order, and then these. <value> is an argument that is no
# plain literal, and <built> one that is put together from pieces. A match that `no-sink` matches in is passed over.

pieces:
  <alone>: (?:^|[^\w.$\n])
  <verb>: (?:get|post|put|patch|delete|head|options|request|stream)
  <tag>: </?(?:<text-tag>|<form-tag>)[\s/>]
  <text-tag>: h[1-6]|html|body|div|span|p|a|b|i|em|strong|li|ul|ol|td|th|tr|table|br|pre|small|code|blockquote
  <form-tag>: img|input|script|title|form|article|section|textarea|option|label|button|meta|iframe|main|header
