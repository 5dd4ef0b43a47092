"""A short tour in the browsers that people have besides Chromium."""

import pytest
from support.driving import wait_for
from support.engines import firefox, webkit

SHOWN = """return [...document.querySelectorAll(arguments[0])]
  .find((each) => each.getBoundingClientRect().height)"""
CENTRE = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"


class Tour:
    def __init__(self, driver, server):
        self.driver, self.server = driver, server

    def open(self, page):
        self.driver.navigate(self.server.url + page)

    def run(self, script, *values):
        if hasattr(self.driver, "start_client"):  # Selenium
            return self.driver.execute_script(script, *values)
        return self.driver.execute_script(script, values)

    def find(self, selector):
        return wait_for(lambda: self.run(SHOWN, selector), selector)

    def click(self, selector):
        self.run(CENTRE, target := self.find(selector))
        target.click()

    def fits(self):
        return self.run("return document.documentElement.scrollWidth <= window.innerWidth")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_lesson_and_practice_are_marked_and_remembered(engine, server, tmp_path):
    with engine(tmp_path) as driver:
        driver.set_window_rect(width=500, height=800)
        tour = Tour(driver, server)
        tour.open("lessons/whist/01-first-hand.ipynb")
        tour.find("[data-card] svg")
        tour.click('button[data-act="answer"][data-card="2S"]')
        assert "♠2 wins" in tour.find(".o6-note.o6-right").text
        assert tour.fits()

        tour.open("exercises/drills/opening.ipynb")
        tour.click('button[data-act="answer"]:not([aria-disabled], :disabled)')
        tour.find('button[data-act="next"]')
        assert tour.fits()

        tour.open("lessons/whist/01-first-hand.ipynb")
        assert "♠2 wins" in tour.find(".o6-note.o6-right").text


def test_a_slow_phone_with_ios_16_is_answered(browser, server):
    lacking = ("AbortSignal.any", "Promise.withResolvers", "Object.groupBy", "URL.canParse")
    lacking += ("Array.fromAsync", "Element.prototype.checkVisibility", "Set.prototype.union")
    with browser.new_page() as page:
        page.add_init_script("".join(f"delete {name};" for name in lacking))
        held = []
        page.route("**/static/widgets.js", lambda route: held.append(route))
        page.goto(server.url + "lessons/whist/01-first-hand.ipynb", wait_until="commit")
        page.wait_for_function("window.jupyterapp?.widgetManager?.kernel", timeout=90_000)
        page.wait_for_timeout(3500)  # longer than anywidget would wait
        held[0].continue_()
        page.click('button[data-act="answer"][data-card="2S"]', timeout=90_000)
        assert "♠2 wins" in page.inner_text(".o6-note.o6-right")
        page.goto("about:blank")
