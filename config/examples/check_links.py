"""Refuses a Markdown file that links to a missing page. It is an ordinary Claude Code hook."""

import json
import re
import sys
from pathlib import Path
from urllib.parse import unquote, urlsplit

CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)
LINK = re.compile(r"\]\(\s*(?:<([^>\n]+)>|([^)\s]+))")


def missing_targets(page: Path, text: str) -> list[str]:
    links = [urlsplit(bracketed or bare) for bracketed, bare in LINK.findall(CODE.sub("", text))]
    paths = {unquote(link.path) for link in links if link.path and not link.scheme and not link.netloc}
    # A link that starts with a slash is from the top of the repository, where checks run.
    files = {path: Path(path[1:]) if path.startswith("/") else page.parent / path for path in paths}
    return sorted(path for path, file in files.items() if file != page and not file.exists())


def main() -> int:
    write = json.load(sys.stdin)["tool_input"]
    missing = missing_targets(Path(write["file_path"]), write["content"])
    for target in missing:
        print(
            f"The link to {target} leads nowhere. Write that page first, or mend the link.", file=sys.stderr
        )
    return 2 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
