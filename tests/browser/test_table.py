import json
import re

import pytest
from playwright.sync_api import expect
from support.driving import free_port, heard, oversix_with, running, wait_for
from support.seating import MOVE, open_family_table, press, sit, take_turn
from support.spotting import cards_in

from oversix.app.tables.game import requests
from oversix.app.tables.game.live import LiveTable
from oversix.engine import bridge
from oversix.exercises.records import open_records
from oversix.exercises.records.tables import TableLog


def cards_heard(page):
    unescaped = re.sub(r"\\u[0-9a-f]{4}", lambda m: json.loads(f'"{m[0]}"'), heard(page))
    page.heard.clear()
    return cards_in(unescaped)


def may_know(deal, seat):
    view = deal.view(seat)
    shown = (*getattr(view, "kitty", ()), *getattr(view, "dummy_hand", ()))
    return {*deal.dealt[view.seat.place], *shown, *(deal.play.cards if deal.play else ())}


@pytest.mark.parametrize("game", ["Bid Whist", "Bridge"])
def test_two_phones_play_a_hand_through_a_reload_and_a_restart(visit, check_page, tmp_path, game):
    hurried = oversix_with("app.tables.game.computer", pause="lambda state: 0.05")
    command = (tmp_path, *hurried, "--share", "--port", free_port())

    def play_until(condition):
        def step():
            for seat, page in phones.items():
                sent = cards_heard(page)  # before the log is read, which can then only be ahead
                table.catch_up()
                assert sent <= may_know(table.state.hand.deal, seat)
                seen[seat] |= sent
                if condition(table.state.hand.deal):
                    return True
                take_turn(page, bid=page is ann and len(table.state.hand.deal.moves) < 4)
            return False

        wait_for(step, "the play", seconds=300)

    def tricks_played(count):
        return lambda deal: deal.play and len(deal.play.finished) >= count

    with running(*command) as server:
        ann = visit(server.host_link + "?to=app/table.ipynb", phone=True, reduced_motion="reduce")
        link = open_family_table(ann, game)
        check_page(ann)
        bob = visit(re.sub(r"http://[^/]+/", server.url, link), phone=True)
        sit(bob, "Bob", "West")
        expect(bob.get_by_role("button", name="Deal", exact=True)).to_have_count(0)
        press(ann, "Deal")
        expect(bob.locator("[aria-label='Your hand']")).to_be_visible()
        records = open_records(tmp_path / "data" / "records.sqlite")
        table = LiveTable(TableLog(records), ann.url.rpartition("=")[2])
        phones, seen = {"S": ann, "W": bob}, {"S": set(), "W": set()}

        play_until(tricks_played(2))
        press(bob, "Ha!")
        expect(ann.locator(".o6-talk")).to_have_text("Bob: Ha!")
        check_page(bob)
        bob.reload()
        play_until(tricks_played(5))
        before = table.state.hand.deal.moves
        for page in phones.values():
            page.evaluate("window.old = true")

    expect(ann.get_by_text("The server can't be reached.")).to_be_visible()
    expect(ann.get_by_role("link", name="Carry on")).to_be_hidden()
    with running(*command) as server, records:
        for page in phones.values():
            page.wait_for_function("!window.old && document.querySelector('[name=turn]')")
        play_until(lambda deal: deal.over)
        deal = table.state.hand.deal
        assert deal.moves[: len(before)] == before
        for seat, page in phones.items():
            assert seen[seat] >= set(deal.dealt["NESW".index(seat)])
            expect(page.get_by_text(deal.score().summary).first).to_be_visible()
        press(bob, "Review this hand")
        expect(bob.get_by_text("Skill.")).to_be_visible(timeout=90_000)
        check_page(bob)
        assert "Traceback" not in server.log


