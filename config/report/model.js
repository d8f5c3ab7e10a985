// The report's data (schema/report.schema.json), and what follows from it.

const report = JSON.parse(byId("data").textContent);
// Ages count to the moment of the report, so that it reads the same next week.
const now = Date.parse(report.generated);
const since = (time) => Math.max(0, now - Date.parse(time));

const SEVERITIES = ["Critical", "High", "Medium", "Low"];
const STATES = {
  blocked: "Blocked",
  open: "Open",
  sighted: "Committed",
  advisory: "Advisory",
  waived: "Waived",
  dismissed: "Dismissed",
  fixed: "Fixed",
  replaced: "Replaced",
  out_of_sight: "Out of sight",
  abandoned: "Abandoned",
};
const UNFIXED = ["blocked", "open", "sighted", "advisory"];
const AGES = [
  ["Under a day", DAY],
  ["1 to 7 days", 7 * DAY],
  ["7 to 30 days", 30 * DAY],
  ["30 to 90 days", 90 * DAY],
  ["Over 90 days", Infinity],
];
const bandOf = (bands, value) => bands.find(([, limit]) => value < limit)[0];

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

const largestFirst = (groups) => [...groups].sort((one, other) => other[1].length - one[1].length);

function median(values) {
  const sorted = Float64Array.from(values).sort();
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

const repositories = new Map(report.repositories.map((repository) => [repository.path, repository]));
const nameOf = (entry) => repositories.get(entry.repository).name;
// A moved repository comes back under its new path, so the old one would count twice.
const isCurrent = (entry) => repositories.get(entry.repository).state !== "gone";
const placeOf = ({ file, line }) => (file ? `${file}:${line}` : "a commit or tag message");

const findings = report.findings.map((finding) => {
  const age = since(finding.first_seen);
  const rank = SEVERITIES.findIndex((name) => name.toUpperCase() === finding.severity);
  const { finding_id, rule, cwe, message } = finding;
  return Object.assign(finding, {
    age,
    rank,
    urgency: Object.keys(STATES).indexOf(finding.status),
    level: SEVERITIES[rank],
    band: bandOf(AGES, age),
    name: nameOf(finding),
    unfixed: UNFIXED.includes(finding.status) && isCurrent(finding),
    words: [finding_id, placeOf(finding), rule, cwe, message, finding.class, nameOf(finding)].join(" ").toLowerCase(),
  });
});
// Rows that tie in a table keep this order.
findings.sort((one, other) => one.rank - other.rank || one.urgency - other.urgency || other.age - one.age);
const findingsById = new Map(findings.map((finding) => [finding.finding_id + finding.repository, finding]));
const findingOf = (entry, id) => findingsById.get(id + entry.repository);
const unfixed = findings.filter((finding) => finding.unfixed);

const fixes = findings
  .filter((finding) => finding.fixed_at)
  .map(({ level, age, fixed_at }) => ({ level, ago: since(fixed_at), took: Math.max(0, age - since(fixed_at)) }));
const medianFix = (some) => span(median(some.map((fix) => fix.took)));

const waivers = report.waivers.filter(isCurrent);
const expiring = waivers.filter((waiver) => waiver.expires_soon);
const gaps = report.gaps.filter(isCurrent);
const countFiles = (some) => new Set(some.filter((gap) => gap.file).map((gap) => `${gap.repository}/${gap.file}`)).size;
const unsurveyed = report.repositories.filter((repository) => !repository.survey && repository.state !== "gone");
