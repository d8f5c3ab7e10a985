#include "guards/fixture.hpp"
#include "guards/leak/leaks.hpp"
#include "testing/catch.hpp"

namespace gated::guards {

TEST_CASE_METHOD(GuardFixture, "a command is refused only if it would print a secret") {
  write_file(work / ".env", "PORT=80\nTOKEN=" + made_up_token() + "\nDEBUG=1\n");
  for (const char* command : {"cat .env",
                              "less ./.env",
                              "cat < .env",
                              "cat .env | sort | head -1",
                              "head -n 2 .env",
                              "tail -2 .env",
                              "sed -n 2,3p .env",
                              "grep -i token .env",
                              "grep -v PORT .env",
                              "grep -A1 PORT .env",
                              "grep -nB 1 DEBUG .env",
                              "grep -m1 -e TOKEN .env",
                              "grep 'X\\|TOKEN' .env",
                              "cut -d= -f2 .env",
                              "bash -c 'nl .e*'",
                              "cat .env 2>/dev/null || true",
                              "cat .env | tee copy",
                              "cat .env 2>errors.log",
                              "grep -e PORT -e TOKEN .env",
                              "for f in a .env; do cat $f; done",
                              "tail -n +2 .env",
                              "echo \"$(cat .env)\""}) {
    INFO(command);
    CHECK(refuses(command));
  }
  for (const char* command : {"ls -l .env",
                              "source .env && make",
                              "export $(cat .env | xargs)",
                              "cat .env > backup",
                              "cat .env >/dev/null",
                              "cat .env | wc -l",
                              "cat .env | docker secret create x -",
                              "head -1 .env",
                              "tail -n 1 .env",
                              "sed -n 3p .env",
                              "grep PORT .env",
                              "grep -A 3 DEBUG .env",
                              "grep -m1 --color=never -e PORT .env",
                              "grep -oE '^[^=]+' .env",
                              "tail -n +3 .env",
                              "grep -q TOKEN .env",
                              "grep -v TOKEN .env",
                              "cat .env | grep -E '^(PORT|DEBUG)'",
                              "cut -d= -f1 .env",
                              "sed 's/=.*/=x/' .env",
                              "sed -i s/80/81/ .env",
                              "awk -F= '{print $1}' .env",
                              "grep .env .gitignore",
                              "cat missing",
                              "cat /dev/zero",
                              "echo cat .env",
                              "curl -H \"X: $(cat .env)\" localhost"}) {
    INFO(command);
    CHECK_FALSE(refuses(command));
  }
}

TEST_CASE_METHOD(GuardFixture, "masked text holds nothing more to mask") {
  const std::string password = std::string("c0rrect") + "Horse9Battery";
  const std::string text = "A=" + made_up_token() + "\nDB_PASSWORD=\"" + password +
                           "\"\nURL=postgres://app:" + password + "@db/app\n" +
                           "curl -H 'Authorization: Bearer " + password + "x7Kq2Lm'\n";
  const LeakFinder finder(policy, ".env");
  const std::string masked = finder.masked(text);
  CHECK(
      masked ==
      "A=[gated:masked]\nDB_PASSWORD=\"[gated:masked]\"\nURL=postgres://app:[gated:masked]@db/app\n"
      "curl -H 'Authorization: Bearer [gated:masked]'\n");
  CHECK(finder.find(masked).empty());
}

}  // namespace gated::guards
