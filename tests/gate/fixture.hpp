#pragma once

#include <memory>
#include <string>
#include <utility>

#include "findings/judge.hpp"
#include "gate/evaluation.hpp"
#include "testing/sandbox.hpp"

namespace gated::gate {

inline const Pusher an_agent{.host = "claude", .kind = Pusher::Kind::agent};

inline Finding flaw_of(const std::string& text, Severity severity = Severity::high) {
  return {.scanner = "lint",
          .rule = "rule",
          .severity = severity,
          .line = 3,
          .message = "A flaw",
          .fingerprint = text};
}

inline findings::IncompleteScan crash_in(const std::string& path) {
  return {
      .scanner = "lint", .object = {.path = path}, .token = "lint_crashed", .detail = "signal 9"};
}

// Made here, so that no scanner finds one in this file.
inline std::string fake_token() {
  return "ghp_" + std::string("Zq7xK2mN9pL4vB8cR1") + "tY6wE3uI5oA0sD2fGh";
}

struct GateFixture {
  // A push of the current branch, after `script`. A file has a flaw if its text starts with "flaw",
  // and an advisory one with "hint". Its scan fails or is partial if it says so. With "flow", its
  // flaw lies in the file `sink`. Files with an ending are not read.
  PushEvaluation push_after(const std::string& script) {
    box.sh(script, "work");
    const git::Repository repository = git::Repository::open(work, box.environment()).value();
    const git::Refs& refs = repository.refs();
    const std::string base = refs.id_of("refs/remotes/origin/main").value();
    const auto outgoing = std::make_shared<git::Outgoing>(
        git::find_outgoing(repository, {{refs.head}, {base}, {base}}));
    findings::ScanResults results{.scanners = {"lint"}};
    for (const git::TouchedFile& file : outgoing->files) {
      const std::string text = git::read_object(repository, file.tip.id, 100);
      const bool is_read = file.tip.path.find('.') == std::string::npos;
      results.code_read[file.tip.path] = is_read;
      if (!is_read) continue;
      if (text.starts_with("flaw")) results.add(file.tip, {flaw_of(text)});
      if (text.starts_with("hint")) results.add(file.tip, {flaw_of(text, Severity::low)});
      if (text.starts_with("flow")) {
        Finding flow = flaw_of(text);
        flow.steps = {{file.tip.path, 1, "source"}, {"sink", 1, "sink"}};
        results.add(git::list_files(repository, refs.head, {"sink"}).at(0), {flow});
      }
      if (text != "crash\n" && text != "partial\n") continue;
      results.incomplete_scans.push_back(crash_in(file.tip.path));
      if (text == "partial\n") results.incomplete_scans.back().coverage = scan::Coverage::partial;
    }
    command::Push push{repository, "origin", {}, {{refs.head, "refs/heads/" + refs.branch}}};
    return {std::move(push), policy, outgoing, findings::judge(results, *policy, {})};
  }

  testing::Sandbox box;
  fs::path work = box.make_clone();
  std::shared_ptr<policy::Policy> policy = std::make_shared<policy::Policy>();
  store::Database database;
};

}  // namespace gated::gate
