"""What only a browser shows: typed text over redraws, and a change in the address's #."""

from playwright.sync_api import expect
from support.driving import tap


def test_the_adviser_loses_nothing_that_was_typed(server, visit, check_page):
    page = visit(server.url + "exercises/what-should-i-bid.ipynb", phone=True, ready="[data-card]")
    expect(page.get_by_text("Play it differently?")).to_be_visible()
    page.evaluate("location.hash = 'bridge'")
    calls, hand = page.get_by_label("Every call"), page.get_by_label("type 13 cards")
    calls.fill("1NT pass")
    tap(page.get_by_role("button", name="Tap in a hand"))
    for card in ["KS", "JS", "9S", "7S", "2S", "8H", "4H", "QD", "6D", "3D", "7C", "5C", "2C"]:
        page.locator(f".o6-pack [value='{card}']").tap()
    tap(page.get_by_role("button", name="Use these"))
    expect(page.locator(".o6-right strong")).to_have_text("2♥")
    page.reload()
    expect(page.locator(".o6-right strong")).to_have_text("2♥")
    expect(calls).to_have_value("1NT pass")

    hand.fill("AKxxx Axx Qx xxx")
    tap(page.get_by_role("button", name="Bid Whist"))
    tap(page.get_by_role("button", name="Bridge"))
    expect(hand).to_have_value("AKxxx Axx Qx xxx")
    expect(page.get_by_text("For x, I took")).to_be_visible()
    expect(page.locator(".o6-right")).to_have_count(0)
    check_page(page)


def test_a_quiz_follows_the_hash_and_a_calculator_keeps_its_draft(server, visit):
    page = visit(server.url + "exercises/scoring-quiz.ipynb", ready="[name=amount]")
    page.get_by_label("Bid", exact=True).fill("six no")
    page.get_by_label("How many points?").fill("+99")
    page.get_by_role("button", name="Check").click()
    page.get_by_role("button", name="Next question").click()
    expect(page.get_by_label("How many points?")).to_have_value("")
    page.evaluate("location.hash = 'bridge'")
    expect(page.get_by_label("Contract", exact=True)).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Question 2 · 0 of 1 right")).to_be_visible()
    expect(page.get_by_label("Bid", exact=True)).to_have_value("six no")
