"""A hand in progress, in words."""

from collections.abc import Mapping

from oversix.engine.cards import Card
from oversix.engine.games import Deal, View, game_of
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.engine.tricks import Trick
from oversix.widgets.felt.bidding import call_label, name_of
from oversix.widgets.felt.table import whose_card

Names = Mapping[Seat, str] | None


def just_finished(position: Deal | View) -> Trick | None:
    """The trick whose fourth card was the last to be played."""
    play = position.play
    return play.finished[-1] if play and play.finished and not play.trick.cards else None


def announced(before: Deal, after: Deal, names: Names = None) -> str:
    """The one move between these. Nothing for the kitty, which is nobody else's business."""
    assert before.turn
    who, move = name_of(before.turn, names), after.moves[-1]
    if before.phase is Phase.AUCTION:
        return f"{who}: {call_label(before.auction, move)}."
    if before.phase is not Phase.PLAY:
        return ""
    said = f"{who} plays the {Card(move).name}."
    if trick := just_finished(after):
        said += f" {name_of(trick.winner, names)} takes the {game_of(after).trick}."
    return said


def taken(trick: Trick, you: Seat | None, names: Names = None) -> str:
    who = "You take" if trick.winner is you else f"{name_of(trick.winner, names)} takes"
    return f"{who} it with the {trick.best.label}."


def your_turn(view: View) -> str:
    if view.phase is Phase.AUCTION:
        return "Your call."
    if view.play is None:
        return "You won the auction."
    led = view.play.trick.suit_led
    return f"{whose_card(view)}." + (f" {led.plural.title()} were led." if led else "")
