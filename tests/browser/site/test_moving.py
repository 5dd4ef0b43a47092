"""The first card, a press made before Python is up, and moving between pages."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

LESSON = "lessons/whist/01-first-hand.html"
READY, MARK = "main[data-ready]", ".o6-note:is(.o6-right, .o6-wrong)"


def held_back(browser, address):
    """A page whose Python does not arrive until the function given with it is called."""
    context, waiting = browser.new_context(), []
    context.route("**/python.pack", lambda route: waiting.append(route))
    page = context.new_page()
    page.goto(address)

    def release(*, arrives=True):
        while not waiting:
            page.wait_for_timeout(50)
        waiting[0].continue_() if arrives else waiting[0].abort()

    return page, release


@pytest.mark.parametrize("address", [LESSON, "exercises/drills/bidding.html"])
def test_a_press_is_held_until_python_is_up_and_then_marked(browser, host, address):
    page, release = held_back(browser, host.url + address)
    first = page.locator(".o6-output").first
    cards = first.locator("[data-card]").evaluate_all("all => all.map((c) => c.dataset.card)")
    first.locator("[data-act=answer]:not([aria-disabled])").first.click()
    expect(page.locator("[data-held]")).to_be_visible()
    release()
    expect(first.locator(MARK)).to_be_visible()
    expect(page.locator("[data-held]")).to_be_hidden()
    assert cards
    for card in cards:
        expect(first.locator(f'[data-card="{card}"]').first).to_be_attached()
    page.context.close()


def test_a_page_says_so_when_python_cannot_be_fetched(browser, host):
    page, release = held_back(browser, host.url + LESSON)
    release(arrives=False)
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
    page.context.close()


def test_pages_follow_one_another_on_one_python_and_back_returns(visit, host, check_page):
    zone = "Pacific/Kiritimati"
    page = visit(host.url, phone=True, ready=READY, timezone_id=zone)
    check_page(page)
    page.evaluate("window.same = true")
    page.get_by_role("link", name="Start Bid Whist").click()
    page.locator("[data-act=answer][value=S2], [data-act=answer]").first.dispatch_event("click")
    expect(page.locator(".o6-output").first.locator(MARK)).to_be_visible()
    assert (page.url, page.title()) == (host.url + LESSON, "Your first hand · oversix")
    onward = page.get_by_role("link", name="Next: Who wins")
    onward.click()
    expect(page.locator("h1")).to_contain_text("Who wins")
    assert page.evaluate("scrollY") == 0
    page.go_back()
    expect(page.locator(".o6-output").first.locator(MARK)).to_be_attached()
    page.get_by_role("link", name="Classes").click()
    expect(page.locator("main")).to_contain_text("oversix --share")
    assert page.evaluate("window.same")

    # The next visit starts from the snapshot, and still knows the record and the device's day.
    page.wait_for_selector("#o6-offline[data-state=ready]")
    assert any(name.endswith(" snapshot") for name in page.evaluate("caches.keys()"))
    page.goto(host.url + "app/daily.html")
    today = datetime.now(ZoneInfo(zone))
    expect(page.locator(READY)).to_contain_text(f"{today.day} {today:%B}")
    page.locator(".o6-nav a", has_text="Learn").click()
    expect(page.locator(READY)).to_contain_text("Continue")
