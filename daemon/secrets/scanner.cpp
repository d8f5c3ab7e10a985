#include "secrets/scanner.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "secrets/search.hpp"
#include "support/encoding.hpp"

namespace gated {
namespace {

// A window reports what starts in its middle. The margins give every secret its whole context.
constexpr std::size_t window_margin = 32 << 10;
constexpr std::size_t window_step = 512 << 10;
constexpr std::size_t head_size = 4096;
constexpr std::size_t most_findings = 10'000;

constexpr std::string_view allow_marker = "gitleaks:allow";

int line_after(int line, std::string_view text) {
  std::int64_t next = line;
  for (std::size_t at = text.find('\n'); at != std::string_view::npos;
       at = text.find('\n', at + 1)) {
    ++next;
  }
  return static_cast<int>(std::min<std::int64_t>(next, std::numeric_limits<int>::max()));
}

// Scans one reading of a file, a window at a time.
class WindowedScan {
 public:
  explicit WindowedScan(const FileTraits& file) : file_(file) {}

  void feed(std::string_view bytes) {
    while (!bytes.empty()) {
      const std::size_t full = done_ + window_step + window_margin;
      const std::string_view part = bytes.substr(0, full - window_.size());
      window_ += part;
      bytes.remove_prefix(part.size());
      if (window_.size() < full) return;
      scan_until(done_ + window_step);
      window_.erase(0, done_ - window_margin);
      done_ = window_margin;
    }
  }

  std::vector<Finding> finish() {
    scan_until(window_.size());
    if (overflow_) findings_.push_back(*overflow_);
    return std::move(findings_);
  }

 private:
  void scan_until(std::size_t end) {
    const std::size_t begin = done_;
    next_marker_ = window_.find(allow_marker, done_);
    for (const SecretHit& hit : search_secrets(window_, SearchPurpose::scan, file_)) {
      if (hit.begin < begin || hit.begin >= end) continue;
      advance_to(hit.begin);
      add(hit);
    }
    advance_to(end);
  }

  // Counts the lines up to `offset`, and applies the markers on the way.
  void advance_to(std::size_t offset) {
    for (; next_marker_ < offset; next_marker_ = window_.find(allow_marker, next_marker_ + 1)) {
      count_lines_to(next_marker_);
      if (allowed_line_ == line_) continue;
      allowed_line_ = line_;
      for (auto last = findings_.rbegin(); last != findings_.rend() && last->line == line_;
           ++last) {
        last->suppressed = true;
      }
    }
    count_lines_to(offset);
  }

  void count_lines_to(std::size_t offset) {
    const int line = line_after(line_, std::string_view(window_).substr(done_, offset - done_));
    if (line != line_) seen_on_line_.clear();
    line_ = line;
    done_ = offset;
  }

  void add(const SecretHit& hit) {
    const std::string fingerprint = fingerprint_of(hit.secret);
    if (findings_.size() >= most_findings) {
      // One finding stands for the rest. Any change among them gives it a new fingerprint.
      if (!overflow_) overflow_ = secret_finding(overflow_rule, line_, "");
      overflow_->fingerprint = fingerprint_of(overflow_->fingerprint + fingerprint);
      return;
    }
    if (!seen_on_line_.insert(fingerprint).second) return;
    Finding& finding = findings_.emplace_back(secret_finding(hit.rule, line_, fingerprint));
    finding.end_line =
        line_after(line_, std::string_view(window_).substr(hit.begin, hit.end - hit.begin));
    finding.suppressed = allowed_line_ == line_;
  }

  FileTraits file_;
  std::string window_;
  std::size_t done_ = 0;  // in the window; `line_` is the line there
  int line_ = 1;
  int allowed_line_ = 0;
  std::size_t next_marker_ = 0;
  std::set<std::string> seen_on_line_;
  std::vector<Finding> findings_;
  std::optional<Finding> overflow_;
};

}  // namespace

// A wide file is read both decoded and as bytes, because tools append narrow text to wide files.
class SecretScanner::State {
 public:
  explicit State(std::string_view path)
      : path_(path), file_(traits_of_file(path)), bytes_(file_), decoded_(file_) {}

  void feed(std::string_view bytes) {
    if (head_.size() < head_size) {
      const std::string_view part = bytes.substr(0, head_size - head_.size());
      head_ += part;
      bytes.remove_prefix(part.size());
      if (head_.size() < head_size) return;
      start();
    }
    pass_on(bytes);
  }

  std::vector<Finding> finish() {
    if (head_.size() < head_size) start();
    std::vector<Finding> findings = decoder_.is_wide() ? decoded_.finish() : std::vector<Finding>();
    std::set<std::string> known;
    for (const Finding& finding : findings) known.insert(finding.fingerprint);
    for (Finding& finding : bytes_.finish()) {
      if (!known.contains(finding.fingerprint)) findings.push_back(std::move(finding));
    }
    if (const auto rule = binary_key_rule(head_)) {
      findings.push_back(secret_finding(*rule, 1, fingerprint_of(head_)));
    }
    for (Finding& finding : findings) finding.path = path_;
    return findings;
  }

 private:
  void start() {
    const std::string text = decoder_.feed(head_, head_.size() < head_size);
    if (decoder_.is_wide()) {
      decoded_.feed(text);
      // A password's bounds are only certain in the decoded text.
      bytes_ = WindowedScan({FileTraits::Kind::ordinary, false, file_.example});
    }
    bytes_.feed(head_);
  }

  void pass_on(std::string_view bytes) {
    bytes_.feed(bytes);
    for (std::size_t at = 0; decoder_.is_wide() && at < bytes.size(); at += window_step) {
      decoded_.feed(decoder_.feed(bytes.substr(at, window_step), false));
    }
  }

  std::string path_;
  FileTraits file_;
  std::string head_;
  Utf8Transcoder decoder_;
  WindowedScan bytes_;
  WindowedScan decoded_;
};

SecretScanner::SecretScanner(std::string_view path) : state_(std::make_unique<State>(path)) {}

SecretScanner::~SecretScanner() = default;

void SecretScanner::feed(std::string_view bytes) {
  state_->feed(bytes);
}

std::vector<Finding> SecretScanner::finish() {
  return state_->finish();
}

std::vector<Finding> find_secrets(std::string_view path, std::string_view content) {
  SecretScanner scanner(path);
  scanner.feed(content);
  return scanner.finish();
}

bool is_credential_file(std::string_view path) {
  return traits_of_file(path).only_credentials;
}

std::vector<SecretSpan> find_leaks(std::string_view text, std::string_view path) {
  std::vector<SecretSpan> spans;
  for (const SecretHit& hit : search_secrets(text, SearchPurpose::leak, traits_of_file(path))) {
    spans.push_back({hit.begin, hit.end, hit.rule.id});
  }
  return spans;
}

}  // namespace gated
