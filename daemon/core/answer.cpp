#include "core/answer.hpp"

namespace gated {
namespace {

void add_paragraph(std::string& text, const std::string& paragraph) {
  if (!text.empty() && !paragraph.empty()) text += "\n\n";
  text += paragraph;
}

}  // namespace

void Answer::merge(const Answer& other) {
  if (other.verdict > verdict) reason.clear();
  if (other.verdict >= verdict) {
    verdict = other.verdict;
    add_paragraph(reason, other.reason);
  }
  add_paragraph(context, other.context);
  add_paragraph(notice, other.notice);
  if (!mask) mask = other.mask;
}

}  // namespace gated
