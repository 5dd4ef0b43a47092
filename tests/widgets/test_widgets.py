import asyncio
import re

import ipywidgets
import pytest
from support.pressing import Shown

from oversix import widgets
from oversix.engine import BadInput, bridge, whist
from oversix.exercises.bridge import auction, contract
from oversix.exercises.whist import bought, to_bid, with_kitty
from oversix.widgets.controls import button
from oversix.widgets.panel import Panel
from oversix.widgets.terms import TERMS

HAND = "BJ ♠AK84 ♥A75 ♦92 ♣J6"


def test_a_hand_sorts_by_the_contract_and_names_its_cards():
    shown = Shown(widgets.Hand("♥K ♥2 ♥A LJ ♠3", trump="hearts", direction="downtown"))
    assert isinstance(shown.panel, ipywidgets.Widget)
    assert shown.cards == ["LJ", "AH", "2H", "KH", "3S"]
    assert 'aria-label="King of hearts, trump"' in shown.html
    assert repr(shown.panel) == "LJ ♥A 2 K ♠3"


def test_a_hand_reports_only_a_card_that_may_be_chosen():
    shown, heard = Shown(widgets.Hand(HAND, choices="♥A75")), []
    shown.panel.on_choice(heard.append)
    assert "can't be chosen" in shown.press("choose", "BJ").text
    shown.press("choose", "7H")
    assert heard == ["7H"] == [shown.panel.choice]


@pytest.mark.parametrize("display", ["Table", "BiddingBox", "Kitty", "TrumpsOut", "AuctionRecord"])
def test_a_display_given_a_whole_deal_syncs_no_hidden_card(display):
    deal = bought("4U", "S", {"S": HAND}, by="W", seed=3)
    state = str(getattr(widgets, display)(deal, "S").get_state("shown"))
    on_show = set(re.findall(r'data-(?:card|key)="([2-9TJQKABL][SHDCJ])"', state))
    assert on_show <= {*deal.hand("S"), *deal.play.cards}
    assert bool(on_show) == (display in ("Table", "Kitty"))


def test_dummy_appears_only_after_the_lead():
    deal = contract("3NT", {}, by="E")
    assert set(Shown(widgets.Table(deal)).cards) == set(deal.hand("S"))
    led = deal.apply(deal.legal_moves()[0])
    assert set(Shown(widgets.Table(led)).cards) == {*deal.hand("S"), *deal.hand("W")}


def test_both_bidding_boxes_offer_the_legal_calls_and_explain_the_rest():
    for deal, wrong, why in [
        (to_bid(HAND, "4D"), "4U", "does not outrank"),
        (auction("1S pass", dealer="N"), "X", "your own side's bid"),
    ]:
        box = Shown(widgets.BiddingBox(deal))
        assert set(box.offered("move")) == set(deal.legal_moves())
        assert why in box.press("move", wrong).text
        assert box.press("move", "pass").panel.choice == "pass"


def test_the_kitty_takes_the_name_and_the_bury_in_either_order():
    shown, six = (
        Shown(widgets.Kitty(with_kitty(HAND, "♠Q7 ♥3 ♦8 ♣94", "4U"))),
        ["9D", "2D", "8D", "JC", "6C", "4C"],
    )
    assert "Choose a trump suit first" in shown.press("bury", picked=six).text
    assert shown.html.count('aria-pressed="true"') == 6
    assert "You have picked 5" in shown.press("bury", picked=six[:5], name="S").text
    assert shown.press("bury", picked=six, name="S").panel.choice == ("S", *six)


def test_the_counter_counts_buried_trumps_only_for_the_bidder():
    deal = bought("4U", "S", {"S": HAND}, buried="♠2 ♥2 3 ♦3 ♣2 3")
    assert repr(widgets.TrumpsOut(deal, "S")) == "9 trumps out, 5 in sight, 1 gone"
    assert repr(widgets.TrumpsOut(deal, "W")).endswith(" 0 gone")


def test_score_sheets():
    game = Shown(widgets.ScoreSheet(whist.Match().record("4NT", "E", 9))).text
    assert "Total 0 −8 North–South win." in game
    chicago = Shown(widgets.ScoreSheet(bridge.Match().record("2H", "S", 9))).text
    assert "East deals, East–West vulnerable. North–South carry 60." in chicago
    assert "To the defenders 500" in Shown(widgets.ScoreSheet(bridge.score("4SX", 7))).text


def test_every_term_in_the_rules_is_spotted_and_is_defined_without_itself():
    words = """auction contract strain declarer dummy trick double vulnerable undertrick overtrick
    part-score game slam honours book kitty bury uptown downtown trump cut void set boston"""
    for word in [*words.split(), "no trump"]:
        term = TERMS[word.title().replace("-S", "-s")]
        assert re.fullmatch(term.pattern, word)
        assert not re.search(term.pattern, term.meaning, re.I)
    with pytest.raises(BadInput, match="poker"):
        widgets.Glossary("poker")


class Counter(Panel):
    count = 0

    def draw(self):
        return str(self.count)

    def act_add(self, press):
        self.count += 1 // int(press.value)

    def describe(self):
        return "counter"


def test_a_double_tap_counts_once_and_nonsense_is_ignored():
    shown = Shown(Counter())
    shown.press("add", 1, step=0).press("add", 1, step=0).press("change").press("time")
    shown.panel._handle_custom_msg({"act": ["add"]}, [])
    assert shown.text == "1"


def test_an_unknown_press_is_apologised_for_and_logged(caplog):
    with pytest.raises(AssertionError, match="went wrong on our side"):
        Shown(Counter()).press("subtract")
    assert "Nothing on Counter acts 'subtract'" in caplog.text


def test_a_button_with_no_method_fails_any_test_that_draws_it():
    class Misspelt(Counter):
        def draw(self):
            return [button("Add", "add"), button("Add", "ad")]

    with pytest.raises(AssertionError, match=r"no method for \['ad'\]"):
        Shown(Misspelt()).press("add", 1)


def test_a_part_takes_its_presses_and_one_that_has_gone_is_quiet():
    class Doubler:
        def act_double(self, press):
            panel.count *= 2

    class WithPart(Counter):
        part = Doubler()

        def parts(self):
            return [self.part]

    shown = Shown(panel := WithPart())
    assert shown.press("add", 1).press("double").text == "2"
    panel.part = None
    assert shown.press("double").text == "2"


def test_slow_work_that_ends_leaves_the_picked_cards_picked():
    async def work():
        panel = Shown(Counter()).press("add", 1).panel
        assert not panel.shown["keeps"]
        panel.later(lambda: 5, lambda count: setattr(panel, "count", count))
        while panel.busy:
            await asyncio.sleep(0)
        return Shown(panel).text, panel.shown["keeps"]

    assert asyncio.run(work()) == ("5", True)


def test_a_fault_in_a_handler_is_shown_and_logged(caplog):
    with pytest.raises(AssertionError, match="went wrong on our side"):
        Shown(Counter()).press("add", 0)
    assert "ZeroDivisionError" in caplog.text
