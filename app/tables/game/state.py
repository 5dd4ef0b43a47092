"""A table as its events have left it. This holds every card, so it never leaves Python."""

from dataclasses import dataclass, field, replace
from datetime import UTC, date, datetime
from functools import cached_property
from typing import Any, NamedTuple, Self

from oversix.app.tables.game.settings import Settings
from oversix.engine import serialise
from oversix.engine.errors import BadInput
from oversix.engine.games import Deal, Match
from oversix.engine.position import Phase
from oversix.engine.seats import Seat
from oversix.exercises.records.tables import Event

REMARKS_KEPT = 4


class Remark(NamedTuple):
    learner_id: str | None
    text: str
    at: datetime


@dataclass(frozen=True)
class PlayedHand:
    """One deal, from its first call to wherever it has got."""

    positions: tuple[Deal, ...]  # before each move, and after the last
    seed: int  # of the computer players, and nothing to do with the shuffle
    chosen_by: tuple[str | None, ...] = ()  # None for the computer, and for a forced card
    shown_to: dict[str, Seat] = field(default_factory=dict)  # whose cards each person has seen
    taken_over: bool | None = None  # whether a lone dummy plays it; None until asked

    @property
    def deal(self) -> Deal:
        return self.positions[-1]

    def seat_played_by(self, seat: Seat) -> Seat:
        """Whose view of the deal the person in this seat has."""
        return seat.partner if self.taken_over and seat is self.deal.dummy else seat


