#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gated::ctl {

struct Splice {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string text;
};

// A file's content, with the means to take every edit back.
class EditedText {
 public:
  explicit EditedText(std::string text) : text_(std::move(text)) {}

  const std::string& text() const { return text_; }
  // To be applied from last to first.
  const std::vector<Splice>& undo() const { return undo_; }
  std::string_view line_end() const {
    return text_.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  }

  void replace(std::size_t offset, std::size_t length, std::string_view text) {
    undo_.push_back({offset, text.size(), text_.substr(offset, length)});
    text_.replace(offset, length, text);
  }
  void insert(std::size_t offset, std::string_view text) { replace(offset, 0, text); }
  void append(std::string_view text) { insert(text_.size(), text); }
  void clear() { replace(0, text_.size(), ""); }

 private:
  std::string text_;
  std::vector<Splice> undo_;
};

}  // namespace gated::ctl
