"""Taking the kitty: naming trump and burying, on one screen."""

from collections.abc import Collection, Mapping
from typing import cast

import htpy as h

from oversix.engine import whist
from oversix.engine.cards import Card, Suit
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import View
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.widgets.controls import felt, pad, row, submit, switch
from oversix.widgets.felt.cards import arranged, fan
from oversix.widgets.felt.seat_view import SeatDisplay
from oversix.widgets.felt.table import state_bar
from oversix.widgets.games import LOOKS
from oversix.widgets.panel import Press

SUIT_LABELS = {str(suit): f"{suit.symbol} {suit.plural.title()}" for suit in Suit}


def name_label(name: str) -> str:
    """A trump suit or a No Trump direction, for a button."""
    return SUIT_LABELS.get(name) or name.title()


def _with_kitty(view: View) -> whist.View:
    if not LOOKS[view.game].has_kitty:
        raise BadInput("Only Bid Whist has a kitty.")
    return cast(whist.View, view)


def _ranking(view: whist.View, name: str | None) -> Ranking | None:
    """The order in which to hold the cards while trump is only pencilled in."""
    way = view.bid.kind.direction if view.bid else None
    if view.ranking or name not in view.legal_moves():
        return view.ranking or (Ranking(None, way) if way is Direction.LOW else None)
    return Ranking(Suit(str(name)), way) if way else Ranking(None, Direction(str(name)))


def kitty_hand(
    view: whist.View,
    name: str | None = None,
    picked: Collection[str] | None = None,
    marks: Mapping[Card, str] | None = None,
) -> h.Element:
    ranking = _ranking(view, name)
    cards = arranged(view.hand, ranking)
    if view.ranking is None and name is None:
        cards = type(cards)(sorted(cards, key=lambda card: not card.is_joker))
    marks = dict.fromkeys(view.kitty, "new") if marks is None else marks
    return felt(state_bar(view), fan(cards, ranking, picked=picked, marks=marks))


def bury_button(view: whist.View, act: str) -> h.Element:
    return submit(["Bury these (", h.span(data_tally=True)["0"], f" of {view.to_bury})"], act)


def kitty(view: View, act: str, press: Press) -> h.Node:
    """The bidder's cards to pick from, with trump to name if that is still to do."""
    view = _with_kitty(view)
    name, naming = press.fields.get("name"), None
    if view.phase is Phase.NAMING:
        names = {move: name_label(move) for move in view.legal_moves()}
        legend = "Trump" if Suit.SPADES in names else "Which cards win?"
        naming = switch(legend, "name", names, name)
    if not view.kitty_taken:
        return [kitty_hand(view, name), pad(naming, row(submit("Name it", act)))]
    return [kitty_hand(view, name, press.picked), pad(naming, row(bury_button(view, act)))]


def kitty_moves(view: View, press: Press) -> tuple[str, ...]:
    """The moves that a press of the kitty's button stands for, in the order they are made."""
    if view.actor is not view.seat or not view.at_kitty:
        raise IllegalMove("Only the high bidder takes the kitty, once the auction is over.")
    moves: tuple[str, ...] = ()
    if view.phase is Phase.NAMING:
        if "name" not in press.fields:
            trump = Suit.SPADES in view.legal_moves()
            raise BadInput("Choose a trump suit first." if trump else "Choose high or low first.")
        moves = (view.check(press.fields["name"]),)
    if view.cards_face_down:
        return moves
    picked, to_bury = read_hand(press.picked), view.to_bury
    if len(picked) != to_bury or picked.without(view.hand):
        raise BadInput(f"Bury exactly {to_bury} of your cards. You have picked {len(picked)}.")
    return (*moves, *picked)


class Kitty(SeatDisplay):
    """The high bidder's hand and kitty: `Kitty(deal)`. Reports the name and the bury, as moves."""

    def draw(self) -> h.Node:
        view = _with_kitty(self._view)
        if view.actor is view.seat and view.at_kitty:
            return [kitty(view, "bury", self.press), pad(self.refusal())]
        return kitty_hand(view)

    def act_bury(self, press: Press) -> None:
        self.report(kitty_moves(self._view, press))
