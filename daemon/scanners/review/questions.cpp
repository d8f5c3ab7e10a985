#include "scanners/review/questions.hpp"

#include <algorithm>

#include "scanners/review/neighbours.hpp"
#include "support/named_pattern.hpp"
#include "support/text.hpp"

namespace gated::scanners::review {
namespace {

constexpr std::size_t least_room = 3000;
constexpr std::size_t context_rows = 25;
constexpr std::size_t context_rows_without_tools = 100;

std::string new_text_of(const Rows& rows) {
  std::string text;
  for (const Row& row : rows) {
    if (row.kind != Row::Kind::removed) text.append(row.text).push_back('\n');
  }
  return text;
}

std::vector<std::string> paths_named_in(std::string_view reason) {
  static const NamedPattern path(R"([\w./-]+\.\w+)");
  const std::vector<std::string_view> found = path.texts_in(reason);
  return {found.begin(), found.end()};
}

}  // namespace

template <class Ask>
auto Questions::with_less_room_if_need_be(Ask ask) {
  for (;; room_ /= 2) {
    try {
      return ask();
    } catch (const PromptTooLong&) {
      if (room_ / 2 < least_room) throw;
    }
  }
}

Block Questions::context() {
  if (!context_) {
    context_.emplace();
    if (base_.empty()) return {};
    std::vector<git::Object> files = git::list_files(tree_.repository(), base_, {"CONTEXT.md"});
    git::measure(tree_.repository(), files);
    for (const git::Object& file : files) {
      if (file.mode != git::link_mode && !tree_.is_exempt(file.path))
        context_ = tree_.text_of(file).value_or("");
    }
  }
  return context_block(std::string(cut(*context_, room_ / 4)));
}

Questions::Found Questions::find(const std::vector<File>& files,
                                 const std::vector<Finding>& leads) {
  return with_less_room_if_need_be([&] {
    Found found;
    std::vector<Block> changed;
    std::vector<Neighbour> shown;
    std::vector<Finding> near_leads;
    std::size_t used = 0;
    for (const File& file : files) {
      const bool shows_more = !calls_.has_tools() && !file.is_revisited;
      Passage passage =
          fresh_passage(*file.rows, shows_more ? context_rows_without_tools : context_rows, room_);
      // A file is split only if it cannot fit in a prompt of its own.
      if (used > 0 && used + passage.text.size() > room_) break;
      used += passage.text.size() + file.path.size() + 100;
      found.reviewed.push_back(std::move(passage.fresh));
      changed.push_back(changed_file_block(file.path, std::move(passage.text)));
      shown.push_back({file.path, new_text_of(*file.rows)});
      std::ranges::copy_if(leads, std::back_inserter(near_leads),
                           [&](const Finding& lead) { return lead.path == file.path; });
      if (!passage.is_last) break;
    }
    std::vector<Block> blocks = {context()};
    if (!calls_.has_tools()) {
      for (const Neighbour& one : neighbours_of(shown, tree_, room_ / 2))
        blocks.push_back(neighbour_block(one.path, one.text));
    }
    std::ranges::move(changed, std::back_inserter(blocks));
    blocks.push_back(leads_block(near_leads));
    calls_.ask(Step::find, blocks, [&](const json::object& answer, const auto&) {
      found.findings = findings_in(answer);
    });
    return found;
  });
}

Questions::Verified Questions::verify(const Finding& finding, const Rows& rows) {
  return with_less_room_if_need_be([&] {
    std::vector<Block> blocks = {context()};
    std::vector<std::string> read;
    for (const Neighbour& one :
         neighbours_of({{finding.path, new_text_of(rows)}}, tree_, room_ / 2)) {
      blocks.push_back(neighbour_block(one.path, one.text));
      read.push_back(one.path);
    }
    blocks.push_back(
        changed_file_block(finding.path, passage_around(rows, finding.line, room_ / 2)));
    blocks.push_back(report_block(finding));
    Opinion opinion;
    calls_.ask(Step::verify, blocks, [&](const json::object& answer, const auto& opened) {
      opinion = opinion_in(answer);
      read.insert(read.end(), opened.begin(), opened.end());
    });
    Verified verified{{opinion.word}, opinion.reason};
    for (const auto& names : {read, opinion.read, paths_named_in(opinion.reason)}) {
      for (const std::string& name : names) {
        const git::Object* file = tree_.file_named(name);
        if (file != nullptr && file->path != finding.path && shown_path(file->path) == file->path)
          verified.verdict.read[file->path] = file->id;
      }
    }
    return verified;
  });
}

}  // namespace gated::scanners::review
