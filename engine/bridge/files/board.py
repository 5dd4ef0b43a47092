"""A board as it has been established from a file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE, Contract
from oversix.engine.bridge.deal import Deal, deal
from oversix.engine.bridge.files.commentary import cards_shown, trimmed
from oversix.engine.bridge.methods import Scoring, Vulnerable
from oversix.engine.bridge.scoring import score
from oversix.engine.cards import Card, Hand
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS, Seat, Side
from oversix.engine.tricks import Play, Trick
from oversix.engine.words import listed

Hands = tuple[Hand | None, ...]  # North, East, South, West; None for a hand not given
BETWEEN_PASSAGES = "\n\n"


class Note(NamedTuple):
    """An alert, or what the file says of one call or card."""

    after: int | None  # how many of `moves` are made, the last being its own; None if it has none
    text: str


@dataclass(frozen=True, kw_only=True)
class Board:
    """Whatever the file does not establish is None, or empty for calls and cards."""

    index: int = 0  # its place in the file, from 0, counting any boards left out
    number: str | None = None  # the file's own label
    dealer: Seat | None = None
    vulnerable: Vulnerable | None = None
    hands: Hands = (None,) * 4
    calls: tuple[str, ...] = ()  # from the dealer's, as far as they are legal
    cards: tuple[Card, ...] = ()  # in the order played, as far as they are known and legal
    contract: Contract | None = None
    declarer: Seat | None = None
    tricks: int | None = None  # declarer's
    passed_out: bool = False
    score_ns: int | None = None  # duplicate
    passes_supplied: bool = field(default=False, compare=False, repr=False)  # to open `calls`
    # What is said about a board, as its author wrote it, does not make it another board.
    event: str = field(default="", compare=False)
    site: str = field(default="", compare=False)
    date: str = field(default="", compare=False)
    players: tuple[str, ...] = field(default=("",) * 4, compare=False)  # in the order of `hands`
    notes: tuple[Note, ...] = field(default=(), compare=False)
    commentary: str = field(default="", compare=False)
    # For each passage of the commentary, the moves made before it and where in the text it starts.
    cues: tuple[tuple[int, int], ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def of(cls, deal: Deal, *, index: int = 0, number: str | None = None) -> Board:
        """A deal played here, as far as it has gone, and scored as duplicate."""
        passed_out = deal.over and deal.contract is None
        tricks = deal.tricks(deal.declarer.side) if deal.over and deal.declarer else None
        points = north_south_score(deal.contract, deal.declarer, tricks, deal.vulnerable)
        return cls(
            index=index,
            number=number,
            dealer=deal.dealer,
            vulnerable=deal.vulnerable,
            hands=deal.dealt,
            calls=deal.auction.calls,
            cards=deal.play.cards if deal.play else (),
            contract=deal.contract,
            declarer=deal.declarer,
            tricks=tricks,
            passed_out=passed_out,
            score_ns=0 if passed_out else points,
        )

    @property
    def label(self) -> str:
        return f"Board {self.number or self.index + 1}"

    @property
    def complete(self) -> bool:
        """Whether all four hands are known, so that it can be replayed."""
        return None not in self.hands

    @property
    def auction_supplied(self) -> bool:
        """Whether `moves` opens with the shortest auction to the contract instead of `calls`."""
        auction = Auction(self._first_to_call, self.calls)
        reached = auction.over and (auction.contract, auction.declarer)
        return (self.passed_out or self.declarer is not None) and (
            reached != (self.contract, self.declarer)
        )

    @property
    def moves(self) -> tuple[str, ...]:
        """The calls and cards that can be applied to `deal()` in turn."""
        return (*(self._shortest_auction() if self.auction_supplied else self.calls), *self.cards)

    @property
    def passages(self) -> dict[int, str]:
        """The commentary, by how many of `moves` are made before each part of it."""
        cues = self.cues or ((0, 0),)
        ends = [start for _, start in cues[1:]] + [len(self.commentary)]
        return {
            made: text
            for (made, start), end in zip(cues, ends, strict=True)
            if (text := trimmed(self.commentary[start:end]))
        }

    def deal(self, seed: Seed | None = None) -> Deal:
        """Before any call. If the file does not say, North deals and nobody is vulnerable.

        The seed deals any hands left out, to fit the calls and the cards that the file shows.
        """
        hands = {str(seat): hand for seat, hand in zip(SEATS, self.hands, strict=True) if hand}
        missing = [seat for seat in SEATS if seat not in hands]
        if missing and seed is None:
            raise BadInput(
                f"{self.label} can't be played: the file gives no cards for "
                f"{listed(seat.label for seat in missing)}. Give a seed to deal them."
            )
        start = deal(
            seed,
            hands=hands,
            dealer=self._first_to_call,
            vulnerable=self.vulnerable or Vulnerable.NONE,
            scoring=Scoring.DUPLICATE,
        )
        return start if seed is None or not missing else self._fitted(start, missing, seed)

    def _fitted(self, rough: Deal, missing: list[Seat], seed: Seed) -> Deal:
        # The coach knows nothing of files. Reading one should not wait for it to load.
        from oversix.engine.coach.bridge.fitting import fitted

        play = None
        if self.cards and self.contract and self.declarer:
            play = Play(Trick(Ranking(self.contract.bid.trump), self.declarer.left))
            for card in self.cards:
                play = play.after(card)
        start = fitted(rough, missing, self.calls, play, cards_shown(self.commentary), seed)
        try:
            start.after(self.moves)
        except IllegalMove:
            raise BadInput(
                f"{self.label} can't be played: I found no hands for "
                f"{listed(seat.label for seat in missing)} that let them play the cards "
                "in the file without a revoke."
            ) from None
        return start

    @property
    def _first_to_call(self) -> Seat:
        return self.dealer or Seat.NORTH

    def _shortest_auction(self) -> tuple[str, ...]:
        if not (self.contract and self.declarer):
            return (PASS,) * 4
        opening = (PASS,) * ((self.declarer.place - self._first_to_call.place) % 4)
        doubles = (DOUBLE, REDOUBLE)[: self.contract.doubles]
        return (*opening, self.contract.bid, *doubles, PASS, PASS, PASS)


@dataclass(frozen=True)
class Boards:
    """What was read from one file. Each warning names a board and what is wrong with it."""

    boards: tuple[Board, ...]
    warnings: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[Board]:
        return iter(self.boards)

    def __len__(self) -> int:
        return len(self.boards)


@cache
def north_south_score(
    contract: Contract | None,
    declarer: Seat | None,
    tricks: int | None,
    vulnerable: Vulnerable | None,
) -> int | None:
    if contract is None or declarer is None or tricks is None or vulnerable is None:
        return None
    at_risk = vulnerable.includes(declarer.side)
    total = score(contract, tricks, vulnerable=at_risk, scoring=Scoring.DUPLICATE).total
    return total if declarer.side is Side.NS else -total
