"""The benchmark's results as a Markdown table and an SVG chart."""

import math
import statistics
from html import escape

from rows import p99

LABEL_WIDTH, DECADE_WIDTH, ROW_HEIGHT = 330, 80, 44
FIRST_DECADE, DECADES = -4, 6


def duration(seconds):
    return f"{seconds * 1000:.3g} ms" if seconds < 0.9995 else f"{seconds:.3g} s"


def timing(seconds):
    if not seconds:
        return ""
    tail = f" (p99 {duration(p99(seconds))})" if len(seconds) >= 100 else ""
    return duration(statistics.median(seconds)) + tail


def table(rows):
    lines = ["| Work | gated | Compared with | Result | Target | Met |", "|---|---|---|---|---|---|"]
    for row in rows:
        peer = f"{row.peer}: {timing(row.theirs)}" if row.peer else ""
        cells = [row.work, timing(row.ours), peer, row.result, row.target, "yes" if row.holds else "**no**"]
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


def comparison(ours, theirs):
    """Two builds' rows, each measured several times."""
    lines = ["| Work | This build | The other | Ratio |", "|---|---|---|---|"]
    for work in dict.fromkeys(row.work for row in ours):
        one, other = (
            statistics.median(row.figure for row in rows if row.work == work) for rows in (ours, theirs)
        )
        is_time = any(row.ours for row in ours if row.work == work)
        shown = [duration(figure) if is_time else f"{figure:.1f} MB" for figure in (one, other)]
        lines.append(f"| {work} | {' | '.join(shown)} | {one / other:.2f} |")
    return "\n".join(lines)


def bar(top, seconds, name, colour):
    median = statistics.median(seconds)
    width = max(2, (math.log10(median) - FIRST_DECADE) * DECADE_WIDTH)
    label = escape(f"{name.replace('`', '')} {duration(median)}")
    return (
        f'<rect x="{LABEL_WIDTH}" y="{top}" width="{width:.0f}" height="14" fill="{colour}"/>'
        f'<text x="{LABEL_WIDTH + width + 6:.0f}" y="{top + 11}">{label}</text>'
    )


def chart(rows):
    """Median times on a logarithmic axis, for the rows that compare gated with another program."""
    rows = [row for row in rows if row.ours and not row.peer.startswith(("idle", "500", "10 tags"))]
    width, bottom = LABEL_WIDTH + DECADES * DECADE_WIDTH + 110, 36 + len(rows) * ROW_HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 26}" '
        'font-family="sans-serif" font-size="12" fill="#24292f">',
        '<rect width="100%" height="100%" fill="#ffffff"/>',
        '<text x="10" y="20" font-weight="bold">Median time from spawn to exit (logarithmic)</text>',
    ]
    for decade in range(DECADES + 1):
        x = LABEL_WIDTH + decade * DECADE_WIDTH
        parts.append(f'<path d="M{x} 30V{bottom}" stroke="#e1e4e8"/>')
        label = duration(10 ** (FIRST_DECADE + decade))
        parts.append(f'<text x="{x}" y="{bottom + 16}" text-anchor="middle">{label}</text>')
    for index, row in enumerate(rows):
        top = 36 + index * ROW_HEIGHT
        parts.append(
            f'<text x="{LABEL_WIDTH - 10}" y="{top + 19}" text-anchor="end">{escape(row.work)}</text>'
        )
        parts.append(bar(top, row.ours, "gated", "#0969da"))
        parts.append(bar(top + 16, row.theirs, row.peer, "#afb8c1"))
    return "\n".join([*parts, "</svg>\n"])
