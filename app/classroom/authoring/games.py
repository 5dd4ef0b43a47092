"""What the classroom needs of each game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from oversix.engine import bridge, coach, whist
from oversix.engine.cards import Hand
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, WHIST, Deal
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS
from oversix.engine.whist.bids import PASS
from oversix.engine.words import figure, sentence
from oversix.exercises import bridge as ask_bridge
from oversix.exercises import whist as ask_whist
from oversix.exercises.bridge.boards.questions import BoardDecide
from oversix.exercises.questions.decision import decide
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question

Form = Mapping[str, str]
AnyDeal = TypeVar("AnyDeal", whist.Deal, bridge.Deal, Deal)


def play_until(
    deal: AnyDeal, there: Callable[[Any], object], script: Iterable[str] = ()
) -> AnyDeal:
    """By the moves of the script while it lasts, and then as a club player would."""
    moves, player = iter(script), coach.player("club", seed=1)
    return deal.play_on(lambda view: next(moves, "") or player.choose(view), there)


def has_a_choice(deal: Deal) -> bool:
    return len(deal.legal_moves()) > 1


def on_card(deal: bridge.Deal, system: bridge.System) -> bridge.Deal:
    """The same cards and moves, with the calls meaning what this system says."""
    return replace(deal, auction=replace(deal.auction, system=system))


def _bought(deal: Deal, form: Form) -> Deal:
    """South, who speaks first, wins the bid and goes on as far as the question."""
    phase = {"name": Phase.NAMING, "bury": Phase.BURYING, "card": Phase.PLAY}[form["ask"]]
    named = [form["named"]] if form.get("named") and form["ask"] != "name" else []
    won = deal.after((form["bid"], PASS, PASS, PASS, *named))
    return play_until(won, lambda now: now.phase is phase)


def _typed_whist(hand: Hand, form: Form, rules: whist.Rules, seed: Seed) -> Deal:
    if form["ask"] == "call":
        standing = int(form.get("we", 0)), int(form.get("they", 0))
        calls, left = form.get("calls", ""), int(form.get("left", rules.hands))
        return ask_whist.to_bid(
            hand, calls, standing=standing, hands_left=left, rules=rules, seed=seed
        )
    kitty = form.get("kitty", "").strip() or None
    deal = whist.deal(seed, hands={YOU: hand}, kitty=kitty, dealer=YOU.right, rules=rules)
    return _bought(deal, form)


def _whist_facts(deal: whist.Deal) -> Iterator[str]:
    if deal.rules.changes:
        yield sentence(str(deal.rules))
    if any(deal.standing):
        yield "North–South {}, East–West {}".format(*map(figure, deal.standing))
    if deal.hands_left:
        yield deal.rules.game_words(deal.hands_left).rstrip(".")


def _to_souths_card(deal: Deal, form: Form) -> Deal:
    return play_until(deal, lambda now: now.play and now.actor is YOU and has_a_choice(now))


def _typed_bridge(hand: Hand, form: Form, rules: bridge.Rules, seed: Seed) -> Deal:
    vulnerable = form.get("vulnerable", "None")
    if form["ask"] == "call":
        deal = ask_bridge.to_call(hand, form.get("calls", ""), vulnerable=vulnerable, seed=seed)
        if deal.auction.over:
            raise BadInput("Those calls end the auction, so it is not South's turn.")
        return deal
    if not form.get("contract", "").strip():
        raise BadInput("Type the contract first, such as 4S or 3NT.")
    others = {str(seat): form[seat] for seat in SEATS if form.get(seat, "").strip()}
    start = ask_bridge.contract(
        form["contract"],
        others | {str(YOU): hand},
        by=form.get("by", YOU),
        played=form.get("played", ""),
        vulnerable=vulnerable,
        seed=seed,
    )
    return _to_souths_card(start, form)


class Setting(NamedTuple):
    typed: Callable[[Hand, Form, Any, Seed], Deal]  # South's hand, up to the decision asked for
    onward: Callable[[Deal, Form], Deal]  # a fresh deal, up to a decision after the auction
    facts: Callable[[Any], Iterable[str]]  # of a deal, for its hand record
    caveat: str  # around what a question assumes and the class does not play
    unusual: str = ""  # around the class's rules, where the table does not show them
    undealt: Callable[[Any], Mapping[str, Hand]] = lambda deal: {}
    ask_typed: Callable[[Any], Question] = decide
    on_card: Callable[[Any, bridge.System], Deal] = lambda deal, system: deal
    card: Callable[[bridge.System], str] = lambda system: ""  # where it is not the usual one


SETTINGS: dict[str, Setting] = {
    WHIST: Setting(
        _typed_whist,
        _bought,
        _whist_facts,
        caveat="Not the class's rules: in this one, {}.",
        unusual="House rules: {}.",
        undealt=lambda deal: {"Kitty": deal.kitty},
    ),
    BRIDGE: Setting(
        _typed_bridge,
        _to_souths_card,
        lambda deal: [sentence(deal.vulnerable.label)],
        caveat="Not the class's method: this one uses {}.",
        on_card=on_card,
        card=lambda system: str(system) if system.changes else "",
        # A typed contract comes with no auction.
        ask_typed=lambda deal: BoardDecide(deal, calls="none") if deal.play else decide(deal),
    ),
}
