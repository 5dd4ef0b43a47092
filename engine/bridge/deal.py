"""One deal of Bridge, from the cards to the score."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.methods import Vulnerable, read_scoring, read_vulnerable
from oversix.engine.bridge.scoring import (
    PASSED_OUT,
    BridgeScore,
    honours_in,
    read_part_score,
    score,
)
from oversix.engine.bridge.system import SAYC, System, read_system
from oversix.engine.bridge.view import HAND_SIZE, Public, View
from oversix.engine.cards import PACK, Card, Hand
from oversix.engine.dealing import Seed, lay_out
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.notation import Cards
from oversix.engine.position import Playable
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.tricks import Play, Trick


@dataclass(frozen=True)
class Deal(Public, Playable):
    """Every card's place. Give players and pages a `view`, never the deal."""

    dealt: tuple[Hand, ...]  # North, East, South, West

    @property
    def moves(self) -> tuple[str, ...]:
        return (*self.auction.calls, *(self.play.cards if self.play else ()))

    def hand(self, seat: str) -> Hand:
        """That seat's cards now, trumps first once there is a contract."""
        hand = self.dealt[read_seat(seat).place]
        return self.play.ranking.sort(hand.without(self.play.cards)) if self.play else hand

    def view(self, seat: str) -> View:
        """What that seat may know, and no more."""
        led = self.play is not None and bool(self.play.tricks)
        return View(
            **{field.name: getattr(self, field.name) for field in fields(Public)},
            seat=read_seat(seat),
            hand=self.hand(seat),
            dummy_hand=self.hand(self.dummy) if self.dummy and led else Hand(),
        )

    def apply(self, move: str) -> Deal:
        """The deal after this move, or IllegalMove saying why not."""
        move = self.view(self.actor or self.dealer).check(move)
        if self.play:
            return replace(self, play=self.play.after(Card(move)))
        deal = replace(self, auction=self.auction.after(move))
        if deal.contract and deal.declarer:
            opening = Trick(Ranking(deal.contract.bid.trump), deal.declarer.left)
            return replace(deal, play=Play(opening))
        return deal

    @property
    def honours(self) -> int:
        """Declarer's side's, negative for the defenders'."""
        if not (self.contract and self.declarer):
            return 0
        held = {seat: honours_in(self.dealt[seat.place], self.contract.bid.trump) for seat in SEATS}
        return sum(held[seat] if seat.side is self.declarer.side else -held[seat] for seat in SEATS)

    def score(self) -> BridgeScore:
        """The score of a finished deal."""
        if not self.over:
            raise IllegalMove("There is no score until the last trick has been played.")
        return self.score_with(self.tricks(self.declarer.side) if self.declarer else 0)

    def score_with(self, tricks: int) -> BridgeScore:
        """The score if declarer were to take this many tricks."""
        if not (self.contract and self.declarer):
            return PASSED_OUT
        side = self.declarer.side
        scored = score(
            self.contract,
            tricks,
            vulnerable=self.vulnerable.includes(side),
            part_score=self.part_scores[side.place],
            honours=self.honours,
            scoring=self.scoring,
            # In a Chicago, only the fourth deal has both sides vulnerable.
            last_deal=self.vulnerable is Vulnerable.ALL,
        )
        return replace(scored, side=side)

    def __str__(self) -> str:
        heading, *story = self._story()
        return "\n".join([heading, *(f"{s.label}: {self.dealt[s.place]}" for s in SEATS), *story])


def deal(
    seed: Seed | None = None,
    *,
    hands: Mapping[str, Cards] | None = None,
    dealer: str = "N",
    vulnerable: str = "None",
    scoring: str = "chicago",
    part_scores: tuple[int, int] = (0, 0),
    system: System = SAYC,
) -> Deal:
    """Deal the cards. With some hands and a seed, the seed deals the rest.

    `part_scores` are the trick points carried toward game, North–South's first.
    """
    if len(part_scores) != 2:
        raise BadInput("Part-scores are two numbers: North–South's, then East–West's.")
    method, scores = read_scoring(scoring), tuple(map(read_part_score, part_scores))
    carried = (scores[0], scores[1]) if method.carries else (0, 0)
    return Deal(
        auction=Auction(read_seat(dealer), system=read_system(system), carried=carried),
        vulnerable=read_vulnerable(vulnerable),
        scoring=method,
        part_scores=(scores[0], scores[1]),
        play=None,
        dealt=lay_out(PACK, HAND_SIZE, seed, hands)[0],
    )
