"""The report's page, in a real browser. Its tests are few and long, since each worker starts its own."""

import json
import time

import pytest
from harness import find_tool
from reports import DAY, add_finding, add_team, database_at, insert, open_page, requests_of, start_browser
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

LEVELS = ["CRITICAL", "HIGH", "MEDIUM", "LOW"]


@pytest.fixture(scope="module")
def chromium():
    with start_browser(find_tool("chromium"), find_tool("chromedriver")) as browser:
        yield browser


@pytest.fixture
def browser(chromium, world):
    world.ctl("status")
    yield chromium
    assert chromium.get_log("browser") == []
    assert [url for url in requests_of(chromium) if not url.startswith(("file:", "data:", "chrome"))] == []


def show(world, browser, **how):
    report = world.ctl_json("report", "--html", world.root / "report.html")
    open_page(browser, world.root / "report.html", **how)
    return report


def one(browser, selector):
    return browser.find_element("css selector", selector)


def texts(browser, selector):
    return browser.execute_script(
        "return [...document.querySelectorAll(arguments[0])].map(node => node.textContent)", selector
    )


def column(browser, number):
    return texts(browser, f"#finding-table tr:not(.detail) > td:nth-child({number})")


def kept(browser):
    return int(one(browser, "#count").text.split()[0].replace(",", ""))


def press(browser, *keys):
    ActionChains(browser).send_keys(*keys).perform()


def test_it_filters_and_sorts_from_the_keyboard(world, browser):
    add_team(world.gated_home, world.root / "src", 150)
    report = show(world, browser)
    unfixed = [f for f in report["findings"] if f["status"] in ("open", "blocked", "sighted", "advisory")]
    assert texts(browser, "h2")[:2] == ["Needs a person", "Findings"]
    assert report["attention"][0]["ways"][1]["command"] in texts(browser, "#attention code")
    soon = sum(waiver["expires_soon"] for waiver in report["waivers"])
    figures = texts(browser, "#summary strong")
    assert [*figures[:2], *figures[3:]] == [str(len(report["attention"])), str(len(unfixed)), str(soon), "22"]

    one(browser, "#filter-words").send_keys("SQL src/")
    assert 0 < kept(browser) == sum(f["cwe"] == "CWE-89" and "src/" in f["file"] for f in unfixed)
    press(browser, *[Keys.TAB] * 6, Keys.ENTER)
    assert kept(browser) == len(unfixed)
    press(browser, Keys.TAB, Keys.ENTER)
    (name,) = set(column(browser, 3))
    assert kept(browser) == sum(f["repository"].endswith(name) for f in unfixed)
    press(browser, Keys.SPACE)
    assert kept(browser) == len(unfixed)

    Select(one(browser, "#filter-level")).select_by_visible_text("Low")
    assert kept(browser) == sum(f["severity"] == "LOW" for f in unfixed)
    one(browser, "#clear").click()
    ranks = sorted((f["severity"] for f in unfixed), key=LEVELS.index)
    assert [text.upper() for text in column(browser, 1)] == ranks[:25]
    one(browser, "#finding-table .pager button:last-child").send_keys(Keys.ENTER)
    assert [text.upper() for text in column(browser, 1)] == ranks[25:50]
    one(browser, "#finding-table th button").send_keys(Keys.ENTER)
    assert [text.upper() for text in column(browser, 1)] == ranks[::-1][:25]
    assert one(browser, "#finding-table th").get_attribute("aria-sort") == "ascending"
    press(browser, *[Keys.TAB] * 6, Keys.ENTER)
    (opened,) = [f for f in unfixed if f["finding_id"] == column(browser, 7)[0]]
    assert opened["message"] in one(browser, ".detail").text


