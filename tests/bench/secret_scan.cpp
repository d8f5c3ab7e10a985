// Runs the built-in secret scanner over folders, to measure its precision and speed.
// With --leaks it lists what the leak guard would mask instead.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <vector>

#include "secrets/scanner.hpp"
#include "support/files.hpp"

namespace {

using namespace gated;

void print_findings(const std::string& path, std::string_view content) {
  for (const Finding& finding : find_secrets(path, content)) {
    fmt::print("{}\t{}\t{}:{}\n", name_of(finding.severity), finding.rule, path, finding.line);
  }
}

void print_leaks(const std::string& path, std::string_view content) {
  for (const SecretSpan& span : find_leaks(content, path)) {
    const auto line = 1 + std::count(content.begin(), content.begin() + span.begin, '\n');
    fmt::print("MASK\t{}\t{}:{}\t{}-{}\n", span.rule, path, line, span.begin, span.end);
  }
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string_view> folders(argv + 1, argv + argc);
  const bool leaks = std::erase(folders, "--leaks") > 0;
  if (folders.empty()) {
    fmt::print(stderr, "usage: secret_scan [--leaks] FOLDER...\n");
    return 2;
  }
  std::size_t files = 0;
  std::size_t bytes = 0;
  std::chrono::duration<double> spent{};
  for (const std::string_view folder : folders) {
    for (const auto& entry :
         fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
      const auto content = entry.is_symlink() ? std::nullopt : read_file(entry.path());
      if (!content) continue;
      const auto start = std::chrono::steady_clock::now();
      (leaks ? print_leaks : print_findings)(entry.path().string(), *content);
      spent += std::chrono::steady_clock::now() - start;
      ++files;
      bytes += content->size();
    }
  }
  fmt::print(stderr, "{} files, {} MB, {:.2f} s in the scanner\n", files, bytes / 1'000'000,
             spent.count());
}
