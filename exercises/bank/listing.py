"""A hand of the bank on one line, with only what South can see."""

from collections.abc import Callable, Iterator

from oversix.engine import bridge, serialise, whist
from oversix.engine.cards import Hand
from oversix.engine.games import BRIDGE, WHIST
from oversix.engine.notation import read_hand
from oversix.engine.ranking import read_ranking
from oversix.engine.words import figure
from oversix.exercises.bank import Entry
from oversix.exercises.questions.positions import YOU


def position_of(entry: Entry) -> str:
    asked = entry.question
    if "deal" not in asked:
        ranking = read_ranking(asked["trump"], asked["direction"])
        return f"South: {ranking.sort(read_hand(asked['hand'])).label} | Named: {ranking}"
    view = serialise.unpack(asked["deal"]).view(YOU)
    parts = [f"South: {view.hand.label}", f"Dealer: {view.dealer}"]
    parts += [f"Auction: {view.auction}"] if view.auction.calls else []
    parts += _FACTS[view.game](view)
    if view.play and view.play.tricks:
        tricks = (", ".join(f"{s} {card.label}" for s, card in t.plays) for t in view.play.tricks)
        parts.append(f"Played: {'; '.join(tricks)}")
    return " | ".join(parts)


def _whist(view: whist.View) -> Iterator[str]:
    if any(view.standing):
        yield f"Score: NS {figure(view.standing[0])}, EW {figure(view.standing[1])}"
    if view.ranking:
        yield f"Named: {view.ranking}"
    if view.buried:
        yield f"Buried: {Hand.in_pack_order(view.buried).label}"


def _bridge(view: bridge.View) -> Iterator[str]:
    yield f"Vulnerable: {view.vulnerable}"
    if view.contract:
        yield f"Contract: {view.contract} by {view.declarer}"
    if view.dummy_hand:
        yield f"Dummy: {view.dummy_hand.label}"
    if view.turn is not YOU:
        yield "Dummy to play"


_FACTS: dict[str, Callable[..., Iterator[str]]] = {WHIST: _whist, BRIDGE: _bridge}
