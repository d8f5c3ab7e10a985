// The other sections, and the page's start.

const add = (id, ...children) => byId(id).append(...children.filter(Boolean));

function showHeader() {
  const [only, other] = report.repositories;
  const scope = only && !other ? only.name : countedRepositories(repositories.size);
  const time = `${date(report.generated)}, ${report.generated.slice(11, 16)} UTC`;
  fill(byId("scope"), `${scope} · ${time} · gated ${report.version}`);
  document.title = visible(`Security report: ${scope}, ${date(report.generated)}`);

  const problem = report.problem
    ? `This report may be incomplete: ${report.problem}`
    : !only && "gated has judged nothing on this machine yet. Run gatectl check --all in each repository.";
  fill(byId("problem"), problem).hidden = !problem;

  const dark = matchMedia("(prefers-color-scheme: dark)");
  const setDark = (isDark) => document.documentElement.classList.toggle("dark", isDark);
  setDark(dark.matches);
  dark.onchange = () => setDark(dark.matches);
  byId("theme").onclick = () => setDark();
  byId("print").onclick = () => print();
}

function showSummary() {
  const tile = (section, title, figure, detail, look = "") =>
    element("a.card", { href: `#${section}` }, title, element(`strong.${look}`, figure), element("small.quiet", detail));
  const waiting = report.attention.length;
  const places = new Set(report.attention.map((concern) => concern.repository)).size;
  const [critical, high] = severityParts(unfixed).map((part) => number(part.size));
  const blind = unsurveyed.length > 0 && `and old code in ${countedRepositories(unsurveyed.length)}`;
  fill(
    byId("summary"),
    tile("attention", "Needs a person", number(waiting), `in ${countedRepositories(places)}`, waiting ? "alarm" : ""),
    tile("findings", "Not fixed", number(unfixed.length), `${critical} critical, ${high} high`),
    tile("fixes", "Median time to fix", fixes.length ? medianFix(fixes) : "–", `of ${counted(fixes.length, "fix", "fixes")}`),
    tile("waivers", "Waivers to expire", number(expiring.length), `within 14 days, of ${number(waivers.length)} in force`),
    tile("gaps", "Files not examined", number(countFiles(gaps)), blind || "in whole or in part"),
  );
}

function concernCard(concern) {
  const finding = findingOf(concern, concern.finding_id);
  const isPressing = !["stalled", "committed_flaw"].includes(concern.kind);
  const about = element(
    "div",
    note(element("strong", nameOf(concern)), ` · for ${span(since(concern.since))}`),
    element("h3", concern.summary),
    finding && [
      element("p", concern.findings > 1 && "Worst: ", swatch(finding.level), ` · ${finding.class}`),
      element("p", element("code", placeOf(finding))),
      concern.findings === 1 && note(finding.message),
    ],
  );
  const ways = concern.ways.map((way) => [element("span", way.label), commandBox(way.command)]);
  return element(`article.card.concern.${isPressing ? "pressing" : ""}`, about, element("div.ways", ways));
}

function showAttention() {
  if (report.attention.length === 0) return add("attention", empty("Nothing waits for a person."));
  add("attention", growingList(report.attention, 4, concernCard));
}

function showFixes() {
  if (fixes.length === 0) return add("fixes", empty("No refused finding has been fixed yet."));
  const WEEKS = 12;
  const bands = [
    ["Under 10 minutes", 10 * MINUTE],
    ["10 to 60 minutes", HOUR],
    ["1 to 24 hours", DAY],
    ["1 to 7 days", 7 * DAY],
    ["A week or more", Infinity],
  ];
  const byBand = groupBy(fixes, (fix) => bandOf(bands, fix.took));
  const byLevel = groupBy(fixes, (fix) => fix.level);
  const byWeek = groupBy(fixes, (fix) => WEEKS - 1 - Math.floor(fix.ago / (7 * DAY)));
  const spread = bands.map(([label]) => ({ label, parts: [{ tone: "good", size: byBand.get(label)?.length ?? 0 }] }));
  const medians = SEVERITIES.filter((level) => byLevel.has(level)).map((level) => ({
    label: `${level} (${number(byLevel.get(level).length)})`,
    parts: [{ tone: level.toLowerCase(), size: median(byLevel.get(level).map((fix) => fix.took)) }],
    figure: medianFix(byLevel.get(level)),
  }));
  const weekly = Array.from({ length: WEEKS }, (_, week) => byWeek.get(week)?.length ?? 0);
  add(
    "fixes",
    note("From the first push that met a finding to the push that fixed it."),
    element(
      "div.charts",
      chart("How long fixes took", bars(spread)),
      chart("Median by severity", bars(medians)),
      chart("Fixes each week", columns(weekly, `${WEEKS} weeks ago`, "this week")),
    ),
  );
}

function waiverTable(label, some) {
  const left = (waiver) => (waiver.expires ? Date.parse(waiver.expires) - now : Infinity);
  const rounded = (time) => (time > DAY ? time + DAY / 2 : time);
  const expiry = (waiver) =>
    waiver.expires ? [date(waiver.expires), element("span.quiet", ` in ${span(rounded(left(waiver)))}`)] : "Never";
  function subject(waiver) {
    const finding = findingOf(waiver, waiver.subject);
    if (finding) return [finding.class, note(element("code", placeOf(finding)))];
    return [waiver.kind === "file" ? "Failed scans of " : "Finding ", element("code", waiver.subject)];
  }
  const renews = some.every((waiver) => waiver.renew);
  return sortableTable({
    label,
    detail: renews && ((waiver) => commandBox(waiver.renew)),
    columns: [
      { title: "Expires", look: "short", cell: expiry, key: left },
      repositoryColumn,
      { title: "Waived", look: "wide", cell: subject },
      { title: "Reason", look: "wide", cell: (waiver) => waiver.reason },
      { title: "By", look: "name", cell: (waiver) => waiver.actor, key: (waiver) => waiver.actor },
      ...(renews ? [{ title: "Way on", look: "short", cell: () => "Renew" }] : []),
    ],
  })(some);
}

