#include "findings/exceptions.hpp"

#include "core/log.hpp"
#include "store/findings.hpp"
#include "store/waivers.hpp"

namespace gated::findings {

Exceptions load_exceptions(store::Database& database, const std::string& repo) {
  Exceptions exceptions;
  log_and_continue("waivers were not read", [&] {
    for (const store::Waiver& waiver : store::waivers_in_force(database, repo, unix_now())) {
      (waiver.kind == store::Waiver::Kind::file ? exceptions.waived_files
                                                : exceptions.waived_findings)
          .insert(waiver.subject);
    }
    for (const auto& record :
         store::Findings(database, repo).with_status(store::Status::dismissed)) {
      exceptions.dismissed.insert(dismissal_key(record.id, record.object));
    }
  });
  return exceptions;
}

}  // namespace gated::findings
