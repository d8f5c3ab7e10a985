#include "git/objects.hpp"

#include <algorithm>
#include <set>

#include "git/lfs_store.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gated::git {
namespace {

ObjectHeader parse_header(std::string_view line) {
  const std::vector<std::string_view> fields = split(line, ' ');
  const auto size = fields.size() == 3 ? parse_integer(fields[2]) : std::nullopt;
  if (!size) return {};
  return {std::string(fields[0]), std::string(fields[1]), static_cast<std::uint64_t>(*size)};
}

// Splits the output of `git cat-file --batch`: a header line, the bytes, and a line feed.
class BatchReader {
 public:
  explicit BatchReader(const ObjectSink& sink) : sink_(sink) {}

  void feed(std::string_view bytes) {
    while (!bytes.empty()) bytes.remove_prefix(remaining_ == 0 ? take_header(bytes) : take(bytes));
  }
  std::size_t finished() const { return index_; }

 private:
  std::size_t take_header(std::string_view bytes) {
    const std::size_t end = bytes.find('\n');
    header_ += bytes.substr(0, end);
    if (end == bytes.npos) return bytes.size();
    const ObjectHeader header = parse_header(header_);
    if (header.type.empty()) throw Error("git_failed", "git cannot read an object: " + header_);
    header_.clear();
    remaining_ = header.size + 1;
    return end + 1;
  }

  std::size_t take(std::string_view bytes) {
    const auto taken = static_cast<std::size_t>(std::min<std::uint64_t>(remaining_, bytes.size()));
    remaining_ -= taken;
    const bool last = remaining_ == 0;
    sink_(index_, bytes.substr(0, last ? taken - 1 : taken), last);
    if (last) ++index_;
    return taken;
  }

  const ObjectSink& sink_;
  std::string header_;
  std::uint64_t remaining_ = 0;
  std::size_t index_ = 0;
};

void stream_from_git(const Repository& repository, const std::vector<std::string>& ids,
                     const ObjectSink& sink) {
  BatchReader reader(sink);
  Command batch = repository.command({"cat-file", "--batch", "--buffer"}, join(ids, "\n") + "\n");
  batch.on_output = [&](std::string_view bytes) { reader.feed(bytes); };
  Repository::output_of(batch);
  if (reader.finished() != ids.size()) throw Error("git_failed", "git cat-file ended early");
}

// In a partial clone, cat-file dies at a promised object that it may not fetch; rev-list does not.
std::set<std::string> present_in_partial_clone(const Repository& repository,
                                               const std::vector<std::string>& ids) {
  const std::string listing =
      repository.git({"rev-list", "--objects", "--no-walk", "--no-object-names", "--filter=tree:0",
                      "--missing=allow-any", "--ignore-missing", "--stdin"},
                     join(ids, "\n") + "\n");
  const std::vector<std::string_view> lines = split(listing, '\n');
  return {lines.begin(), lines.end()};
}

bool is_object_id(std::string_view name) {
  return name.size() >= 40 && name.find_first_not_of("0123456789abcdef") == name.npos;
}

std::string list_headers(const Repository& repository, std::vector<std::string> names) {
  const auto batch = [&] {
    return repository.command({"cat-file", "--batch-check", "--buffer"}, join(names, "\n") + "\n");
  };
  if (Finished done = run(batch()); done.ok()) return std::move(done.out);
  const std::set<std::string> present = present_in_partial_clone(repository, names);
  for (std::string& name : names) {
    if (is_object_id(name) && !present.contains(name)) name = "refs/gated/absent";
  }
  return Repository::output_of(batch());
}

}  // namespace

std::vector<std::string> ids_of(const std::vector<Object>& objects) {
  std::vector<std::string> ids(objects.size());
  std::ranges::transform(objects, ids.begin(), &Object::id);
  return ids;
}

std::vector<ObjectHeader> read_headers(const Repository& repository,
                                       const std::vector<std::string>& names) {
  std::vector<ObjectHeader> headers;
  if (names.empty()) return headers;
  const std::string listing = list_headers(repository, names);
  for (const std::string_view line : split(listing, '\n')) headers.push_back(parse_header(line));
  if (headers.size() != names.size()) throw Error("git_failed", "git cat-file lost an object");
  return headers;
}