@dataclass(frozen=True)
class TableState:
    settings: Settings
    wanted: Settings  # the same, but with the rules chosen for the next game
    earlier: Match  # without the hand on the table
    start: int  # the number of the event that began this game
    next_event: int
    turn: int  # the number of the last event that moved the cards
    turn_at: datetime
    day: date | None = None  # of a daily deal
    link: dict[str, Any] | None = None  # what a friend sent, at a table for that one hand
    hands: tuple[PlayedHand, ...] = ()
    seats: dict[Seat, str] = field(default_factory=dict)
    away: frozenset[Seat] = frozenset()  # the computer is minding these
    hurried: frozenset[str] = frozenset()  # who has forced cards played for them
    remarks: tuple[Remark, ...] = ()
    stopped: bool = False
    follows_a_game: bool = False  # that was played to its end

    @classmethod
    def begun(cls, event: Event, number: int) -> Self:
        settings, day = Settings.unpack(event.data["settings"]), event.data.get("day")
        match = settings.match(event.data["first_dealer"])
        state = cls(settings, settings, match, number, number + 1, number, event.at)
        follows = event.data.get("last") is not None
        day, link = day and date.fromisoformat(day), event.data.get("link")
        return replace(state, day=day, link=link, follows_a_game=follows)

    @property
    def hand(self) -> PlayedHand | None:
        return self.hands[-1] if self.hands else None

    @property
    def in_play(self) -> PlayedHand | None:
        return self.hand if self.hand and not self.hand.deal.over else None

    @cached_property
    def match(self) -> Match:
        match = self.earlier
        if self.hand and self.hand.deal.over and not self.link:
            match = match.add(self.hand.deal)  # type: ignore[arg-type]
        return match.stop() if self.stopped else match

    @property
    def outcome(self) -> str | None:
        """The side that won the game. It is empty after a tie, and None while there is no end."""
        return str(self.match.winner or "") if self.match.over else None

    @property
    def points(self) -> int | None:
        """North–South's score for the finished hand, less East–West's."""
        return lead(self.hand.deal) if self.hand and not self.in_play else None

    @property
    def alone(self) -> bool:
        return len({*self.seats.values(), *(self.hand.shown_to if self.hand else ())}) == 1

    def seat_of(self, learner_id: str | None) -> Seat | None:
        return next((seat for seat, who in self.seats.items() if who == learner_id), None)

    @property
    def seat_due(self) -> Seat | None:
        """Where the person sits, if there is one, for whom the table is waiting."""
        if not (hand := self.in_play):
            return None
        seat = hand.deal.actor
        assert seat
        if self.offers_takeover or (hand.taken_over and seat.partner is hand.deal.dummy):
            seat = hand.deal.dummy
        return seat if seat in self.seats and seat not in self.away else None

    @property
    def offers_takeover(self) -> bool:
        hand = self.in_play
        if not (hand and hand.taken_over is None and hand.deal.play and self.alone):
            return False
        return hand.deal.dummy in self.seats.keys() - self.away and not hand.deal.play.tricks

    @property
    def forced_card(self) -> str | None:
        """The only card that a person can play, if they have asked not to be troubled."""
        seat, hand = self.seat_due, self.in_play
        if not (seat and hand and self.seats[seat] in self.hurried) or self.offers_takeover:
            return None
        only, *others = hand.deal.legal_moves()
        return only if hand.deal.phase is Phase.PLAY and not others else None

    @property
    def computer_due(self) -> bool:
        return self.in_play is not None and (self.seat_due is None or bool(self.forced_card))

    def after(self, event: Event) -> Self:
        """Events are checked before they are written, in requests.py."""
        if event.kind == "game":
            return self.begun(event, self.next_event)
        state = self._seating(event) or self._cards(event)
        return replace(state, next_event=self.next_event + 1)

    def _seating(self, event: Event) -> Self | None:
        who, data = event.learner_id, event.data
        match event.kind:
            case "sit" | "stand":
                seat, sitter = Seat(data["seat"]), who if event.kind == "sit" else None
                seats = {s: w for s, w in self.seats.items() if s is not seat and w != sitter}
                state = replace(self, seats=seats, away=self.away & seats.keys())
                if sitter is None:  # also if they have since deleted their record
                    return state
                state = replace(state, seats=seats | {seat: sitter})
                hand = self.in_play
                shown = hand and replace(hand, shown_to=hand.shown_to | {sitter: seat})
                return state._with(shown) if shown else state
            case "away":
                return replace(self, away=self.away | {Seat(data["seat"])})
            case "hurry":
                asked = {who} if who else set()
                return replace(
                    self, hurried=self.hurried | asked if data["on"] else self.hurried - asked
                )
            case "settings":
                wanted = Settings.unpack(data.get("next", data))
                return replace(self, settings=Settings.unpack(data), wanted=wanted)
            case "remark":
                remarks = (*self.remarks, Remark(who, data["text"], event.at))
                return replace(self, remarks=remarks[-REMARKS_KEPT:])
            case "stop":
                return replace(self, stopped=True)
        return None

    def _cards(self, event: Event) -> Self:
        state, hand = replace(self, turn=self.next_event, turn_at=event.at), self.hand
        match event.kind, event.data:
            case "deal", {"deal": cards, "seed": seed}:
                shown_to = {who: seat for seat, who in self.seats.items()}
                dealt = PlayedHand((serialise.unpack(cards),), seed, shown_to=shown_to)
                return replace(state, earlier=self.match, hands=(*self.hands, dealt))
            case "move", {"move": move} if hand:
                positions = (*hand.positions, hand.deal.apply(move))
                chosen_by = (*hand.chosen_by, event.learner_id)
                return state._with(replace(hand, positions=positions, chosen_by=chosen_by))
            case "undo", {"to": count} if hand:
                hand = replace(
                    hand, positions=hand.positions[: count + 1], chosen_by=hand.chosen_by[:count]
                )
                return state._with(hand if hand.deal.dummy else replace(hand, taken_over=None))
            case "takeover", {"yes": yes} if hand:
                return state._with(replace(hand, taken_over=yes))
        raise BadInput("This table was saved by a newer oversix. Update oversix to open it.")

    def _with(self, hand: PlayedHand) -> Self:
        return replace(self, hands=(*self.hands[:-1], hand))


def lead(deal: Deal) -> int:
    score = deal.score()
    return score.points("NS") - score.points("EW")


def seconds_since(moment: datetime) -> float:
    return (datetime.now(UTC) - moment).total_seconds()
