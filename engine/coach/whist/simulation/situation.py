"""A seat's view, put into the numbers that compiled code reads."""

from dataclasses import replace
from functools import cached_property

import numpy as np

from oversix.engine.coach.arrays import Ints
from oversix.engine.coach.seeding import seed_from
from oversix.engine.coach.whist.compiled import sampling, table
from oversix.engine.coach.whist.compiled.club_bids import DEALER_TURN, lean_of, standing_turn
from oversix.engine.coach.whist.compiled.club_kitty import Lean
from oversix.engine.coach.whist.compiled.dice import Dice, new_dice
from oversix.engine.coach.whist.compiled.masks import PASSED, THREE_BID, Frame
from oversix.engine.coach.whist.compiled.playouts import KITTY
from oversix.engine.coach.whist.simulation.stakes import legal_table, stakes, terms_for
from oversix.engine.ranking import Direction
from oversix.engine.seats import SEATS
from oversix.engine.whist.rules import HAND_SIZE
from oversix.engine.whist.view import View

# A bid already made may be a bold player's, so it is read with less than the club player's caution.
CAUTION_ASSUMED = 2.5


def frame_for(view: View) -> Frame:
    """A frame in which this view and its mirror image have the same numbers."""
    if view.ranking:
        return Frame.of(view.ranking)
    if view.bid and view.bid.kind.direction:
        return Frame(view.bid.kind.direction)
    return max(
        map(Frame, Direction),
        key=lambda frame: (frame.mask(view.hand), [*map(frame.calls.index, view.auction.calls)]),
    )


class Situation:
    def __init__(self, view: View, seed: int, boldness: float = 0.0) -> None:
        self.view, self.seed = view, seed
        self.frame = frame = frame_for(view)
        self.hand, self.buried = frame.mask(view.hand), frame.mask(view.buried)
        self.stakes = stakes(view.rules, view.standing, view.dealer.side, view.hands_left)
        self.jokers = int(view.rules.jokers)
        score = view.standing, view.hands_left
        self.terms = terms_for(
            view.rules, view.dealer, frame.direction, self.stakes.expected, *score
        )._replace(boldness=boldness)
        self.turn = (view.seat.place - self.terms.first) % 4  # this seat's, in the auction
        self.heard = len(view.auction.calls)
        self.calls = np.full(4, PASSED, np.int64)
        self.calls[: self.heard] = [frame.calls.index(call) for call in view.auction.calls]

    @property
    def bid(self) -> int:
        return int(self.calls[standing_turn(self.calls, self.heard)])

    @property
    def lean(self) -> Lean:
        return lean_of(self.calls, self.turn, self.heard)

    @cached_property
    def dice(self) -> Dice:
        view = self.view
        played = [self.frame.mask([card]) for card in view.play.cards] if view.play else []
        cards = self.hand | self.buried
        calls = (self.calls - THREE_BID).tolist()  # as they were numbered when the bank was graded
        return new_dice(seed_from(self.seed, view.seat, cards, calls, played))

    @cached_property
    def tables(self) -> table.Tables:
        """An array of one table: the play so far."""
        view, tables = self.view, np.zeros(1, table.TABLE)
        assert view.play
        assert view.bidder
        cards = np.array([self.frame.mask([card]) for card in view.play.cards], np.int64)
        trumps = view.play.ranking.trump is not None
        bidder, terms = view.bidder.place, self.terms
        table.replay(tables, trumps, bidder, terms.jokers, terms.joker_goes_first, cards)
        return tables

    def sample(self, batches: int, size: int) -> Ints:
        """Deals that fit the view: as dealt until play begins, and after that as buried."""
        north_south, east_west = (min(each, CAUTION_ASSUMED) for each in self.terms.caution)
        terms = self.terms._replace(caution=(north_south, east_west))
        return sampling.sample(terms, self._evidence(), batches, size, self.dice)

    def _evidence(self) -> sampling.Evidence:
        view, mask = self.view, self.frame.mask
        known, barred = np.zeros(sampling.PILES, np.int64), np.zeros(sampling.PILES, np.int64)
        burier, sported = -1, 0
        if view.play and view.bidder:
            known[:KITTY] = [mask(view.play.played_by(seat)) for seat in SEATS]
            known[view.seat.place] |= self.hand
            known[KITTY] = self.buried
            barred[:KITTY] = self.tables["lacks"][0]
            if view.bidder is not view.seat:
                burier, sported = view.bidder.place, mask(view.kitty)
                barred[[seat.place for seat in SEATS if seat is not view.bidder]] |= sported
        else:
            known[KITTY] = mask(view.kitty)
            known[view.seat.place] = (self.hand | self.buried) & ~known[KITTY]
        sizes = np.array([*[HAND_SIZE] * 4, view.rules.kitty_size], np.int64)
        return sampling.Evidence(
            hidden=mask(view.rules.pack) & ~int(known.sum()),
            room=sizes - np.bitwise_count(known),
            known=known,
            barred=barred,
            calls=self.calls,
            offered=np.array([self._offered(turn) for turn in range(4)], np.int64),
            burier=burier,
            trumps=bool(view.ranking and view.ranking.trump),
            sported=sported,
        )

    def _offered(self, turn: int) -> int:
        if turn == self.turn or turn >= self.heard:
            return 0
        # Read as if the directions ranked level, so that a mirrored auction says the same.
        legal = legal_table(replace(self.view.rules, downtown_outranks=False), Direction.HIGH)
        spoke = standing_turn(self.calls, turn)
        standing = self.calls[spoke] if spoke >= 0 else PASSED
        return int(legal[int(turn == DEALER_TURN), standing]) | 1 << int(self.calls[turn])
