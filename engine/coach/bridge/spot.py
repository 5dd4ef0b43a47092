"""Where an auction stands, as the seat that is to call understands it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, STRAINS, Bid, Contract
from oversix.engine.bridge.scoring import GAME, trick_points
from oversix.engine.bridge.system import System
from oversix.engine.coach.bridge.meanings import Meaning, Shown
from oversix.engine.coach.bridge.rules import Force, game_in, strain_of
from oversix.engine.coach.bridge.valuation import MAJORS, SUITS

# Seats, counted in turns back from the one that is to call.
RIGHT, PARTNER, LEFT, ME = 1, 2, 3, 4
FIT = 8
# A double followed by this call was made on strength, and promised no support after all.
TOO_STRONG = "Too strong to overcall"


@dataclass(frozen=True)
class Spot:
    auction: Auction
    said: tuple[Meaning, ...]  # one for each call so far

    @property
    def system(self) -> System:
        return self.auction.system

    def by(self, who: int) -> list[Meaning]:
        return list(self.said[(len(self.said) - who) % 4 :: 4])

    def last(self, who: int) -> Meaning:
        return self.said[-who] if len(self.said) >= who else Meaning(call=PASS)

    def shown(self, who: int) -> Shown:
        total = Shown()
        for meaning in self.by(who):
            if meaning.name == TOO_STRONG:
                total = Shown(low=total.low, high=total.high)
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
        """The suit that a call has settled on, or else one that both of us have shown."""
        ours = self.said[len(self.said) % 2 :: 2]
        if settled := [meaning.agrees for meaning in ours if meaning.agrees]:
            return settled[-1]
        me, partner = self.me, self.partner
        return next((s for s in SUITS if me[s] + partner[s] >= 8 and me[s] and partner[s]), None)

    @cached_property
    def trump(self) -> str:
        """The strain in view when someone asks for aces: as a rule, partner's last suit."""
        partner = self.partner
        natural = [strain_of(each.call) for each in self.partners[::-1] if not each.artificial]
        named = [suit for suit in natural if suit in SUITS and partner[suit] >= 3]
        longest = max(SUITS, key=partner.__getitem__)
        if partner[longest] >= 5 and (longest in MAJORS or not named):
            named.insert(bool(named) and named[0] in MAJORS, longest)
        return self.agreed or next(iter(named + [s for s in SUITS if self.me[s] >= 5]), "NT")

    def playable(self, suits: tuple[str, ...] = SUITS) -> list[str]:
        """Those that could be our trumps: the agreed suit first, then partner's longest."""
        me, partner = self.me, self.partner
        ours = [s for s in suits if s not in self.their_suits or max(me[s], partner[s]) >= 4]
        return sorted(ours, key=lambda suit: (suit != self.agreed, -partner[suit]))

    def fit(self, suit: str) -> dict[str, int]:
        """The cards that make eight, allowing a silent partner one."""
        return {suit: max(1, FIT - max(self.partner[suit], 1))}

    def has_said(self, *names: str) -> bool:
        """One of us has made a call with one of these names."""
        return any(meaning.name in names for meaning in self.mine + self.partners)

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
        short = self.standing.level < self.game_level(self.standing.strain)
        return self.game_forced and self.last_bidder == PARTNER and short

    @property
    def asked(self) -> bool:
        """Partner has put a question that has set answers."""
        return self.last(PARTNER).asks and self.forced

    @property
    def carried(self) -> int:
        """Our side's part-score."""
        return self.auction.carried[self.auction.dealer.after(len(self.said)).side.place]

    def game_level(self, strain: str) -> int:
        """The lowest level that makes game, at our score."""
        points = (trick_points(Contract(Bid(f"{level}{strain}"))) for level in range(1, 6))
        return 1 + sum(self.carried + each < GAME for each in points)

    def level(self, strain: str) -> int:
        """The lowest at which this strain can be bid."""
        if not self.auction.bids:
            return 1
        level, place = self.standing.height
        return level + (STRAINS.index(strain) <= place)

    def bid(self, strain: str, jump: int = 0) -> str:
        return f"{self.level(strain) + jump}{strain}"
