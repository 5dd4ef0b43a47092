"""One value for each game. Shared code is handed one, and never asks which it is."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import date
from typing import Any, ClassVar

from oversix.engine import bridge, whist
from oversix.engine.agreements import Agreement
from oversix.engine.bridge.methods import Scoring
from oversix.engine.calling import CallReader
from oversix.engine.cards import PACK, Hand
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput
from oversix.engine.notation import LOWEST, MIDDLING, Cards
from oversix.engine.position import Position
from oversix.engine.words import listed, quoted

Deal = whist.Deal | bridge.Deal
View = whist.View | bridge.View
Match = whist.Match | bridge.Match
Hands = Mapping[str, Cards] | None


class Game(str, ABC):
    """A game is its own key, such as "whist", in the records and in each layer's table."""

    name: ClassVar[str]
    trick: ClassVar[str]  # its word for one
    hand_size: ClassVar[int]
    small: ClassVar[str]  # the ranks that an x in a typed hand stands for
    read_calls: ClassVar[CallReader]
    standard: ClassVar[Agreement]  # its usual rules; a table's own are of the same type

    def stored_rules(self, data: Mapping[str, Any]) -> Agreement:
        """Of a table or score sheet. The first release kept Bridge's scoring among the rest."""
        return self.standard.with_stored(data.get(self.standard.stored_as, data))

    @abstractmethod
    def pack(self, rules: Any) -> Hand: ...

    @abstractmethod
    def deal(self, rules: Any, dealer: str, seed: Seed | None = None, hands: Hands = None) -> Deal:
        """A first deal under these rules. The seed deals whatever is not given."""

    @abstractmethod
    def daily(self, day: date) -> Deal: ...

    @abstractmethod
    def match(self, rules: Any, first_dealer: str) -> Match:
        """An empty score sheet."""

    @abstractmethod
    def store(self, deal: Any) -> dict[str, Any]:
        """What is stored of a deal, besides its hands, dealer and moves."""

    @abstractmethod
    def restore(self, data: dict[str, Any]) -> Deal:
        """A stored deal, before its first move."""


class BidWhist(Game):
    name, trick, hand_size = "Bid Whist", "book", whist.rules.HAND_SIZE
    standard, small, read_calls = whist.Rules(), MIDDLING, whist.bids.read_calls

    def pack(self, rules: whist.Rules) -> Hand:
        return rules.pack

    def deal(self, rules: Any, dealer: str, seed: Seed | None = None, hands: Hands = None) -> Deal:
        return whist.deal(seed, hands=hands, dealer=dealer, rules=rules)

    def daily(self, day: date) -> Deal:
        return whist.daily(day)

    def match(self, rules: whist.Rules, first_dealer: str) -> Match:
        return whist.Match(rules=rules, first_dealer=first_dealer)

    def store(self, deal: whist.Deal) -> dict[str, Any]:
        left = {"hands_left": deal.hands_left} if deal.hands_left != deal.rules.hands else {}
        score = {"standing": list(deal.standing), **left}
        return {"kitty": str(deal.kitty), **score, "rules": deal.rules.changes}

    def restore(self, data: dict[str, Any]) -> Deal:
        terms = {name: data[name] for name in ("hands", "kitty", "dealer", "standing")}
        rules = whist.Rules(**data["rules"])
        return whist.deal(**terms, rules=rules, hands_left=data.get("hands_left"))


class Bridge(Game):
    name, trick, hand_size = "Bridge", "trick", bridge.view.HAND_SIZE
    standard, small, read_calls = bridge.Rules(), LOWEST, bridge.calls.read_calls

    def pack(self, rules: bridge.Rules) -> Hand:
        return Hand(PACK)

    def deal(self, rules: Any, dealer: str, seed: Seed | None = None, hands: Hands = None) -> Deal:
        return bridge.deal(seed, hands=hands, dealer=dealer, scoring=rules.scoring)

    def daily(self, day: date) -> Deal:
        return bridge.daily(day)

    def match(self, rules: bridge.Rules, first_dealer: str) -> Match:
        if rules.scoring == Scoring.DUPLICATE:
            return bridge.Match(scoring=rules.scoring)  # the boards say who deals
        return bridge.Match(**rules.changes, first_dealer=first_dealer)

    def store(self, deal: bridge.Deal) -> dict[str, Any]:
        terms = {"vulnerable": str(deal.vulnerable), "scoring": str(deal.scoring)}
        system = {"system": deal.system.changes} if deal.system.changes else {}
        return {**terms, "part_scores": list(deal.part_scores), **system}

    def restore(self, data: dict[str, Any]) -> Deal:
        names = ("hands", "dealer", "vulnerable", "scoring", "part_scores")
        system = bridge.System(**data.get("system", {}))
        return bridge.deal(**{name: data[name] for name in names}, system=system)


WHIST, BRIDGE = BidWhist(whist.View.game), Bridge(bridge.View.game)
GAMES: dict[str, Game] = {game: game for game in (WHIST, BRIDGE)}
GAME_NAMES = {key: game.name for key, game in GAMES.items()}


def read_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInput(f"The games are {listed(map(quoted, GAMES))}, not {quoted(key)}.")
    return GAMES[key]


def game_of(played: Position | Match) -> Game:
    return GAMES[played.game]
