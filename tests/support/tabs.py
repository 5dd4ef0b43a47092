"""A browser's tabs, with the same few calls in Chromium and in WebKit."""

from contextlib import contextmanager

from support.driving import PHONE, wait_for
from support.engines import webkit

SHOWN = """(selector) => [...document.querySelectorAll(selector)]
  .find((each) => each.getBoundingClientRect().height)"""
ENGINES = ("chromium", "webkit")


class Tab:
    """`run` takes a JavaScript function of one value, and waits for what it promises."""

    def text(self, selector):
        """Of the first match that can be seen, once there is one."""
        read = f"(selector) => ({SHOWN})(selector)?.innerText.split()"  # a list, even of ""
        return wait_for(lambda: self.run(read, selector), selector)[0]

    def click(self, selector):
        self.text(selector)
        self.press(selector)

    def follow(self, selector, to):
        """A link, as far as the page that has `to` on it."""
        self.click(selector)
        self.text(to)


class _Chromium(Tab):
    def __init__(self, page):
        self.page, self.open, self.close = page, page.goto, page.close

    def run(self, function, value=None):
        return self.page.evaluate(function, value)

    def text(self, selector):
        return self.page.locator(selector).filter(visible=True).first.inner_text()

    def press(self, selector):
        self.page.locator(selector).filter(visible=True).first.click()


class _WebKit(Tab):
    def __init__(self, driver):
        driver.switch_to.window(driver.window_handles[0])  # a blank one, which is never closed
        driver.switch_to.new_window("window")
        driver.set_window_rect(width=500, height=800)
        self._driver, self._handle = driver, driver.current_window_handle

    @property
    def driver(self):
        self._driver.switch_to.window(self._handle)
        return self._driver

    def open(self, address):
        self.driver.get(address)

    def close(self):
        self.driver.close()

    def run(self, function, value=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", value)

    def press(self, selector):
        target = self.run(SHOWN, selector)
        self.run("(it) => it.scrollIntoView({block: 'center', behavior: 'instant'})", target)
        target.click()


@contextmanager
def tabs(engine, chromium, folder):
    """Gives a function that opens an address in a new tab of one profile.

    In Chromium a script's error fails the test, and so does a request to another host.
    """

    def opened(tab, address):
        tab.open(address)
        return tab

    if engine == "webkit":
        with webkit(folder) as driver:
            yield lambda address: opened(_WebKit(driver), address)
        return
    faults, here = [], ("http://127.0.0.1:", "blob:", "data:")
    with chromium.new_context(viewport=PHONE["viewport"]) as profile:
        profile.set_default_timeout(90_000)
        profile.on("weberror", lambda fault: faults.append(fault.error.message))
        profile.on("request", lambda sent: sent.url.startswith(here) or faults.append(sent.url))
        yield lambda address: opened(_Chromium(profile.new_page()), address)
    assert faults == []
