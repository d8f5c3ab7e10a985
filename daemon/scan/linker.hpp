#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "git/outgoing.hpp"
#include "scan/result.hpp"
#include "scan/spec.hpp"

namespace gated::scan {

// One commit, how it differs from another, and the means to scan its files.
struct Revision {
  const git::Repository& repository;
  std::string commit;
  // `tip` is this commit's version of a file, and `published` holds the other side's.
  std::vector<git::TouchedFile> changes;
  std::function<bool(const std::string& path)> is_exempt;
  std::function<std::vector<Result>(const ScannerPtr&, const std::vector<git::Object>&)> scan;
  // As git::stream_objects.
  std::function<void(const std::vector<std::string>& ids, const git::ObjectSink&)> stream;
  // The changes are all of the commit's files, and there is no other side.
  bool is_whole_tree = false;
  // For a whole tree: tells how far a step of the work is, and throws if the work is to end.
  std::function<void(std::string_view step, std::size_t done, std::size_t files)> advance;
  // As the scheduler's, for the linker's scanner. They may be null.
  std::function<std::optional<std::string>(const std::string& subject)> recall;
  std::function<void(const std::string& subject, std::string text)> keep;
};

// A flaw that spans functions. Its finding stands at the sink, and has the sink's fingerprint.
struct Flow {
  git::Object object;
  Finding finding;
  std::string signature;  // tells it from other flows, and survives a move
  bool sink_is_changed = false;
};

// A file at which a search fell short: partial, or failed.
struct Gap {
  git::Object object;
  Result result;
};

// What is left of a finding once other functions count. A guess only advises.
enum class Standing { broken, guessed, holds };

// Looks beyond single files. Blocks the calling thread.
class Linker {
 public:
  virtual ~Linker() = default;

  // The flows that pass through the changes: those of the rules given, or else all.
  virtual std::vector<Flow> flows(const std::set<std::string>& only_rules) = 0;
  // For each of the scanner's findings in this commit.
  virtual std::vector<Standing> standings(const std::vector<Finding>& findings) = 0;
  // Those of the calls so far.
  virtual std::vector<Gap> gaps() const = 0;
};

}  // namespace gated::scan
