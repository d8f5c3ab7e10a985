#include "git/history.hpp"

#include "git/outgoing.hpp"
#include "git/unpublished.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

using namespace gated;

namespace {

struct CommitsFixture {
  git::Repository open() { return git::Repository::open(work, box.environment()).value(); }
  std::vector<std::string> ids(const std::string& names) const {
    const std::string listing = box.sh("git rev-parse " + names, "work");
    const std::vector<std::string_view> lines = split(listing, '\n');
    return {lines.begin(), lines.end()};
  }

  // Each as PATH=TEXT, or as -PATH if it is gone.
  std::set<std::string> versions_at(const std::string& tips) {
    const git::Repository repository = open();
    const auto published = ids("origin/main");
    const git::Outgoing outgoing =
        git::find_outgoing(repository, {ids(tips), published, published});
    std::set<std::string> versions;
    for (const git::TouchedFile& file : outgoing.files) {
      CHECK(ids(file.tip.commit + ":" + file.tip.path) == std::vector{file.tip.id});
      const std::string text = git::read_object(repository, file.tip.id, 100);
      CHECK(versions.insert(file.tip.path + "=" + std::string(trim(text))).second);
    }
    for (const std::string& path : outgoing.deleted) versions.insert("-" + path);
    return versions;
  }

  testing::Sandbox box;
  fs::path work = box.make_clone();
};

}  // namespace

TEST_CASE_METHOD(CommitsFixture, "each tip gives its version of what its own commits touch") {
  const auto [script, expected] = GENERATE(table<std::string, std::string>({
      {"commit a 1; git tag x; commit a 2; commit a 3", "a=1 a=3"},
      {"commit a 1; git tag x; commit b 1", "a=1 b=1"},
      {"commit a 1; git tag x; git rm -q a; commit b 1", "-a a=1 b=1"},
      {"commit a 1; git tag x; rm a; mkdir a; commit a/b 1", "-a a/b=1 a=1"},
      {"commit a 1; git tag x; rm a; ln -s b a; commit b 1", "-a a=1 b=1"},
      {"git tag x; commit a 1", "a=1"},
      // A published version is nobody's work, though another tip changes that file.
      {"commit old 1; git tag x; git reset -q --hard @~; commit b 1", "b=1 old=1"},
      {"commit a 1; git tag x; git checkout -q --orphan o; git rm -qrf .; commit b 1", "a=1 b=1"},
      {"commit a 1; git tag x; git reset -q --hard @~; commit b 1; git merge -qs ours x",
       "-a a=1 b=1"},
      {"commit old 1; git tag x; git reset -q --hard @~; commit b 1; git merge -qs ours x",
       "b=1 old=0 old=1"},
  }));
  INFO(script);
  box.sh("commit old 0; git push -q; " + script, "work");
  const std::set<std::string> versions = versions_at("x HEAD");
  CHECK(join({versions.begin(), versions.end()}, " ") == expected);
  std::set<std::string> one_by_one = versions_at("x");
  one_by_one.merge(versions_at("HEAD"));
  CHECK(versions == one_by_one);
}

TEST_CASE_METHOD(CommitsFixture, "commits that were read are followed wherever the head goes") {
  const auto [script, fresh] = GENERATE(table<std::string, std::size_t>({
      {":", 0},
      {"commit c 1; commit d 1", 2},
      {"git commit -q --amend -m other", 1},
      {"git reset -q --hard @~", 0},
      {"git checkout -qb side @~; commit c 1; git merge -q --no-edit main", 2},
      {"git push -q origin @~:main", 0},
      {"git push -q", 0},
      {"git push -qf origin @~3:main", 1},
  }));
  INFO(script);
  box.sh("commit old 0; git push -q; commit a 1; commit b 1", "work");
  git::UnpublishedCommits known;
  CHECK(known.follow(open(), ids("HEAD")[0], ids("origin/main")).size() == 2);
  box.sh(script, "work");
  CHECK(known.follow(open(), ids("HEAD")[0], ids("origin/main")).size() == fresh);

  const auto outline = [](const std::vector<git::Commit>& commits) {
    std::set<std::string> changes;
    for (const git::Commit& commit : commits) {
      changes.insert(commit.id + join(commit.parents, " "));
      for (const git::Change& change : commit.changes)
        changes.insert(commit.id + change.after.path);
    }
    return changes;
  };
  std::vector<git::Commit> anew = git::list_commits(open(), ids("HEAD"), ids("origin/main"));
  git::read_changes(open(), anew);
  CHECK(outline(known.commits()) == outline(anew));
}

TEST_CASE("a commit's descendants include merges, and no sibling") {
  const std::vector<git::Commit> commits = {{"a", {"base"}}, {"b", {"base"}}, {"m", {"b", "a"}}};
  CHECK(git::descendants_of("a", commits) == std::set<std::string>{"a", "m"});
  CHECK(git::descendants_of("base", commits).size() == 4);
}
