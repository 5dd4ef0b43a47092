import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from support.driving import DESKTOP, OVERSIX, PHONE, launch, running, settle
from support.programs import need

PATIENCE = 90_000  # milliseconds: the coach may be compiling on a busy machine
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="module")
def browser():
    """Not for longer: Playwright keeps an event loop running, which other tests would find."""
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        need(chromium, "no Chromium found: install it, or set OVERSIX_BROWSER to its path")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with running(tmp_path_factory.mktemp("served"), OVERSIX, "--port", 0) as started:
        yield started
        assert "Traceback" not in started.log


@pytest.fixture
def new_server(tmp_path):
    """With no class yet, whichever tests have run before."""
    with running(tmp_path, OVERSIX, "--port", 0) as started:
        yield started
        assert "Traceback" not in started.log


@pytest.fixture
def visit(browser):
    """Opens an address in a new profile. Script errors and outside requests fail the test."""
    contexts, faults = [], []

    def open_page(address, *, phone=False, ready=".o6-box", **options):
        context = browser.new_context(**(PHONE if phone else DESKTOP), **options)
        context.set_default_timeout(PATIENCE)
        contexts.append(context)
        page, home = context.new_page(), "/".join(address.split("/")[:3])
        page.heard = []  # everything that the server sends over the websocket
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on(
            "request", lambda r: r.url.startswith((home, "blob:", "data:")) or faults.append(r.url)
        )
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: page.heard.append(f)))
        page.source = page.goto(address).text()
        page.wait_for_selector(ready)
        return page

    yield open_page
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # which gives its kernel back
        context.close()
    assert faults == []


@pytest.fixture
def check_page():
    def check(page, within="html"):
        settle(page)
        found = Axe().run(page, context=within).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], [n["html"] for n in v["nodes"]][:3]) for v in serious] == []
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]

    return check