void stream_objects(const Repository& repository, const std::vector<std::string>& ids,
                    const ObjectSink& sink) {
  const auto is_lfs = [](const std::string& id) { return is_lfs_content(id); };
  for (auto first = ids.begin(); first != ids.end();) {
    const auto done = static_cast<std::size_t>(first - ids.begin());
    if (is_lfs(*first)) {
      stream_lfs_content(lfs_store_of(repository), *first++,
                         [&](std::string_view piece, bool last) { sink(done, piece, last); });
      continue;
    }
    const auto end = std::find_if(first, ids.end(), is_lfs);
    stream_from_git(
        repository, {first, end},
        [&](std::size_t at, std::string_view piece, bool last) { sink(done + at, piece, last); });
    first = end;
  }
}

std::string read_object(const Repository& repository, const std::string& id, std::size_t limit) {
  std::string content;
  stream_objects(repository, {id}, [&](std::size_t, std::string_view piece, bool) {
    if (content.size() < limit) content += piece;
  });
  return content;
}

std::vector<Object> list_tree(const Repository& repository, const std::string& commit,
                              const std::vector<std::string>& paths) {
  std::vector<std::string> args = {"ls-tree", "-r", "-z", "--full-tree", commit, "--"};
  args.insert(args.end(), paths.begin(), paths.end());
  Command command = repository.command(args);
  command.env.set("GIT_LITERAL_PATHSPECS", "1");
  const std::string listing = Repository::output_of(command);
  std::vector<Object> files;
  for (const std::string_view entry : split(listing, '\0')) {
    const std::size_t tab = entry.find('\t');
    const std::vector<std::string_view> fields = split(entry.substr(0, tab), ' ');
    if (fields.size() != 3) continue;
    const auto mode = static_cast<unsigned>(std::stoul(std::string(fields[0]), nullptr, 8));
    files.push_back({std::string(fields[2]), std::string(entry.substr(tab + 1)), mode, 0, commit});
  }
  return files;
}

std::vector<Object> list_files(const Repository& repository, const std::string& commit,
                               const std::vector<std::string>& paths) {
  std::vector<Object> files = list_tree(repository, commit, paths);
  std::erase_if(files, [](const Object& entry) { return entry.mode == submodule_mode; });
  return files;
}

std::optional<std::map<std::string, std::vector<std::string>>> find_words(
    const Repository& repository, const std::string& commit, const std::set<std::string>& words,
    const std::vector<std::string>& endings) {
  // The user's settings could add fields or colours, and attributes can call any file binary.
  std::vector<std::string> args = {"grep",
                                   "-Faowz",
                                   "--no-color",
                                   "--no-line-number",
                                   "--no-column",
                                   "--no-textconv",
                                   "--no-recurse-submodules",
                                   "--full-name",
                                   "-f",
                                   "-",
                                   commit,
                                   "--"};
  for (const std::string& ending : endings) args.push_back("*" + ending);
  Command command = repository.command(args, join({words.begin(), words.end()}, "\n") + "\n");
  command.output_cap = std::size_t{16} << 20;
  const Finished done = run(command);
  if (done.end != Finished::End::exited || done.code > 1 || contains(done.err, "error:")) {
    return std::nullopt;
  }
  std::map<std::string, std::vector<std::string>> paths;
  // Each match is "COMMIT:PATH", a NUL, the word and a line break.
  for (std::string_view rest = done.out; contains(rest, {"\0", 1});) {
    const std::size_t word = rest.find('\0') + 1;
    const std::size_t end = std::min(rest.find('\n', word), rest.size() - 1);
    const std::string_view path = rest.substr(0, word - 1).substr(commit.size() + 1);
    std::vector<std::string>& known = paths[std::string(rest.substr(word, end - word))];
    if (known.empty() || known.back() != path) known.emplace_back(path);
    rest.remove_prefix(end + 1);
  }
  return paths;
}

std::vector<Object> measure(const Repository& repository, std::vector<Object>& objects) {
  return Sizes(repository).measure(objects);
}

void Sizes::expect(const std::vector<Object>& objects) {
  for (const Object& object : objects) {
    if (known_.try_emplace(object.id).second) unasked_.push_back(object.id);
  }
}

std::vector<Object> Sizes::measure(std::vector<Object>& objects) {
  if (objects.empty()) return {};
  expect(objects);
  auto id = unasked_.begin();
  for (const ObjectHeader& header : read_headers(repository_, unasked_))
    known_[*id++] = header.type.empty() ? std::nullopt : std::optional(header.size);
  unasked_.clear();
  std::vector<Object> present;
  std::vector<Object> absent;
  for (Object& object : objects) {
    const std::optional<std::uint64_t> size = known_.at(object.id);
    object.size = size.value_or(0);
    (size ? present : absent).push_back(std::move(object));
  }
  objects = std::move(present);
  return absent;
}

}  // namespace gated::git
