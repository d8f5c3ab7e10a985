// The section of findings: its filters, which the charts and the table both follow.

function findingDetail(finding) {
  const steps = finding.steps.map((step) => element("li", element("code", placeOf(step)), " ", step.note));
  const waiver = waivers.find((one) => findingOf(one, one.subject) === finding);
  const facts = {
    What: finding.message,
    Flow: steps.length > 0 && element("ol", steps),
    Fix: finding.fix_hint,
    Rule: [finding.rule, finding.cwe, `found by ${finding.scanner}`].filter(Boolean).join(" · "),
    Seen: `${[...new Set([finding.first_seen, finding.last_seen].map(date))].join(" to ")}, in ${finding.repository}`,
    Attempts: finding.attempts,
    Fixed: finding.fixed_at && date(finding.fixed_at),
    Waived: waiver && `by ${waiver.actor}: ${waiver.reason}`,
    "Code, in that folder": isCurrent(finding) && commandBox(`gatectl show ${finding.finding_id}`),
  };
  const given = Object.entries(facts).filter(([, fact]) => fact);
  return element("dl.facts", given.map(([name, fact]) => [element("dt", name), element("dd", fact)]));
}

function findingTable() {
  const stateOf = (row) => element(row.status === "blocked" ? "strong.alarm" : "span", STATES[row.status]);
  return sortableTable({
    label: "Findings",
    detail: findingDetail,
    columns: [
      { title: "Severity", look: "short", cell: (row) => swatch(row.level), key: (row) => -row.rank, descending: true },
      { title: "Class", look: "name", cell: (row) => row.class, key: (row) => row.class.toLowerCase() },
      repositoryColumn,
      {
        title: "Place",
        look: "wide",
        cell: (row) => element("code", placeOf(row)),
        key: (row) => `${row.file}\0${String(row.line).padStart(9, "0")}`,
      },
      { title: "State", look: "short", cell: stateOf, key: (row) => row.urgency },
      { title: "Age", look: "number", cell: (row) => span(row.age), key: (row) => row.age, descending: true },
      { title: "Id", look: "short", cell: (row) => element("code", row.finding_id) },
    ],
  });
}

// Each filter is {control, keeps(finding)}, by the field that it looks at.
function findingFilters() {
  const valuesOf = (field) => [...new Set(findings.map((finding) => finding[field]))].sort();
  function choice(field, title, options, keeps = (finding, value) => finding[field] === value) {
    // By position, since an option's value would be spelled out like any text.
    const control = element("select", { id: `filter-${field}` }, options.map(([, label]) => element("option", label)));
    const value = () => options[control.selectedIndex][0];
    const choose = (wanted) => (control.selectedIndex = options.findIndex(([one]) => one === wanted));
    const test = (wanted = value()) => (finding) => wanted === "" || keeps(finding, wanted);
    return { title, control, value, choose, test, told: () => value() && options[control.selectedIndex][1] };
  }
  const anyOf = (values) => [["", "All"], ...values.map((value) => [value, value])];
  const present = new Set(valuesOf("status"));
  const states = [["unfixed", "Not fixed"], ["", "All"], ...Object.entries(STATES).filter(([one]) => present.has(one))];
  const search = element("input", { id: "filter-words", type: "search", placeholder: "Path, rule, CWE or id" });
  return {
    words: {
      title: "Search",
      control: search,
      told: () => search.value.trim() && `“${search.value.trim()}”`,
      test(words = search.value.toLowerCase().split(/\s+/)) {
        return (finding) => words.every((word) => finding.words.includes(word));
      },
    },
    status: choice("status", "State", states, (one, state) => (state === "unfixed" ? one.unfixed : one.status === state)),
    level: choice("level", "Severity", anyOf(SEVERITIES)),
    name: choice("name", "Repository", anyOf(valuesOf("name"))),
    class: choice("class", "Class", anyOf(valuesOf("class"))),
    band: choice("band", "Age", anyOf(AGES.map(([band]) => band))),
  };
}

function showFindings() {
  if (findings.length === 0) return fill(byId("findings"), byId("findings-title"), empty("No finding has been recorded."));
  const filters = findingFilters();
  const showRows = findingTable();

  function breakdown(title, field, groups) {
    const filter = filters[field];
    const rows = groups.slice(0, MOST_BARS).map(([label, some]) => ({
      label,
      parts: severityParts(some),
      pressed: filter.value() === label,
      onclick() {
        filter.choose(filter.value() === label ? "" : label);
        update();
        // The button that had the focus has been drawn anew.
        const drawn = byId(`by-${field}`);
        (drawn?.querySelector("[aria-pressed=true]") ?? drawn?.querySelector("button") ?? filter.control).focus();
      },
    }));
    const rest = groups.slice(MOST_BARS).flatMap(([, some]) => some);
    const others = `${number(rest.length)} more in ${counted(groups.length - MOST_BARS, "other")}`;
    const footnote = rest.length > 0 && element("p.quiet.axis", others);
    return Object.assign(chart(title, bars(rows), footnote), { id: `by-${field}` });
  }

  function update() {
    const tests = Object.values(filters).map((filter) => filter.test());
    const kept = findings.filter((finding) => tests.every((test) => test(finding)));
    const by = (field) => groupBy(kept, (finding) => finding[field]);
    const ages = by("band");
    const told = Object.values(filters).map((filter) => filter.told()).filter(Boolean);
    fill(
      byId("count"),
      element("strong", `${number(kept.length)} of ${counted(findings.length, "finding")}`),
      element("span.quiet", told.map((text) => ` · ${text}`)),
    );
    fill(
      byId("breakdown"),
      kept.length === 0
        ? empty("No finding fits these filters.")
        : [
            breakdown("By repository", "name", largestFirst(by("name"))),
            breakdown("By class", "class", largestFirst(by("class"))),
            breakdown("By age", "band", AGES.map(([band]) => [band, ages.get(band) ?? []])),
          ],
    );
    return showRows(kept);
  }

  function clear() {
    for (const { control } of Object.values(filters)) {
      Object.assign(control, control.tagName === "SELECT" ? { selectedIndex: 0 } : { value: "" });
    }
    update();
  }

  fill(
    byId("filters"),
    Object.values(filters).map(({ title, control }) => element("label", title, control)),
    button("", { id: "clear", onclick: clear }, "Clear"),
  );
  for (const { control } of Object.values(filters)) {
    control.addEventListener(control.tagName === "SELECT" ? "change" : "input", update);
  }
  fill(byId("legend"), SEVERITIES.map(swatch));
  fill(byId("finding-table"), update());
}