def test_a_remark_leaves_a_lifted_card_lifted_and_a_phone_that_slept_catches_up(server, visit):
    ann = visit(server.url + "app/table.ipynb", phone=True)
    link = open_family_table(ann, "Bridge")
    expect(ann.get_by_text("oversix --share")).to_be_visible()
    ann.context.grant_permissions(["clipboard-read"])
    press(ann, "Copy the link")
    bob = visit(ann.evaluate("navigator.clipboard.readText()"))
    assert link != bob.url == ann.url
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_role("button", name="Sit West").click()
    expect(ann.get_by_text("Bob", exact=True).first).to_be_visible()
    press(ann, "Deal")

    def anns_turn():
        if bob.locator(MOVE).count():
            bob.get_by_role("button", name="Pass").dblclick()
            expect(bob.locator(MOVE)).to_have_count(0)
        return ann.locator(MOVE).count()

    wait_for(anns_turn, "Ann's turn")
    ann.get_by_role("button", name="7 no trumps").tap()
    bob.get_by_role("button", name="Good luck").click()
    expect(ann.locator(".o6-talk")).to_contain_text("Good luck")
    bob.evaluate("jupyterapp.widgetManager.kernel._clearSocket()")
    ann.get_by_role("button", name="Bid 7NT").tap()
    expect(ann.locator(".o6-record")).to_contain_text("7NT")
    expect(bob.locator(".o6-record")).not_to_contain_text("7NT")
    bob.evaluate("jupyterapp.widgetManager.kernel.reconnect()")
    expect(bob.locator(".o6-record")).to_contain_text("7NT")


def test_a_small_phone_shows_the_cards_with_whatever_is_waited_for(visit, check_page, tmp_path):
    def phone(address):
        page = visit(address, phone=True, reduced_motion="reduce")
        page.set_viewport_size({"width": 360, "height": 720})
        return page

    def in_view(page, *selectors):
        for selector in selectors:
            expect(page.locator(selector).last).to_be_in_viewport(ratio=0.99)

    quick = oversix_with("app.tables.game.presence", EVERY="1.0", LAPSE="6.0")
    with running(tmp_path, *quick, "--port", 0) as server:
        ann = phone(server.url + "app/table.ipynb")
        link = open_family_table(ann, "Bridge")
        bob = phone(link)
        in_view(bob, "[name=player]", "[data-act=sit]")
        sit(bob, "Bartholomew Ellington-Smythe", "West")
        in_view(ann, "[data-act=deal]")
        # Each of declarer's two hands needs three rows, and the contract a long line.
        hands = {"W": "♠AKQ2 ♥AK32 ♦Q832 ♣2", "E": "♠6543 ♥7654 ♦7654 ♣3"}
        deal = bridge.deal(1, hands=hands, dealer="W", vulnerable="All")
        deal = deal.after(["3NT", "X", "XX", "pass", "pass", "pass"])
        with open_records(tmp_path / "data" / "records.sqlite") as records:
            table = LiveTable(TableLog(records), re.search(r"table=(\w+)", ann.url)[1])
            table.ask(lambda state: [requests.dealt(deal.apply(deal.legal_moves()[0]), 1)])
        press(ann, "Good luck")
        in_view(bob, ".o6-talk p", ".o6-vulnerability", "[data-card]", "[data-confirm]")
        talk, bar = (bob.locator(part).bounding_box() for part in (".o6-talk", ".o6-bar"))
        assert talk["y"] + talk["height"] <= bar["y"]
        check_page(bob)
        watcher = phone(link)
        in_view(watcher, "[name=player]", "[data-act=sit]", ".o6-ring", ".o6-waiting")
        check_page(watcher)

        ann.evaluate("scrollTo(0, 0)")
        bob.goto("about:blank")
        # On a busy machine he has been waited for so long that the computer is offered instead.
        gone = re.compile("who is not connected|Let the computer play for Bart")
        expect(ann.locator(".o6-waiting")).to_contain_text(gone)
        in_view(ann, ".o6-bar", "[data-card]", ".o6-waiting")
        expect(watcher.locator(".o6-company")).to_contain_text("Ann connected")
