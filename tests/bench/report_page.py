#!/usr/bin/env python3
"""The report's page in Chromium. As a script, it draws docs/reports.webp with the programs in a folder."""

import argparse
import base64
import contextlib
import importlib
import sys
import tempfile
from pathlib import Path

from stage import PROJECT, Daemon, Stage, expect, find_tool, run_script

# Each click, up to the end of the layout that it causes.
CLICKS = """
const buttons = [...document.querySelectorAll("#finding-table th button")];
return Array.from({ length: 60 }, (_, round) => {
  const start = performance.now();
  buttons[round % buttons.length].click();
  document.body.getBoundingClientRect();
  return (performance.now() - start) / 1000;
});
"""


@contextlib.contextmanager
def page_of(stage, daemon, count):
    # Only now, so that the other rows need no Selenium.
    sys.path.append(str(PROJECT / "tests/e2e"))
    reports = importlib.import_module("reports")
    page = stage.root / "report.html"
    write = [stage.bin / "gatectl", "report", "--html", page]
    stage.run(write, env=daemon.env)
    reports.add_team(Path(daemon.env["GATED_HOME"]), stage.root / "src", count)
    stage.run(write, env=daemon.env)
    with reports.start_browser(find_tool("chromium"), find_tool("chromedriver")) as browser:
        reports.open_page(browser, page)
        yield browser


def sorting_times(stage, count):
    with Daemon(stage, semgrep=False) as daemon, page_of(stage, daemon, count) as browser:
        browser.find_element("css selector", "#filter-status option:nth-child(2)").click()
        shown = browser.find_element("id", "count").text
        expect(shown.startswith(f"{count:,} of"), f"the page shows {shown}")
        return browser.execute_script(CLICKS)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("bin", type=Path, help="the folder of a build's programs")
    programs = parser.parse_args().bin.resolve()
    with tempfile.TemporaryDirectory(prefix="") as root:
        stage = Stage(Path(root), programs, [], b"")
        with Daemon(stage, semgrep=False) as daemon, page_of(stage, daemon, 120) as browser:
            bottom = browser.find_element("css selector", "#finding-table tr:nth-child(4)").rect["y"]
            clip = {"x": 0, "y": 0, "width": 1280, "height": bottom, "scale": 1}
            shot = browser.execute_cdp_cmd(
                "Page.captureScreenshot",
                {"format": "webp", "quality": 60, "clip": clip, "captureBeyondViewport": True},
            )
    (PROJECT / "docs/reports.webp").write_bytes(base64.b64decode(shot["data"]))


if __name__ == "__main__":
    run_script(main)
