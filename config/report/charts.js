// Charts of plain elements, so that they wrap, print and read aloud like the rest.

const MOST_BARS = 8;

const swatch = (level) => element(`span.swatch.${level.toLowerCase()}`, level);
const chart = (title, ...content) => element("div.card.chart", element("h3", title), ...content);

function severityParts(some) {
  const byLevel = groupBy(some, (finding) => finding.level);
  return SEVERITIES.map((level) => ({ tone: level.toLowerCase(), size: byLevel.get(level)?.length ?? 0 }));
}

// A row is {label, parts: [{tone, size}]}. It may have a `figure` to show in place of its total, and be
// a button, with `onclick` and `pressed`.
function bars(rows) {
  const totalOf = (row) => row.parts.reduce((sum, part) => sum + part.size, 0);
  const longest = Math.max(1, ...rows.map(totalOf));
  return rows.map((row) => {
    const parts = row.parts.filter((part) => part.size > 0);
    const pieces = parts.map((part) => {
      const piece = element(`span.${part.tone}`);
      piece.style.width = `${(100 * part.size) / longest}%`;
      return piece;
    });
    const cells = [
      element("span", row.label),
      element("span.track", pieces),
      element("span", row.figure ?? number(totalOf(row))),
    ];
    if (!row.onclick) return element("div.bar", { title: row.label }, cells);
    const title = `${row.label}: ${parts.map((part) => `${number(part.size)} ${part.tone}`).join(", ") || "none"}`;
    const attributes = { title, "aria-label": title, "aria-pressed": row.pressed, onclick: row.onclick };
    return button("plain.bar", attributes, cells);
  });
}

function columns(counts, firstLabel, lastLabel) {
  const tallest = Math.max(1, ...counts);
  const drawn = counts.map((count) => {
    const piece = element("div.good");
    piece.style.height = `${(80 * count) / tallest}%`;
    return element("div.column", count > 0 && number(count), piece);
  });
  return [
    element("div.columns", { role: "img", "aria-label": `From ${firstLabel}: ${counts.join(", ")}` }, drawn),
    element("div.axis.quiet", element("span", firstLabel), element("span", lastLabel)),
  ];
}
