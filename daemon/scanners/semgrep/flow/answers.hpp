#pragma once

#include <string_view>
#include <vector>

#include "core/finding.hpp"
#include "scanners/semgrep/flow/facts.hpp"

// Facts come back as findings, with names in their messages.
namespace gated::scanners::flow {

inline constexpr std::size_t most_forms = 3;

// semgrep leaves a metavariable that took no part as it is written.
inline constexpr std::string_view fact_message =
    "$FACT_PARAMETER|$FACT_FIELD|$FACT_RESULT|$FACT_UNKNOWN|$FACT_NAMED|$FACT_MEMBER|"
    "$FACT_FORM1|$FACT_FORM2|$FACT_FORM3|"
    "$FACT_AT0|$FACT_AT1|$FACT_AT2|$FACT_AT3|$FACT_AT4|$FACT_AT5|$FACT_AT6|$FACT_AT7|.";
inline constexpr std::string_view template_message = "$VARIABLE|.";
// The data that arrives here is built within the function.
inline constexpr std::string_view built_message = "built";

// By line. The findings are those of the question's rules in one file.
std::vector<Fact> facts_in(const std::vector<Finding>& findings, const Question& question);

}  // namespace gated::scanners::flow