def test_it_suits_dark_print_and_a_narrow_window(world, browser):
    def brightness(selector, name):
        return int(one(browser, selector).value_of_css_property(name).split("(")[1].split(",")[0])

    add_team(world.gated_home, world.root / "src", 150)
    show(world, browser, width=340, scheme="dark")
    too_wide = (
        "return [...document.querySelectorAll('html, .sheet')].filter(n => n.scrollWidth > n.clientWidth)"
    )
    assert browser.execute_script(too_wide) == []
    assert brightness("html", "background-color") < 50 and brightness("body", "color") > 200
    one(browser, "#theme").click()
    assert brightness("html", "background-color") > 200 and brightness("body", "color") < 50

    show(world, browser, scheme="dark", media="print")
    assert brightness("body", "color") < 50 and not one(browser, "#filters").is_displayed()
    count_rows = "window.printed = document.querySelectorAll('#finding-table tbody tr').length"
    browser.execute_script(f"addEventListener('beforeprint', () => {{ {count_rows} }})")
    browser.print_page()
    assert browser.execute_script("return printed") == kept(browser) > len(column(browser, 1))


def test_an_empty_page_claims_nothing_and_a_fix_shows_its_time(world, browser):
    show(world, browser)
    assert "judged nothing" in one(browser, "#problem").text
    assert len(texts(browser, ".empty")) == len(texts(browser, "h2"))
    repo, start = f"{world.work}/.git", int(time.time()) - 9 * DAY
    with database_at(world.gated_home) as database:
        for hours in (1, 3, 7, 100):
            add_finding(database, "findings", repo, id=f"id{hours}", status="fixed", first_seen=start)
            at = start + hours * 3600
            insert(database, "audit", repo=repo, at=at, event="FIXED", finding_id=f"id{hours}", record="{}")
        add_finding(database, "findings", f"{world.root}/gone/.git", id="left", status="blocked")
    show(world, browser)
    assert texts(browser, "#summary strong")[:3] == ["0", "0", "5 hours"]
    assert "Only pushed changes were scanned in work." in one(browser, "#gaps").text
    assert "gone moved or deleted" in one(browser, "#repositories").text


def test_paths_messages_and_reasons_stay_text(world, browser):
    markup = "</script><!--<script><img src=x onerror=alert(1)>{{script}}&amp;\"'"
    odd, shown = markup.encode() + "\u202e\n".encode() + b"\xff", markup + "\\u202e\\u000a\ufffd"
    folder = world.root / "<b>\u202e  x"
    world.run(["git", "init", "-q", folder])
    repo, now = f"{folder}/.git", int(time.time())
    steps = json.dumps([{"file": markup, "line": 1, "note": markup}])
    with database_at(world.gated_home) as database:
        words = dict.fromkeys(["path", "message", "fix_hint", "rule", "cwe"], odd)
        add_finding(database, "findings", repo, id="aaaa", status="blocked", steps=steps, **words)
        words = dict.fromkeys(["subject", "reason", "actor"], odd)
        insert(database, "waivers", repo=repo, kind="file", created_at=now, expires_at=now + DAY, **words)
        words = dict.fromkeys(["path", "scanner", "reason", "detail"], odd)
        insert(database, "gaps", repo=repo, kind="failed", source="stopped_push", at=now, **words)
    show(world, browser)
    one(browser, "#by-name button").click()
    assert kept(browser) == 1
    for opener in browser.find_elements("css selector", ".opener"):
        opener.click()
    for section in ("#attention", "#findings", "#waivers", "#gaps"):
        (text,) = texts(browser, section)
        assert shown in text and "<b>\\u202e" in text and "\u202e" not in text
    assert texts(browser, "img, b") == [] and len(texts(browser, "script")) == 2

    # Were markup to get in after all, the policy would keep it from running.
    page = world.root / "report.html"
    page.write_text(page.read_text().replace("<footer", "<script>window.ran = true</script><footer"))
    open_page(browser, page)
    assert browser.execute_script("return window.ran") is None
    assert "Content Security Policy" in browser.get_log("browser")[0]["message"]


def test_ten_thousand_findings_are_sorted_whole_and_drawn_in_part(world, browser):
    add_team(world.gated_home, world.root / "src", 10_000)
    report = show(world, browser)
    Select(one(browser, "#filter-status")).select_by_visible_text("All")
    one(browser, "#finding-table th:nth-child(4) button").click()
    places = sorted((finding["file"], finding["line"]) for finding in report["findings"])
    assert kept(browser) == 10_000
    assert column(browser, 4) == [f"{file}:{line}" for file, line in places[:25]]
    assert len(texts(browser, "*")) < 3000
