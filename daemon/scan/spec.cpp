#include "scan/spec.hpp"

#include "support/digest.hpp"

namespace gated::scan {

Sample flawed_app() {
  return {"app.py",
          "import os\nfrom flask import request\n\nTOKEN = \"ghp_Zq" +
              sha256("proof").substr(0, 32) +
              "Kw\"\n\n\ndef ping():\n    os.system(\"ping \" + request.args[\"host\"])\n"};
}

policy::ScannerTables tables_of(const Registry& registry) {
  policy::ScannerTables tables;
  for (const ScannerSpec& spec : registry) {
    const ProgramSpec program = spec.program.value_or(ProgramSpec());
    tables.push_back(
        {.name = spec.name,
         .program = program.name,
         .selectable = spec.selectable,
         .bills = program.bills,
         .scans_ahead_on_request = spec.stage == Stage::second && spec.input != Input::whole_change,
         .settings = spec.settings,
         .ignore_file = spec.ignore_file});
  }
  return tables;
}

}  // namespace gated::scan
