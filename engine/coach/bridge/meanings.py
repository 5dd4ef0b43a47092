"""What a call promises, and what all of one seat's calls add up to."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from oversix.engine.bridge.calls import Bid
from oversix.engine.coach.bridge.rules import MOST, Force, Rule, cards_in, is_bid, plural
from oversix.engine.coach.bridge.valuation import SUITS
from oversix.engine.words import NUMBER_WORDS, listed

NARROW = 6  # points


@dataclass(frozen=True, kw_only=True)
class Shown:
    """Limits on a hand. Lengths run spades, hearts, diamonds, clubs."""

    low: int = 0
    high: int = MOST
    fewest: tuple[int, ...] = (0, 0, 0, 0)
    most: tuple[int, ...] = (13, 13, 13, 13)
    balanced: bool = False

    def __getitem__(self, suit: str) -> int:
        """The cards sure to be held in this suit."""
        return max(self.fewest[SUITS.index(suit)], 2 * self.balanced)

    def at_most(self, suit: str) -> int:
        return self.most[SUITS.index(suit)]

    def then(self, later: Shown) -> Shown:
        """Both together. A later call narrows what is known, and never wipes it."""
        low = min(max(self.low, later.low), self.high)
        high = max(min(self.high, later.high), low)
        # A long suit may have been hidden by an earlier call, but not by a balanced one.
        longest = 5 if self.balanced else 13
        fewest = tuple(
            max(a, min(b, longest)) for a, b in zip(self.fewest, later.fewest, strict=True)
        )
        if sum(fewest) > 13:
            fewest = self.fewest
        most = tuple(map(max, fewest, map(min, self.most, later.most)))
        balanced = (self.balanced or later.balanced) and max(fewest) <= 5
        return Shown(low=low, high=high, fewest=fewest, most=most, balanced=balanced)

    @property
    def limited(self) -> bool:
        """Its range is so narrow that partner decides how high to go."""
        return self.high - self.low <= NARROW

    @property
    def text(self) -> str:
        return listed(self._parts()) or "nothing yet"

    def _parts(self) -> list[str]:
        parts, denied = [self._points(), "a balanced hand" if self.balanced else ""], []
        no_major = self.most[0] == self.most[1] in (3, 4) and not any(self.fewest[:2])
        for place in sorted(range(4), key=lambda place: -self.fewest[place]):
            suit, fewest, most = SUITS[place], self.fewest[place], self.most[place]
            if fewest and self.fewest.count(fewest) > 1:
                most = 13
            if fewest == most:
                parts.append(f"exactly {cards_in(most, suit)}" if most else cards_in(most, suit))
            elif fewest and most == fewest + 1:
                parts.append(f"{NUMBER_WORDS[fewest]} or {cards_in(most, suit)}")
            elif fewest and self.fewest.count(fewest) > 1:
                alike = [
                    plural(each) for each, n in zip(SUITS, self.fewest, strict=True) if n == fewest
                ]
                parts.append(f"at least {NUMBER_WORDS[fewest]} cards each in {listed(alike)}")
            elif fewest:
                parts.append(f"at least {cards_in(fewest, suit)}")
            elif most < 5 and not (no_major and place < 2):
                denied.append(f"at most {cards_in(most, suit)}")
        if no_major:
            denied.append(f"no {NUMBER_WORDS[self.most[0] + 1]}-card major")
        return [part for part in dict.fromkeys(parts + denied) if part]

    def _points(self) -> str:
        if self.high >= MOST:
            return f"{self.low} or more points" if self.low else ""
        if self.low == self.high:
            return f"{self.low} point{'' if self.low == 1 else 's'}"
        return f"{self.low} to {self.high} points"

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, kw_only=True)
class Meaning(Shown):
    call: str
    name: str = ""
    says: str = ""
    features: tuple[str, ...] = ()
    force: Force = Force.NONE
    artificial: bool = False
    asks: bool = False
    final: bool = False
    agrees: str = ""

    @classmethod
    def of(cls, rules: Sequence[Rule]) -> Meaning:
        """What holds whichever of these rules for one call was followed."""
        rules = [rule for rule in rules if not rule.rare] or rules
        first = rules[0]
        shared = [need for need in first.needs if all(need in rule.needs for rule in rules)]
        return cls(
            call=Bid(first.call) if is_bid(first.call) else first.call,
            low=max(0, min(rule.low for rule in rules)),
            high=min(MOST, max(rule.high for rule in rules)),
            fewest=tuple(max(0, min(rule.has.get(s, 0) for rule in rules)) for s in SUITS),
            most=tuple(max(rule.most.get(s, 13) for rule in rules) for s in SUITS),
            balanced=all(rule.balanced for rule in rules),
            features=tuple(need.text for need in shared if need.text),
            name=first.name,
            says=first.says,
            # Nothing can be bid over 7NT.
            force=Force.NONE if first.call == "7NT" else min(rule.force for rule in rules),
            artificial=first.artificial,
            asks=first.asks,
            agrees=first.agrees,
            final=all(rule.final for rule in rules),
        )

    @property
    def forcing(self) -> bool:
        """Partner must bid again, unless the next player does."""
        return self.force >= Force.ROUND

    @property
    def promise(self) -> str:
        """What the hand holds; empty when the call says nothing of that."""
        return listed([*self._parts(), *self.features])

    @property
    def message(self) -> str:
        """What it asks of partner, as it would follow "it"."""
        usual = ("", "invites game", "is forcing", "is forcing to game")[self.force]
        if not (self.says or usual or self.promise) and isinstance(self.call, Bid):
            return f"offers to play in {self.call.strain_name}"
        return self.says or usual

    @property
    def text(self) -> str:
        if self.promise and self.message:
            return f"{self.promise}; it {self.message}"
        return self.promise or self.message or "nothing more to say"
