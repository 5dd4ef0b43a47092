"""The coach's worker and the page's own timers, on a phone."""

from playwright.sync_api import expect
from support.driving import tap
from support.seating import press

from oversix.engine import bridge
from oversix.engine.bridge import files
from oversix.engine.coach import remote


def follow(page, *links):
    for name in links:
        tap(page.get_by_role("link", name=name, exact=True).first)
        page.wait_for_selector("main[data-ready]")


def test_advice_a_dead_coach_a_file_and_the_computers_seats(visit, host):
    page = visit(host.url + "exercises/what-should-i-bid.html", phone=True)
    said = []
    page.on("console", lambda message: said.append(message.text))
    press(page, "Ask the coach")
    expect(page.get_by_text("The coach is thinking")).to_be_visible()
    press(page, "Just show me")
    expect(page.get_by_text("What to name")).to_be_visible()

    (worker,) = [each for each in page.workers if each.url.endswith("coach-worker.js")]
    worker.evaluate("void (onmessage = () => postMessage('died'))")
    press(page, "Deal me one")
    expect(page.locator(".o6-problem")).to_contain_text(remote.AWAY)

    follow(page, "Auctions")
    press(page, "Deal")  # the first job of a new worker, and one that imports widgets
    expect(page.get_by_role("button", name="Pass", exact=True)).to_be_visible()

    follow(page, "Own deals")
    text = files.write_pbn([files.Board.of(bridge.deal(1), number="77")])
    page.get_by_label("Or paste here").fill(text)
    press(page, "Open what I pasted")
    expect(page.get_by_text("Board 77 · 1 of 1")).to_be_visible()

    follow(page, "Play")  # still in Bridge
    press(page, "Deal me in")
    tap(page.get_by_role("button", name="7 No Trump"))
    tap(page.locator("[data-confirm]"))
    doubled = page.locator(".o6-call[value=XX]:not([aria-disabled])")  # the deal is a random one
    expect(page.get_by_text("Tricks: we").or_(doubled)).to_be_visible()
    assert said == []
