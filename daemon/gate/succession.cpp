#include "gate/succession.hpp"

namespace gated::gate {

bool continues(const store::FindingRecord& earlier, const findings::Occurrence& now,
               const Kinship& kinship, bool is_new) {
  const Finding& was = earlier.finding;
  const Finding& is = now.finding;
  if (was.kind != is.kind) return false;
  const bool is_same_function = earlier.site.function == now.site.function;
  if (earlier.id == now.id && (is_same_function || !earlier.site.is_known())) return true;
  // A failed fix, or one more of the kind beside it.
  const bool is_related = kinship.is_same_work || kinship.is_same_author;
  if (was.path == is.path && was.rule == is.rule && is_related) return true;
  // It has not moved: another agent still has it to fix.
  if (!is_related && earlier.is_unresolved()) return false;
  if (kinship.is_still_seen && earlier.id != now.id) return false;
  if (is.kind == Finding::Kind::secret) return was.fingerprint == is.fingerprint;
  // Its file has another name.
  if (was.rule == is.rule && was.fingerprint == is.fingerprint &&
      (earlier.object == now.object.id ||
       (now.site.is_known() && is_same_function && earlier.site.line == now.site.line))) {
    return true;
  }
  // It went as another of its weakness came. A replaced finding has its successor already.
  const bool is_same_weakness = was.rule == is.rule || (!was.cwe.empty() && was.cwe == is.cwe);
  return is_same_weakness && is_new && kinship.is_same_work &&
         earlier.status != store::Status::replaced;
}

}  // namespace gated::gate
