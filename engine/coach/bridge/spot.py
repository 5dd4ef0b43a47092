"""Where an auction stands, as the seat that is to call understands it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, STRAINS, Bid
from oversix.engine.coach.bridge.meanings import Meaning, Shown
from oversix.engine.coach.bridge.rules import Force, game_in
from oversix.engine.coach.bridge.valuation import SUITS

# Seats, counted in turns back from the one that is to call.
RIGHT, PARTNER, LEFT, ME = 1, 2, 3, 4


@dataclass(frozen=True)
class Spot:
    auction: Auction
    said: tuple[Meaning, ...]  # one for each call so far

    def by(self, who: int) -> list[Meaning]:
        return list(self.said[(len(self.said) - who) % 4 :: 4])

    def last(self, who: int) -> Meaning:
        return self.said[-who] if len(self.said) >= who else Meaning(call=PASS)

    def shown(self, who: int) -> Shown:
        total = Shown()
        for meaning in self.by(who):
            total = total.then(meaning)
        return total

    @cached_property
    def me(self) -> Shown:
        return self.shown(ME)

    @cached_property
    def partner(self) -> Shown:
        return self.shown(PARTNER)

    @cached_property
    def mine(self) -> list[Meaning]:
        """My calls, passes left out."""
        return [meaning for meaning in self.by(ME) if meaning.call != PASS]

    @cached_property
    def partners(self) -> list[Meaning]:
        return [meaning for meaning in self.by(PARTNER) if meaning.call != PASS]

    @cached_property
    def theirs(self) -> list[Meaning]:
        return [
            meaning for meaning in self.said[(len(self.said) + 1) % 2 :: 2] if meaning.call != PASS
        ]

    @property
    def opening(self) -> Bid:
        return self.auction.bids[0][1]

    @property
    def standing(self) -> Bid:
        return self.auction.bids[-1][1]

    def _who(self, bid: Bid) -> int:
        return (len(self.said) - self.auction.calls.index(bid) - 1) % 4 + 1

    @property
    def opener(self) -> int:
        return self._who(self.opening)

    @property
    def last_bidder(self) -> int:
        return self._who(self.standing)

    @property
    def ours(self) -> bool:
        """Our side made the last bid."""
        return self.last_bidder in (ME, PARTNER)

    @property
    def free(self) -> bool:
        """The player on the right has just bid, so partner will get another turn."""
        return self.last_bidder == RIGHT and self.last(RIGHT).call != PASS

    @property
    def last_chance(self) -> bool:
        """A pass ends the auction."""
        return self.auction.calls[-2:] == (PASS, PASS)

    @property
    def at_game(self) -> bool:
        return self.standing.level >= int(game_in(self.standing.strain)[0])

    @cached_property
    def their_suits(self) -> list[str]:
        named = {meaning.call[1:] for meaning in self.theirs if not meaning.artificial}
        return [s for s in SUITS if s in named or any(each[s] >= 5 for each in self.theirs)]

    @cached_property
    def our_suits(self) -> list[str]:
        return [suit for suit in SUITS if max(self.me[suit], self.partner[suit]) >= 3]

    @cached_property
    def unbid(self) -> list[str]:
        return [s for s in SUITS if s not in self.their_suits and s not in self.our_suits]

    @cached_property
    def agreed(self) -> str | None:
        """A suit that both of us have shown, a major first."""
        me, partner = self.me, self.partner
        return next((s for s in SUITS if me[s] + partner[s] >= 8 and me[s] and partner[s]), None)

    @cached_property
    def game_forced(self) -> bool:
        return any(meaning.force is Force.GAME for meaning in self.mine + self.partners)

    @property
    def forced(self) -> bool:
        """Partner's call may not be passed."""
        if not self.auction.bids or self.last(RIGHT).call != PASS or self.standing == "7NT":
            return False
        if self.last(PARTNER).forcing:
            return True
        return self.game_forced and self.last_bidder == PARTNER and not self.at_game

    def level(self, strain: str) -> int:
        """The lowest at which this strain can be bid."""
        if not self.auction.bids:
            return 1
        level, place = self.standing.height
        return level + (STRAINS.index(strain) <= place)

    def bid(self, strain: str, jump: int = 0) -> str:
        return f"{self.level(strain) + jump}{strain}"
