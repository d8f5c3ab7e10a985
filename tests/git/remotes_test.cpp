#include "git/remotes.hpp"

#include "git/push.hpp"
#include "testing/catch.hpp"
#include "testing/sandbox.hpp"

using namespace gated;

TEST_CASE("a place is a host and a path, whatever the protocol") {
  for (const char* url :
       {"https://Example.com/team/app.git", "https://dev:pw@example.com:8443/team/app/",
        "git@example.com:team/app.git", "ssh://git@example.com:22/team/app"}) {
    CHECK(git::normalized_url(url, "/") == "example.com/team/app");
  }
  CHECK(git::normalized_url("./a:b", "/nowhere") == "/nowhere/a:b");
}

TEST_CASE("a push goes where git's settings send it") {
  git::Config config;
  config.add("remote.Fork.url", "gh:me/app");
  config.add("url.https://github.com/.insteadOf", "gh:");
  CHECK(git::default_push_remote(config, "main") == "Fork");
  CHECK(git::push_urls(config, "Fork", "/") == std::vector<std::string>{"github.com/me/app"});
  config.add("branch.main.remote", "upstream");
  CHECK(git::default_push_remote(config, "main") == "upstream");
  config.add("remote.pushDefault", "Fork");
  CHECK(git::default_push_remote(config, "main") == "Fork");
}

TEST_CASE("each refspec gives its source and its destination") {
  testing::Sandbox sandbox;
  const fs::path work = sandbox.make_clone();
  sandbox.sh("git branch topic; git tag v1", "work");
  const git::Repository repository = git::Repository::open(work, sandbox.environment()).value();
  const auto updates = [&](const std::vector<std::string>& arguments) {
    std::string text;
    for (const git::Update& update :
         git::resolve_updates(repository, repository.config(), repository.refs(),
                              git::read_push_options(arguments))) {
      text += update.name + ">" + update.destination + " ";
    }
    return text;
  };
  CHECK(updates({}) == "refs/heads/main>refs/heads/main ");
  CHECK(updates({"origin", "+topic:main", ":gone", "nothing"}) ==
        "refs/heads/topic>refs/heads/main ");
  CHECK(updates({"origin", "tag", "v1"}) == "refs/tags/v1>refs/tags/v1 ");
  CHECK(updates({"origin", "refs/heads/t*:refs/x/*"}) == "refs/heads/topic>refs/x/opic ");
  // Git 2.39 sends topic here, although its manual says otherwise.
  CHECK(updates({"origin", "refs/heads/t*:refs/x/*", "^refs/heads/topic"}) ==
        "refs/heads/topic>refs/x/opic ");
}
