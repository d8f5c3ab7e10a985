#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gated::scan {

// A file's text by line, counting from 1.
class SourceText {
 public:
  explicit SourceText(std::string text);

  std::string_view all() const { return text_; }
  // Empty if there is no such line.
  std::string_view line(int number) const { return lines(number, number); }
  std::string_view lines(int first, int last) const;

  // A scanner's words about this file, fit for a reply. Values that only their place in the file
  // shows to be secrets are masked too.
  std::string safe_message(std::string_view message) const;

 private:
  std::string text_;
  std::vector<std::size_t> starts_;
  mutable std::vector<std::string> secrets_;
  mutable bool searched_ = false;
};

// Such as CWE-78, from any text that names one; else empty.
std::string cwe_in(std::string_view text);

}  // namespace gated::scan
