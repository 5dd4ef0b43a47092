"""What may be asked of a table. Each request gives the events to write, or refuses.

Whether the asker may run the table is the page's to check, since it knows their key.
"""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta

from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.game.state import PlayedHand, TableState
from oversix.engine import serialise
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import Deal
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS, Seat
from oversix.exercises.records.tables import Event

BETWEEN_REMARKS = timedelta(seconds=2)


def game(settings: Settings, day: date | None = None) -> Event:
    data = {"settings": settings.pack(), "first_dealer": str(secrets.choice(SEATS))}
    return Event("game", data | ({"day": day.isoformat()} if day else {}))


def new_game(state: TableState, settings: Settings) -> list[Event]:
    """Everyone keeps their seat. It is said again, so that reading can begin here."""
    begun = game(settings)
    events = [replace(begun, data=begun.data | {"last": state.outcome})]
    events += [Event("sit", {"seat": seat}, who) for seat, who in state.seats.items()]
    events += [Event("away", {"seat": seat}) for seat in state.away]
    return events + [Event("hurry", {"on": True}, who) for who in state.hurried]


def dealt(deal: Deal, seed: int) -> Event:
    return Event("deal", {"deal": serialise.pack(deal), "seed": seed})


def deal(state: TableState) -> list[Event]:
    if state.in_play:
        return []  # somebody else was quicker
    return [dealt(state.match.deal(), secrets.randbits(31))]


def sit(state: TableState, who: str, seat: Seat) -> list[Event]:
    """Also how a player takes their own seat back from the computer."""
    hand = state.in_play
    if state.seats.get(seat, who) != who:
        raise BadInput("Somebody has just taken that seat. Choose another.")
    if hand and hand.shown_to.get(who, seat) is not seat:
        seen = hand.shown_to[who].label
        raise BadInput(f"You have seen {seen}'s cards, so you can move once this hand is over.")
    if hand and hand.taken_over and seat.partner is hand.deal.dummy:
        raise BadInput(f"{seat.label}'s cards are being played by partner until this hand is over.")
    return [Event("sit", {"seat": seat}, who)]


def stand(state: TableState, seat: Seat) -> list[Event]:
    return [Event("stand", {"seat": seat})] if seat in state.seats else []


def hand_to_computer(state: TableState, seat: Seat) -> list[Event]:
    return [Event("away", {"seat": seat})] if seat in state.seats else []


def _seat(state: TableState, who: str) -> Seat:
    if not (seat := state.seat_of(who)):
        raise BadInput("Take a seat first.")
    return seat


def on_turn(state: TableState, who: str, turn: str) -> PlayedHand:
    """The hand, if this person is to move in it and was looking at it as it now is."""
    seat, hand = _seat(state, who), state.in_play
    if turn != str(state.turn) or hand is None:
        raise IllegalMove("The table had moved on, so that did not count.")
    if seat in state.away:
        raise IllegalMove("The computer is playing for you. Take your seat back first.")
    if state.seat_due is not seat:
        raise IllegalMove("It is not your turn yet.")
    return hand


def move(state: TableState, who: str, turn: str, moves: Sequence[str]) -> list[Event]:
    """One call or card, or the bidder's name and bury together."""
    position = on_turn(state, who, turn).deal
    if state.offers_takeover:
        raise IllegalMove("Say first whether you will play partner's hand.")
    events: list[Event] = []
    for each in moves:
        if events and position.phase is not Phase.BURYING:
            raise IllegalMove("That is more than one turn.")
        position = position.apply(each)
        events.append(Event("move", {"move": str(position.moves[-1])}, who))
    return events


def take_over(state: TableState, who: str, yes: bool) -> list[Event]:
    offered = state.offers_takeover and state.seat_due is _seat(state, who)
    return [Event("takeover", {"yes": yes}, who)] if offered else []


def may_be_helped(state: TableState) -> bool:
    return state.alone and state.day is None


def undo_point(state: TableState, who: str | None) -> int | None:
    """How many moves were made before this person's last choice, if they may take it back."""
    hand = state.in_play
    if not (who and hand and may_be_helped(state) and who in hand.chosen_by):
        return None
    count = max(n for n, chooser in enumerate(hand.chosen_by) if chooser == who)
    while hand.positions[count].phase is Phase.BURYING:
        if hand.positions[count - 1].cards_face_down:  # trump was named on a screen of its own
            break
        count -= 1
    return count


def undo(state: TableState, who: str) -> list[Event]:
    if (count := undo_point(state, who)) is None:
        raise BadInput("There is nothing that you can take back here.")
    return [Event("undo", {"to": count}, who)]


def hurry(state: TableState, who: str, on: bool) -> list[Event]:
    return [Event("hurry", {"on": on}, who)] if on != (who in state.hurried) else []


def remark(state: TableState, who: str, text: str) -> list[Event]:
    _seat(state, who)
    if text not in CUSTOMS[state.settings.game].remarks:
        raise BadInput("Only the remarks on the buttons can be made.")
    recent = datetime.now(UTC) - BETWEEN_REMARKS
    if any(said.learner_id == who and said.at > recent for said in state.remarks):
        return []
    return [Event("remark", {"text": text}, who)]


def change(state: TableState, wanted: Settings) -> list[Event]:
    """Once cards have been dealt, a change of rules waits for the next game."""
    if wanted == state.wanted:
        return []
    if not state.hands and wanted.agreed != state.settings.agreed:
        return new_game(state, wanted)
    settings = wanted.agreeing_with(state.settings)
    return [Event("settings", settings.pack() | {"next": wanted.pack()})]


def can_stop(state: TableState) -> bool:
    match = state.match
    return match.open_ended and bool(match.results) and not (state.in_play or match.over)


def stop(state: TableState) -> list[Event]:
    return [Event("stop")] if can_stop(state) else []
