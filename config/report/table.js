// A table that sorts all its rows and draws one page of them, so that its speed does not hang on their number.

const PAGE_LENGTH = 25;

// A column is {title, cell(row)}. It may have `key(row)` to sort by, `descending` if that comes first,
// `look` for its classes, and `labelled` if its cells mean nothing without the title.
// With `detail(row)`, the last cell opens the row.
function sortableTable({ label, columns, sortedBy = 0, detail }) {
  let rows = [];
  let first = 0;
  let sorting = columns[sortedBy];
  let descending = Boolean(sorting.descending);
  let ordered = [];

  const headings = columns.map((column) => {
    const heading = element(`th.${column.look ?? ""}`, { scope: "col" }, column.title);
    if (!column.key) return heading;
    heading.dataset.title = column.title;
    return fill(heading, button("plain", { onclick: () => sortBy(column) }, column.title));
  });
  const body = element("tbody");
  const position = element("span.quiet", { "aria-live": "polite" });
  const previous = button("", { onclick: () => turn(-PAGE_LENGTH) }, "Previous");
  const next = button("", { onclick: () => turn(PAGE_LENGTH) }, "Next");
  const pager = element("div.tools.pager", position, previous, next);
  const table = element("table", { "aria-label": label }, element("thead", element("tr", headings)), body);
  const node = element("div.card.sheet", table, pager);

  function sortBy(column) {
    descending = column === sorting ? !descending : Boolean(column.descending);
    sorting = column;
    sort();
  }

  function sort() {
    const sign = descending ? -1 : 1;
    ordered = rows.map((row) => ({ row, key: sorting.key(row) }));
    ordered.sort((one, other) => (one.key < other.key ? -sign : one.key > other.key ? sign : 0));
    headings.forEach((heading) => heading.removeAttribute("aria-sort"));
    headings[columns.indexOf(sorting)].setAttribute("aria-sort", descending ? "descending" : "ascending");
    first = 0;
    draw();
  }

  const canTurn = (step) => first + step >= 0 && first + step < rows.length;

  function turn(step) {
    if (!canTurn(step)) return;
    first += step;
    draw();
  }

  function drawRow({ row }) {
    const cells = columns.map((column) =>
      element(`td.${column.look ?? ""}`, column.labelled ? { "data-label": column.title } : {}, column.cell(row)),
    );
    const line = element("tr", cells);
    if (!detail) return line;
    let opened = null;
    const opener = button("plain.opener", { "aria-expanded": false, onclick: toggle }, [...cells.at(-1).childNodes]);
    function toggle() {
      opened?.remove();
      opened = opened ? null : element("tr.detail", element("td", { colspan: columns.length }, detail(row)));
      if (opened) line.after(opened);
      opener.setAttribute("aria-expanded", Boolean(opened));
    }
    fill(cells.at(-1), opener);
    return line;
  }

  function draw() {
    const start = isPrinting ? 0 : first;
    const shown = ordered.slice(start, start + (isPrinting ? MOST_PRINTED : PAGE_LENGTH));
    fill(body, shown.map(drawRow));
    fill(position, `${number(start + 1)} to ${number(start + shown.length)} of ${number(rows.length)}`);
    // A disabled button would drop the keyboard's focus.
    previous.setAttribute("aria-disabled", !canTurn(-PAGE_LENGTH));
    next.setAttribute("aria-disabled", !canTurn(PAGE_LENGTH));
    pager.hidden = shown.length === rows.length;
    node.hidden = rows.length === 0;
  }

  redrawForPrint(draw);
  return function show(newRows) {
    rows = newRows;
    sort();
    return node;
  };
}

const repositoryColumn = { title: "Repository", look: "name", cell: nameOf, key: (row) => nameOf(row).toLowerCase() };
