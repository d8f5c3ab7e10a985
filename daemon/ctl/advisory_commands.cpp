#include "ctl/advisories_view.hpp"
#include "ctl/client.hpp"
#include "ctl/command.hpp"
#include "ctl/terminal.hpp"
#include "support/error.hpp"

namespace gated::ctl {
namespace {

int run_advisories_update(const Arguments& arguments) {
  if (arguments.has("--from") && arguments.value("--from").empty())
    throw Error("usage", "--from is empty");
  const json::object parameters{{"from", arguments.value("--from")},
                                {"ecosystems", json_texts(arguments.values("--ecosystem"))}};
  json::value result;
  with_progress(
      "Updating the advisories", [&] { result = ask_daemon("update_advisories", parameters); },
      [] { return progress_from("update_progress"); });
  return print_result(arguments, result, print_advisories);
}

int run_advisories_status(const Arguments& arguments) {
  return print_result(arguments, ask_daemon("advisories"), print_advisories);
}

}  // namespace

std::vector<Subcommand> advisory_commands() {
  return {{"advisories update",
           "Download OSV's advisories, by which dependencies are judged",
           {{"--from", "A mirror's URL, or a folder, that holds ECOSYSTEM/all.zip",
             Option::Kind::value, "PATH|URL"},
            {"--ecosystem", "Only this one, such as npm or PyPI; may be repeated",
             Option::Kind::values, "NAME"},
            json_option()},
           run_advisories_update},
          {"advisories status",
           "Show how many advisories there are, and how old",
           {json_option()},
           run_advisories_status}};
}

}  // namespace gated::ctl
