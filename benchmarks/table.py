"""How soon one person's move shows on another's phone, beside a bare Voilà button in the same run.

Usage: python benchmarks/table.py [HANDS]
"""

import re
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))
from pages import bare_voila, clicks, load
from support.driving import OVERSIX, PHONE, launch, running
from support.seating import open_family_table, sit, take_turn, turn_of

# Both on the machine's one clock: when a move is confirmed, and the frame after each turn is drawn.
WATCH = """() => {
  window.drawn = {};
  addEventListener("click", () => (window.clicked = Date.now()), true);
  new MutationObserver(() => {
    const turn = document.querySelector("[name=turn]")?.value ?? 1e9; // or the hand is over
    requestAnimationFrame(() => (window.drawn[turn] ??= Date.now()));
  }).observe(document.body, { attributes: true, childList: true, subtree: true });
}"""
AFTER = "turn => Math.min(...Object.keys(drawn).filter((n) => +n > turn).map((n) => drawn[n]))"


def delays(browser, server, game, hands):
    ann, bob = phones = [browser.new_context(**PHONE).new_page() for _ in range(2)]
    ann.goto(server.host_link + "?to=app/table.ipynb")
    bob.goto(re.sub(r"http://[^/]+/", server.url, open_family_table(ann, game)))
    sit(bob, "Bob", "West")
    for page in phones:
        page.evaluate(WATCH)
    times = []
    for hand in range(hands):
        ann.locator("[data-act=deal], [data-act=anew]").tap()
        if hand:
            bob.locator("[data-act=onward]").tap()
        for page in phones:
            page.wait_for_selector("[name=turn]", state="attached")
            page.evaluate("window.drawn = {}")
        while not ann.locator("[data-act=review]").count():
            ann.wait_for_timeout(30)
            for mover, other in (phones, phones[::-1]):
                turn = turn_of(mover)
                if turn and take_turn(mover, at=turn):
                    other.wait_for_function(f"turn => ({AFTER})(turn) < Infinity", arg=int(turn))
                    times.append(other.evaluate(AFTER, int(turn)) - mover.evaluate("clicked"))
    for page in phones:
        page.goto("about:blank")
    return times


def main(hands):
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch(playwright)
        with bare_voila(folder) as bare:
            page, _ = load(browser, bare.url, ".jupyter-button")
            rows = {
                "A bare Voilà button, on its own page": [
                    t for _ in range(5) for t in clicks(page, "bare")
                ]
            }
            page.context.close()
        with running(folder, OVERSIX, "--share", "--port", 0) as server:
            rows |= {game: delays(browser, server, game, hands) for game in ("Bid Whist", "Bridge")}
    slow = {name: statistics.quantiles(times, n=20)[-1] for name, times in rows.items()}
    print("| | Moves | Median | 95th percentile | Ratio |\n|---|---|---|---|---|")
    for name, times in rows.items():
        ratio = slow[name] / next(iter(slow.values()))
        usual = statistics.median(times)
        print(f"| {name} | {len(times)} | {usual:.0f} ms | {slow[name]:.0f} ms | {ratio:.1f} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3)
