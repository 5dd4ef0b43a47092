"""The real site in both engines: from a plain host, and then with that host stopped."""

import shutil
from collections import Counter

import pytest
from support.hosting import SUB_PATH, Files, hosted
from support.tabs import ENGINES, tabs

LESSON = "lessons/whist/01-first-hand.html"
LIVE, KEPT = "main[data-ready]", '#o6-offline[data-state="ready"]'
ANSWER = 'button[data-act="answer"]:not([aria-disabled], :disabled)'
MOVE = "[data-act=move]:not([aria-disabled])"
# By a link, as a player would, and as far as Python's first drawing.
GO = """async (address) => {
  const left = document.querySelector("main");
  const pace = new Promise((done) => setTimeout(done, 450)); // Safari allows 10 addresses a second
  document.body.appendChild(Object.assign(document.createElement("a"), { href: address })).click();
  while (left.isConnected || !document.querySelector("main[data-ready], [data-state=failed]")) {
    await new Promise((done) => setTimeout(done, 20));
  }
  await pace;
  return document.querySelector("#o6-starting").dataset.state;
}"""


class NoCacheHeaders(Files):
    def send_header(self, name, value):
        if name != "Last-Modified":
            super().send_header(name, value)


def answer_a_drill(tab, address):
    tab.run(GO, address)
    tab.click(ANSWER)
    tab.text('button[data-act="next"]')


@pytest.mark.parametrize("engine", ENGINES)
def test_one_visit_is_enough_for_the_whole_course(engine, browser, site, tmp_path):
    with tabs(engine, browser, tmp_path) as new_tab:
        with hosted(site, NoCacheHeaders) as host:
            tab = new_tab(host.url + LESSON)
            tab.click('button[data-act="answer"][data-card="2S"]')
            assert "♠2 wins" in tab.text(".o6-note.o6-right")
            answer_a_drill(tab, host.url + "exercises/drills/opening.html")
            tab.text(KEPT)
        packs = Counter(path for path in host.asked if ".pack" in path)
        assert set(packs.values()) == {1}, packs
        assert all(path.startswith(SUB_PATH) for path in host.asked)
        tab.close()

        tab = new_tab(host.url + LESSON + "?from=a+friend")
        assert "♠2 wins" in tab.text(".o6-note.o6-right")
        answer_a_drill(tab, host.url + "exercises/drills/responding.html")

        tab.run(GO, host.url + "exercises/what-should-i-bid.html")
        tab.click('[data-act="random"]')
        tab.text(".o6-choice")

        tab.run(GO, host.url + "app/table.html")
        tab.click('[data-act="open"][value="alone"]')
        tab.text(MOVE)  # the computer has bid, or has dealt

        pages = sorted(page.relative_to(site).as_posix() for page in site.glob("*/**/*.html"))
        assert len(pages) > 60
        assert [page for page in pages if tab.run(GO, host.url + page)] == []

        tab.open(host.url)
        tab.follow('a[href$="licences.html"]', "details")
        assert tab.text("h1") == "Licences"


def test_a_first_visit_during_an_upload_does_not_spoil_the_next(browser, site, tmp_path):
    half = shutil.copytree(site, tmp_path / "half")
    (pack,) = half.glob("assets/*/start.pack")
    pack.write_bytes(pack.read_bytes()[:1000])
    with hosted(half, NoCacheHeaders) as host, browser.new_page() as page:
        page.goto(host.url + LESSON)
        page.wait_for_selector("[data-failed]")
        host.folder = site
        page.get_by_role("link", name="Try again").click()
        page.wait_for_selector(LIVE, timeout=90_000)