function showWaivers() {
  const others = waivers.filter((waiver) => !waiver.expires_soon);
  const forGood = others.filter((waiver) => !waiver.expires).length;
  const title = `${counted(others.length, "other waiver")}, of which ${number(forGood)} with no end`;
  const folded = element("details", element("summary", title), waiverTable("Other waivers", others));
  redrawForPrint(() => (folded.open = isPrinting));
  add(
    "waivers",
    expiring.length ? waiverTable("Waivers that expire soon", expiring) : empty("No waiver expires within 14 days."),
    others.length && folded,
  );
}

function causeOf({ kind, scanner, reason }) {
  if (kind === "uncovered") return `No code scanner for ${reason}`;
  if (kind === "missing") return `${scanner} is not installed`;
  return `${{ failed: "Failed", partial: "Read in part", unexamined: "Not read" }[kind]}: ${reason}`;
}

function gapDetail({ some }) {
  const MOST_LISTED = 200;
  const files = some.filter((gap) => gap.file);
  return element(
    "div.stack",
    some[0].detail && element("p", some[0].detail),
    element("ul.files", files.slice(0, MOST_LISTED).map((gap) => element("li", element("code", gap.file)))),
    files.length > MOST_LISTED && note("And more, which ", element("code", "gatectl report --json"), " lists."),
  );
}

function gapCharts(withFiles) {
  const sizes = (keyOf) =>
    largestFirst(groupBy(withFiles, keyOf))
      .slice(0, MOST_BARS)
      .map(([label, some]) => ({ label, parts: [{ tone: "neutral", size: countFiles(some) }] }));
  return element("div.charts", chart("Files by cause", bars(sizes(causeOf))), chart("Files by repository", bars(sizes(nameOf))));
}

function gapTable(some) {
  const groups = [...groupBy(some, (gap) => causeOf(gap) + gap.repository).values()];
  const rows = groups.map((group) => ({ ...group[0], some: group, files: countFiles(group) || Infinity }));
  const filesOf = (row) => (row.files === Infinity ? "Any file" : counted(row.files, "file"));
  return sortableTable({
    label: "Not examined",
    detail: gapDetail,
    sortedBy: 3,
    columns: [
      { title: "Cause", look: "wide", cell: causeOf, key: causeOf },
      repositoryColumn,
      { title: "Seen", look: "short", cell: (row) => date(row.seen), key: (row) => row.seen, descending: true },
      { title: "Files", look: "short", cell: filesOf, key: (row) => row.files, descending: true },
    ],
  })(rows);
}

function showGaps() {
  const MOST_NAMED = 10;
  const named = (names) =>
    names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ` and ${number(names.length - MOST_NAMED)} more` : "");
  const scans = gaps.filter((gap) => gap.kind !== "missing");
  const withFiles = scans.filter((gap) => gap.file);
  const missing = [...groupBy(gaps.filter((gap) => gap.kind === "missing"), causeOf)];
  const warnings = missing.map(([cause, some]) => element("p", element("strong", cause), `, so it did not read ${named(some.map(nameOf))}.`));
  if (unsurveyed.length > 0) {
    const names = named(unsurveyed.map((repository) => repository.name));
    const command = element("code", "gatectl check --all");
    warnings.unshift(element("p", element("strong", "Only pushed changes were scanned"), ` in ${names}. To judge the rest, run `, command, " there."));
  }
  add(
    "gaps",
    note("These are not known to be clean. Ignored paths, documents and data are left out."),
    warnings.length && element("div.card.stack", warnings),
    withFiles.length && gapCharts(withFiles),
    scans.length && gapTable(scans),
    !warnings.length && !scans.length && empty("No gap has been recorded."),
  );
}

function showRepositories() {
  if (repositories.size === 0) return add("repositories", empty("None yet."));
  const standing = groupBy(findings.filter((finding) => UNFIXED.includes(finding.status)), (finding) => finding.repository);
  const countOf = (row) => standing.get(row.path)?.length ?? 0;
  const notes = { gone: " moved or deleted; left out of what is not fixed", unreadable: " git cannot read it" };
  const title = (row) => [element("strong", row.name), element("span.alarm", notes[row.state]), element("div.quiet", element("code", row.path))];
  const when = (name, field, more = () => "") => ({
    title: name,
    look: "short",
    labelled: true,
    descending: true,
    cell: (row) => (row[field] ? date(row[field].at) + more(row[field]) : "Never"),
    key: (row) => row[field]?.at ?? "",
  });
  const figure = (name, key) => ({ title: name, look: "number", labelled: true, descending: true, key, cell: (row) => number(key(row)) });
  const table = sortableTable({
    label: "Repositories",
    sortedBy: 1,
    columns: [
      { title: "Repository", look: "wide", cell: title, key: (row) => row.name.toLowerCase() },
      figure("Not fixed", countOf),
      figure("Pushes", (row) => row.pushes),
      when("Latest push", "last_push", (push) => `, ${push.outcome}`),
      when("Whole tree checked", "survey"),
    ],
  });
  add("repositories", table(report.repositories));
}

showHeader();
showSummary();
showAttention();
showFindings();
showFixes();
showWaivers();
showGaps();
showRepositories();
document.querySelector("main").hidden = false;
