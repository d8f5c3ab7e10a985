#include "command/installs.hpp"

#include "fixture.hpp"
#include "support/text.hpp"
#include "testing/catch.hpp"

namespace gated::command {
namespace {

std::vector<Install> installs_in(std::string_view line) {
  const fs::path folder = "/w";
  return installs_of(read_in(folder, line), {folder, folder});
}

std::string spelled_out(const std::vector<Package>& packages) {
  std::vector<std::string> words;
  words.reserve(packages.size());
  for (const Package& package : packages) {
    words.push_back(package.name + (package.version.empty() ? "" : "=" + package.version));
  }
  return join(words, " ");
}

using InstallRows = std::vector<std::pair<std::string, std::string>>;

void check_installs(std::string_view ecosystem, const InstallRows& rows) {
  for (const auto& row : rows) {
    INFO(row.first);
    std::vector<Package> packages;
    for (const Install& install : installs_in(row.first)) {
      CHECK(install.ecosystem == ecosystem);
      packages.insert(packages.end(), install.packages.begin(), install.packages.end());
    }
    CHECK(spelled_out(packages) == row.second);
  }
}

}  // namespace

TEST_CASE("what npm and its like would install") {
  check_installs(
      "npm",
      {
          {"npm install a b@1.2.3 @s/c @s/d@2.0.0-rc.1", "a b=1.2.3 @s/c @s/d=2.0.0-rc.1"},
          {"npm i a; npm add b; npm isntall c; npm it d; npm in e", "a b c d e"},
          {"npm i a@=1.2.3 b@v1.2.3 c@1.2.3+build", "a=1.2.3 b=1.2.3 c=1.2.3"},
          {"npm i a@^1.2.3 b@1.2 c@latest d@1.2.x 'e@>=1.2.3' 'f@1.2.3 || 2.0.0'", "a b c d e f"},
          {"npm i x@npm:a@1.0.0 y@npm:@s/b z@npm:3d-c", "a=1.0.0 @s/b 3d-c"},
          {"npm i ./a ../b /c ~/d e.tgz u/f github:u/g https://h.test/i j@file:k l@u/m "
           "n@workspace:*",
           ""},
          {"npm --prefix app --loglevel warn -g i -w web --tag next -D a --omit dev", "a"},
          {"npm i --save false -gD --ws -p a -- b", "a b"},
          {"npm exec a -- b; npm x --package=c -- d; npm exec e --package f", "a c f"},
          {"npm --prefix app exec a", "a"},
          {"npm init a; npm create b@1.0.0 app -- --help", "create-a create-b=1.0.0"},
          {"npm init @s; npm init @s@1.0.0; npm init @s/a",
           "@s/create @s/create=1.0.0 @s/create-a"},
          {"npm init create-a; pnpm create create-b", "create-create-a create-b"},
          {"npm init -y; npm init -w a; npm init ./b", ""},
          {"npx a b; npx -y c@1.0.0 --help; npx --yes -- @s/d -p e", "a c=1.0.0 @s/d"},
          {"npx -p a --package b@1.0.0 --package=c d e", "a b=1.0.0 c"},
          {"npx -p a -c 'b c'; npx -c d", "a"},
          {"npx --cache dir --loglevel warn a", "a"},
          {"npx cross-env A=1 a; npx pnpm@9 add b", "cross-env pnpm b"},
          {"pnpm add -w a; pnpm --filter web add b; pnpm -F web -C app i c", "a b c"},
          {"pnpm dlx a b; pnpm --package=c dlx d; pnpx e f; pnpm create g h", "a c e create-g"},
          {"yarn add a; yarn global add b; yarn workspace web add -D c", "a b c"},
          {"yarn dlx -q a b; yarn dlx -p c d; yarn --cwd app create e", "a c create-e"},
          {"yarn add a@npm:1.2.3 b@npm:^1; corepack yarn add c", "a=1.2.3 b c"},
          {"bun add -d a; bun i b; bun x c d; bunx --bun e f; bunx -p g h", "a b c e g"},
          {"deno add npm:a@1.0.0 b jsr:@s/c; deno install -g -n d npm:e", "a=1.0.0 b e"},
          {"deno run -A npm:@s/a@1.0.0/bin npm:b; deno -A npm:c/cli; deno x d", "@s/a=1.0.0 c d"},
          {"deno run a npm:b; deno install -g main.js; deno add --jsr @s/c", ""},
      });
}

TEST_CASE("what pip and its like would install") {
  check_installs(
      "PyPI",
      {
          {"pip install a B_c==1.0 d===2 'e>=1' 'f==1.*' 'g~=1.0' 'h!=1'", "a B_c=1.0 d=2 e f g h"},
          {"pip install a[x,y]==1.0 'b == 2.0 ; os_name==\"nt\"' 'c (==3)'", "a=1.0 b=2.0 c=3"},
          {"pip install 'a>=1,==1.5' 'b; python_version==\"3.9\"' c.py", "a=1.5 b c.py"},
          {"pip3 download a; pip3.12 wheel b; .venv/bin/pip install c", "a b c"},
          {"\"$VENV/bin/pip\" install a; $PYTHON -m pip install b", "a b"},
          {"python -m pip install a; python3.12 -I -W ignore -mpip install b", "a b"},
          {"python x.py -m pip install a; python -c pip install b; python -m", ""},
          {"pip --cache-dir x -q install -U -t y --no-binary z -c c.txt -e w a", "a"},
          {"pip install -Ur a -tb c", "c"},
          {"pip install . ./a b/ c.whl d-1.tar.gz git+https://h.test/e 'f @ https://h.test/f' .[g]",
           ""},
          {"pip install --extra-index-url https://h.test -f wheels a", "a"},
          {"uv add --dev --group g --package p a; uv -q pip install -p 3.12 --no-binary x b",
           "a b"},
          {"uv tool install a --with b; uv tool run c d; python -m uv add e", "a b c e"},
          {"uv run --with a --with 'b>=1,<2,c[x,y]==1' d --with e", "a b c=1"},
          {"uv run --with a -m b; uv run --python-platform linux -w c d; uv run e", "a c"},
          {"uvx a@1.0 b; uvx c@latest; uvx --from d==2 e; uvx -w f g --help", "a=1.0 c d=2 g f"},
          {"uvx --from git+https://h.test/a b", ""},
          {"pipx install a b; pipx run c d; pipx run --spec e==1 f; pipx inject g h",
           "a b c e=1 h"},
          {"pipx run script.py", ""},
          {"poetry add -G dev a@1.0 b@^1.0 c==2 d@../d", "a=1.0 b c=2"},
          {"poetry add --optional a; poetry add b --optional; poetry add --optional x c", "a b c"},
          {"poetry add --optional -G x a; poetry add --optional b@1.0 c", "a c b=1.0"},
          {"pdm add -dG test a; pipenv install --python 3 b==1", "a b=1"},
          {"poetry run pip install a; uv run python -m pip install b", "a b"},
      });
}

TEST_CASE("what the other managers would install") {
  check_installs(
      "crates.io",
      {
          {"cargo add a b@1.2.3 c@=1.2.3 d@1 e@^1.2.3 -F x -p y --rename z",
           "a b=1.2.3 c=1.2.3 d e"},
          {"cargo +nightly install --locked --version 1.0.0 --bin x a", "a=1.0.0"},
          {"cargo add a --path b; cargo install --git https://h.test c; cargo add -n d", ""},
      });
  check_installs(
      "RubyGems",
      {
          {"gem install a b:1.0 c.gem -i dir -- --with-x y", "a b=1.0"},
          {"gem i a -v 1.0; gem install -v '~> 1.0' b; gem install c --version='= 2'",
           "a=1.0 b c=2"},
          {"gem install --document -v 1.0 a; gem install --document ri -s https://h.test b",
           "a=1.0 b"},
          {"bundle add a --group dev -v 1.0; bundle exec b; bundle add c --path d", "a=1.0"},
      });
  check_installs("Go",
                 {
                     {"go get -u h.test/a h.test/b@v1.2.3 h.test/c/...@v1.2",
                      "h.test/a h.test/b=1.2.3 h.test/c"},
                     {"go install -tags h.test/x h.test/a/cmd@latest", "h.test/a/cmd"},
                     {"go run -race h.test/a@v1.0.0 h.test/b", "h.test/a=1.0.0"},
                     {"go run --tags x --mod=mod h.test/a", "h.test/a"},
                     {"go run main.go; go run .; go install ./... cmd/a; go get h.test/a@none", ""},
                 });
  check_installs(
      "Packagist",
      {
          {"composer require --dev v/a v/b:1.0 v/c=v2.0 v/d:^1 v/e 3.0 php",
           "v/a v/b=1.0 v/c=2.0 v/d v/e=3.0"},
          {"composer create-project -s dev v/a folder 1.0", "v/a=1.0"},
          {"php composer.phar -d v/x global require v/a; composer create-project v/b v/c",
           "v/a v/b"},
      });
  check_installs(
      "NuGet",
      {
          {"dotnet add package A.B -v 1.0.0; dotnet add app.csproj package C -f net8.0",
           "A.B=1.0.0 C"},
          {"dotnet tool install -g A --version '[1.0]'; dotnet package add B@2.0", "A=1.0 B=2.0"},
          {"dotnet tool install --add-source https://h.test -v q A", "A"},
          {"dotnet add reference A; dotnet add package B --version '1.*'", "B"},
      });
}

TEST_CASE("an install is found wherever the line has it") {
  check_installs("npm", {
                            {"cd app && sudo -E timeout 60 /usr/bin/npm i a 2>&1 | tail", "a"},
                            {"sh -c 'CI=1 npm i a' || bash -lc \"npx b\"", "a b"},
                            {"for p in a b; do npm i $p; done", "a b"},
                            {"v=$(npx a); npm i \"b@$VERSION\" $c d$e", "a b"},
                            {"ls | xargs -I pkg npm i pkg a", "a"},
                            {"npm i --dry-run=false a", "a"},
                            {"bun add -c a; bun add --config=x.toml b", "a b"},
                        });
}

TEST_CASE("a line that fetches no named package from the public registry is no install") {
  const std::string line = GENERATE(
      "echo npm install a", "git commit -m 'npm install a'", "cat <<E\nnpm i a\nE", "npm", "npx",
      "npm install", "npm ci", "npm uninstall a", "npm view a", "npm run install a", "npm '' a",
      "npm test -- add a", "npm help install", "npm i a --help", "npm i -h a", "npx --help a",
      "npm i --dry-run a", "npx --no-install a", "npx --no a", "pnpm exec a", "pnpm remove a",
      "yarn a", "yarn workspace add run a", "bun run a", "pip uninstall a", "pip show a",
      "pip install --dry-run a", "pip install -e .", "uv remove a", "uv run a", "cargo build",
      "go test h.test/a", "pnpm add --workspace a", "npm i --registry https://h.test a",
      "npx --registry=https://h.test a", "npx --registry https://h.test a",
      "npm i --registry \"$REGISTRY\" a", "NPM_CONFIG_REGISTRY=https://h.test npm i a",
      "npm i --@s:registry=https://h.test @s/a",
      "npm i --registry https://registry.npmjs.org.h.test a", "pip install -i https://h.test a",
      "pip install --no-index -f wheels a", "export PIP_INDEX_URL=https://h.test; pip install a",
      "uv add --index own=https://h.test a",
      "pipx install --pip-args='--index-url https://h.test' a", "poetry add --source own a",
      "cargo add --registry own a", "gem install --clear-sources -s https://h.test a",
      "bun add --analyze a.ts", "dotnet add package A -s https://h.test");
  INFO(line);
  CHECK(installs_in(line).empty());
}

TEST_CASE("naming the public registry changes nothing") {
  check_installs("npm", {{"npm i --registry=https://registry.npmjs.org/ a", "a"},
                         {"npm i --@s:registry https://h.test @s/a @t/b", "@t/b"},
                         {"PIP_INDEX_URL=https://h.test npm i a", "a"}});
  check_installs("PyPI", {{"pip install -i https://u@PyPI.org:443/simple a", "a"},
                          {"poetry add --source PyPI a", "a"}});
}

TEST_CASE("an install has its folder and its requirement files") {
  const std::vector<Install> installs =
      installs_in("cd app; uv --directory api pip install -r a.txt -r../b.txt -r $c");
  REQUIRE(installs.size() == 1);
  CHECK(installs[0].folder == "/w/app/api");
  CHECK(installs[0].requirement_files == std::vector<fs::path>{"/w/app/api/a.txt", "/w/app/b.txt"});
}

TEST_CASE("the operands of uv pip sync are requirement files") {
  const std::vector<Install> installs = installs_in("uv pip sync -p 3.12 a.txt b pylock.toml");
  REQUIRE(installs.size() == 1);
  CHECK(installs[0].packages.empty());
  CHECK(installs[0].requirement_files == std::vector<fs::path>{"/w/a.txt", "/w/b"});
}

TEST_CASE("a requirements file gives packages, more files and perhaps an index") {
  const Requirements read = read_requirements(
      "# a\nb==1.0 \\\n  --hash=sha256:00\nc  # d\n-e e\n./f\n-r g.txt\n--requirement=h.txt\n"
      "-c i.txt\n--extra-index-url https://h.test\nj @ https://h.test/j\nk>=1 ; os_name == 'nt'");
  CHECK(spelled_out(read.packages) == "b=1.0 c k");
  CHECK(join(read.included_files, " ") == "g.txt h.txt");
  CHECK_FALSE(read.has_own_index);
  CHECK(read_requirements("a\n--index-url https://h.test/simple\n").has_own_index);
  CHECK_FALSE(read_requirements("-i https://pypi.org/simple\na\n").has_own_index);
}

TEST_CASE("a version is looked up as a record may spell it") {
  const auto [ecosystem, version, want] = GENERATE(table<std::string, std::string, std::string>({
      {"npm", "1.0.0", "1.0.0"},
      {"Go", "1.0.0", "1.0.0 v1.0.0"},
      {"PyPI", "1.10", "1.10 1.10.0 1.10.0.0"},
      {"PyPI", "2.0.post1", "2.0.post1 2.post1 2.0.0.post1 2.0.0.0.post1"},
      {"PyPI", "", ""},
  }));
  CHECK(join(version_spellings(ecosystem, version), " ") == want);
}

TEST_CASE("a Go package may come from any module on its path, within its major version") {
  CHECK(join(names_that_provide("Go", "h.test/a/cmd"), " ") == "h.test/a/cmd h.test/a h.test");
  CHECK(join(names_that_provide("Go", "h.test/a/v2/cmd"), " ") == "h.test/a/v2/cmd h.test/a/v2");
  CHECK(join(names_that_provide("npm", "@s/a"), " ") == "@s/a");
}

}  // namespace gated::command
