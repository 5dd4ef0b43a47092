"""Sending a hand from the site, and opening it there and on a server."""

from playwright.sync_api import expect
from support.driving import tap

READY = "main[data-ready]"
SHARE_SHEET = "navigator.share = async (what) => (window.sent = what.url)"
# As on a slow phone, each press takes a while to reach Python. Every flick back is counted.
SLOWLY = """() => {
  const post = Worker.prototype.postMessage;
  let due = 0;
  Worker.prototype.postMessage = function (message) {
    due = Math.max(due, performance.now()) + 700;
    setTimeout(() => post.call(this, message), due - performance.now());
  };
  window.flicks = 0;
  addEventListener("change", ({ target }) => {
    if (target.type === "radio") setInterval(() => (window.flicks += !target.checked), 10);
  });
}"""


def cards(page):
    return page.locator(".o6-fan [data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def sent_link(page):
    page.evaluate(f"() => {{ {SHARE_SHEET} }}")
    tap(page.get_by_role("button", name="Share this hand"))
    tap(page.get_by_role("button", name="Send it"))
    return page.evaluate("sent")


def test_a_hand_and_a_position_open_for_a_friend(host, server, visit, check_page):
    sender = visit(host.url + "exercises/drills/opening.html", phone=True, ready=READY)
    link = sent_link(sender)
    check_page(sender)
    friend = visit(link.replace("?", "?fbclid=1&") + ").", phone=True, ready=READY)
    assert cards(friend) == cards(sender)
    friend.get_by_role("button", name="Pass").tap()
    friend.locator(".o6-confirm").tap()
    mark = friend.locator(".o6-box .o6-note").inner_text()
    friend.reload()
    expect(friend.locator(".o6-box .o6-note")).to_have_text(mark, use_inner_text=True)

    address = f"{server.url}exercises/practice.ipynb?{link.partition('?')[2]}"
    served = visit(address, ready=".o6-fan")
    assert cards(served) == cards(sender)
    served.get_by_role("button", name="Pass").click()
    expect(served.locator(".o6-note")).to_have_text(mark, use_inner_text=True)

    friend.goto(link[:-20])
    expect(friend.get_by_text("That link has been cut short")).to_be_in_viewport()

    sender.goto(host.url + "exercises/what-should-i-bid.html#bridge")
    sender.wait_for_selector(READY)
    sender.evaluate(SLOWLY)
    sender.fill("[name=calls]", "1♦ pass")
    sender.get_by_role("radio", name="They are").tap()
    advice = sender.locator(".o6-box .o6-note").inner_text()
    assert sender.evaluate("flicks") == 0
    friend.goto(sent_link(sender))
    expect(friend.locator(".o6-box .o6-note")).to_have_text(advice, use_inner_text=True)
    expect(friend.get_by_role("radio", name="They are")).to_be_checked()
