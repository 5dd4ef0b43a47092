"""Playing at the table with real taps. The tests and the benchmark share this."""

from support.driving import tap

MOVE = "[data-act=move]:not([aria-disabled])"
OFFERED = """(move) => [
  document.querySelector("[name=turn]")?.value,
  !!document.querySelector("[data-pick]"),
  !!document.querySelector(move),
]"""


def press(page, name):
    tap(page.get_by_role("button", name=name, exact=True).first)


def sit(page, name, seat):
    page.get_by_label("Your name").fill(name)
    press(page, f"Sit {seat}")
    page.get_by_text(f"{name} (you)").wait_for()


def open_family_table(page, game):
    """As the host, at a brisk pace. Gives the invitation's link."""
    press(page, game)
    press(page, "Play with family")
    sit(page, "Ann", "South")
    press(page, "Settings")
    page.get_by_label("Brisk").check()
    press(page, "Table")
    return page.locator(".o6-copy p").inner_text()


def turn_of(page):
    return page.evaluate("document.querySelector('[name=turn]')?.value")


def take_turn(page, *, bid=False, at=None):
    """Make a move if one is due: a pass or the lowest bid, six to bury, or the first card."""
    turn, picks, moves = page.evaluate(OFFERED, MOVE)
    if at not in (None, turn):
        return False
    if picks:
        page.locator("[name=name]").first.check()
        held = page.locator("[data-pick]").evaluate_all("cards => cards.map((card) => card.value)")
        for card in held[-6:]:
            page.locator(f"[data-pick][value='{card}']").tap(position={"x": 15, "y": 15})
        page.wait_for_timeout(450)
        page.locator("[data-act=bury]").tap()
    elif moves:
        bids = page.locator(f"{MOVE}[data-careful^=Bid]")
        choice = bids if bid and bids.count() else page.locator(MOVE)
        choice.first.tap(position={"x": 15, "y": 15})
        page.locator("[data-confirm]").tap()
    else:
        return False
    page.wait_for_function("was => document.querySelector('[name=turn]')?.value !== was", arg=turn)
    return True
