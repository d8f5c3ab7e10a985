#include <fmt/format.h>

#include "findings/stored.hpp"
#include "policy/section.hpp"
#include "policy/shared_waivers.hpp"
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

void save_waiver(const ControlCall& call, const git::Repository& repository,
                 const StoredFindings& stored, const FindingRecord* record, const Waiver& waiver) {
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
}

policy::SharedWaiver shared_form(const Waiver& waiver, const FindingRecord* record,
                                 const policy::Policy& policy) {
  if (record == nullptr) {
    const auto old = std::ranges::find(policy.waivers, waiver.subject, &Waiver::subject);
    if (old == policy.waivers.end()) return {waiver, waiver.subject};
    return {waiver, old->file, old->rule, old->fingerprint, old->site};
  }
  const Finding& finding = record->finding;
  return {waiver, finding.path, finding.rule, finding.fingerprint, record->site};
}

// A shared waiver may be renewed or withdrawn on a machine that has never met its finding.
Waiver subject_to_waive(const ControlCall& call, const git::Repository& repository,
                        const policy::Policy& policy, const FindingRecord* record,
                        bool may_be_unmet) {
  if (record != nullptr) return {Waiver::Kind::finding, record->id};
  const std::string given = text_at(call.parameters, "id");
  const auto known = std::ranges::find(policy.waivers, given, &Waiver::subject);
  if (may_be_unmet && known != policy.waivers.end()) return {known->kind, given};
  return {Waiver::Kind::file, file_to_waive(call, repository, given)};
}

json::value waive(const ControlCall& call) {
  call.require_durable_store();
  const git::Repository repository = call.repository();
  const policy::PolicyPtr policy = call.policy();
  const bool shares = flag_at(call.parameters, "share");
  const std::int64_t seconds = integer_at(call.parameters, "seconds", -1);
  const bool withdraws = seconds == 0;
  if (!shares && !withdraws && !policy->settings.local_waivers) {
    throw Error("local_waivers_off", "your organisation's floor (" +
                                         policy->settings.local_waivers_source +
                                         ") allows only shared waivers; add --share, and publish " +
                                         policy::waivers_file);
  }
  const StoredFindings stored = call.stored_findings(repository);
  const FindingRecord* record = stored.find(text_at(call.parameters, "id"));
  Waiver waiver = subject_to_waive(call, repository, *policy, record, shares || withdraws);
  waiver.reason = safe_detail(text_at(call.parameters, "reason"), store::longest_reason);
  waiver.actor = repository.config().get("user.email").value_or("unknown");
  waiver.created_at = unix_now();
  waiver.expires_at = seconds < 0 ? 0 : waiver.created_at + seconds;

  policy::SharedWaivers shared(call.engine.database, repository.location(), policy->published);
  if (shares && !withdraws) {
    shared.share(shared_form(waiver, record, *policy));
  } else if (shares && !shared.withdraw(waiver)) {
    throw Error("no_such_finding", fmt::format("the working copy's {} has no waiver of {}",
                                               policy::waivers_file, safe_detail(waiver.subject)));
  }
  if (!shares || withdraws) save_waiver(call, repository, stored, record, waiver);

  const bool is_file = waiver.kind == Waiver::Kind::file;
  json::object fields = {{"file", record != nullptr ? record->finding.path
                                  : is_file         ? waiver.subject
                                                    : ""},
                         {"reason", waiver.reason},
                         {"expires", expiry_json(waiver)}};
  if (!is_file) fields["finding_id"] = waiver.subject;
  call.record_decision(repository, "WAIVED",
                       shares ? "a person waived it for everyone" : "a person waived it",
                       std::move(fields));
  const std::vector<Waiver> after = call.stored_findings(repository).waivers;
  const auto in_force = std::ranges::find(after, waiver.subject, &Waiver::subject);
  json::object result = waiver_json(waiver).as_object();
  result["in_force"] = in_force == after.end() ? json::value() : waiver_json(*in_force);
  return result;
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
