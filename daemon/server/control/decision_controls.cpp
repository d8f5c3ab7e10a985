#include <fmt/format.h>

#include "findings/stored.hpp"
#include "policy/section.hpp"
#include "secrets/redact.hpp"
#include "server/control/control.hpp"
#include "server/control/finding_json.hpp"
#include "support/error.hpp"

namespace gated::server {
namespace {

using findings::StoredFindings;
using store::FindingRecord;
using store::Status;
using store::Waiver;

constexpr std::size_t longest_reason = 2000;

// A path is taken from the caller's folder, or else from the root, as refusals print it.
std::string file_to_waive(const ControlCall& call, const git::Repository& repository,
                          const std::string& given) {
  const fs::path& root = repository.location().root();
  for (const fs::path& folder : {fs::weakly_canonical(call.cwd), root}) {
    std::string path = (folder / given).lexically_normal().lexically_relative(root).string();
    if (policy::leads_outside(path) || fs::is_directory(root / path)) continue;
    if (fs::is_regular_file(root / path) ||
        !repository.git({"rev-list", "-1", "--all", "--full-history", "--", ":(literal)" + path})
             .empty()) {
      return path;
    }
  }
  throw Error("no_such_finding", fmt::format("`{}` is neither a finding nor a file of this "
                                             "repository; see `gatectl findings`",
                                             safe_detail(given)));
}

json::value waive(const ControlCall& call) {
  call.require_durable_store();
  const git::Repository repository = call.repository();
  const StoredFindings stored = call.stored_findings(repository);
  const std::string given = text_at(call.parameters, "id");
  const FindingRecord* record = stored.find(given);
  const std::int64_t seconds = integer_at(call.parameters, "seconds", -1);
  const UnixTime now = unix_now();
  const Waiver waiver{
      .kind = record != nullptr ? Waiver::Kind::finding : Waiver::Kind::file,
      .subject = record != nullptr ? record->id : file_to_waive(call, repository, given),
      .reason = safe_detail(text_at(call.parameters, "reason"), longest_reason),
      .actor = repository.config().get("user.email").value_or("unknown"),
      .created_at = now,
      .expires_at = seconds < 0 ? 0 : now + seconds};
  call.engine.database.transaction([&] {
    store::add_waiver(call.engine.database, repository.id(), waiver);
    if (record == nullptr) return;
    store::Findings findings(call.engine.database, repository.id());
    if (stored.is_sighting(*record)) {
      // The waiver finds its line through the record, which must outlast the sighting.
      FindingRecord waived = *record;
      waived.status = Status::waived;
      findings.save(waived);
    } else if (record->is_unresolved() || record->status == Status::sighted) {
      findings.set_status(record->id, Status::waived);
    }
  });
  json::object fields = {{"file", record != nullptr ? record->finding.path : waiver.subject},
                         {"reason", waiver.reason},
                         {"expires", expiry_json(waiver)}};
  if (record != nullptr) fields["finding_id"] = record->id;
  call.record_decision(repository, "WAIVED", "a person waived it", std::move(fields));
  return waiver_json(waiver);
}

json::value reset_attempts(const ControlCall& call) {
  call.require_durable_store();
  const git::Repository repository = call.repository();
  const StoredFindings stored = call.stored_findings(repository);
  const FindingRecord* only = nullptr;
  if (find_at(call.parameters, "id") != nullptr)
    only = &stored.require(text_at(call.parameters, "id"));
  json::array reset;
  for (const FindingRecord& record : stored.records) {
    const Finding& finding = record.finding;
    const bool is_meant = only == nullptr || record.tally == only->tally;
    if (!is_meant || (record.attempts == 0 && record.status != Status::blocked)) continue;
    store::Findings(call.engine.database, repository.id()).reset_attempts(record.tally);
    if (!record.is_unresolved() && (only == nullptr || record.id != only->id)) continue;
    call.record_decision(repository, "RESET", "a person gave the attempts back",
                         {{"finding_id", record.id}, {"file", finding.path}});
    reset.emplace_back(record.id);
  }
  return json::object{{"reset", reset}};
}

}  // namespace

std::vector<Control> decision_controls() {
  return {{"waive", waive}, {"reset", reset_attempts}};
}

}  // namespace gated::server
