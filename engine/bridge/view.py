"""What one seat knows of a Bridge deal, and so which moves it may make."""

from dataclasses import dataclass, replace

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import Contract
from oversix.engine.bridge.methods import Scoring, Vulnerable
from oversix.engine.bridge.rules import Rules
from oversix.engine.bridge.system import System
from oversix.engine.cards import PACK, Card, Hand
from oversix.engine.position import Goal, Phase, Position, allowed, held_card
from oversix.engine.ranking import Ranking
from oversix.engine.seats import Seat, read_seat, read_side
from oversix.engine.tricks import Play

HAND_SIZE = 13


@dataclass(frozen=True)
class Public(Position):
    """What the whole table knows."""

    game = "bridge"
    to_bury = 0
    kitty, buried, cards_buried, cards_face_down = Hand(), Hand(), 0, 0  # there is no kitty

    auction: Auction
    vulnerable: Vulnerable
    scoring: Scoring
    part_scores: tuple[int, int]  # carried toward game: North–South, East–West
    play: Play | None

    @property
    def rules(self) -> Rules:
        return Rules(scoring=str(self.scoring))

    @property
    def system(self) -> System:
        return self.auction.system

    @property
    def dealer(self) -> Seat:
        return self.auction.dealer

    @property
    def contract(self) -> Contract | None:
        """None during the auction and after four passes."""
        return self.auction.contract if self.auction.over else None

    @property
    def declarer(self) -> Seat | None:
        return self.auction.declarer if self.auction.over else None

    @property
    def dummy(self) -> Seat | None:
        return self.declarer.partner if self.declarer else None

    @property
    def ranking(self) -> Ranking | None:
        return self.play.ranking if self.play else None

    @property
    def phase(self) -> Phase:
        if not self.auction.over:
            return Phase.AUCTION
        return Phase.PLAY if self.play and len(self.play.finished) < HAND_SIZE else Phase.OVER

    @property
    def turn(self) -> Seat | None:
        return self.play.trick.turn if self.play and not self.over else self.auction.turn

    @property
    def actor(self) -> Seat | None:
        return self.declarer if self.turn and self.turn is self.dummy else self.turn

    def tricks(self, side: str) -> int:
        return self.play.won(read_side(side)) if self.play else 0

    taken = tricks

    @property
    def goal(self) -> Goal | None:
        contract, by = self.contract, self.declarer
        return Goal(contract.label, by, contract.tricks_needed) if contract and by else None

    def cards_held(self, seat: str) -> int:
        return HAND_SIZE - len(self.play.played_by(read_seat(seat)) if self.play else ())

    def _story(self) -> list[str]:
        terms = f"{self.scoring.label} scoring, {self.vulnerable.label}"
        lines = [f"Bridge, {terms}. {self.dealer.label} deals."]
        if self.system.changes:
            lines.append(f"System: {self.system}")
        if self.auction.calls:
            lines.append(f"Auction: {self.auction}")
        if self.declarer:
            lines.append(f"Contract: {self.contract} by {self.declarer.label}")
        tricks = self.play.tricks if self.play else ()
        return lines + [f"Trick {number}: {trick}" for number, trick in enumerate(tricks, 1)]


@dataclass(frozen=True)
class View(Public):
    seat: Seat
    hand: Hand
    dummy_hand: Hand  # empty until the opening lead

    @property
    def unseen(self) -> Hand:
        """The cards still to be played that this seat cannot see."""
        played = self.play.cards if self.play else ()
        return Hand(PACK).without((*self.hand, *self.dummy_hand, *played))

    @property
    def hand_to_play(self) -> Hand:
        """This seat's own cards, or dummy's when it is to choose one of those."""
        from_dummy = self.actor is self.seat and self.turn is not self.seat
        return self.dummy_hand if from_dummy else self.hand

    def without_cards(self) -> "View":
        return replace(self, hand=Hand())

    def legal_moves(self) -> tuple[str, ...]:
        """Empty unless this seat is to choose."""
        if self.actor is not self.seat:
            return ()
        if self.phase is Phase.AUCTION:
            return self.auction.legal_calls()
        return allowed(self._check_card, self.hand_to_play)

    def check(self, move: object) -> str:
        """The move in its standard form, or IllegalMove saying why not."""
        self._check_turn(self.seat)
        return self.auction.check(move) if self.phase is Phase.AUCTION else self._check_card(move)

    def _check_card(self, move: object) -> Card:
        assert self.play
        holder, whose = ("dummy", "dummy's") if self.turn is self.dummy else ("you", "your")
        card = held_card(move, self.hand_to_play, "It is time to play a card.", whose)
        self.play.trick.check_follows(card, self.hand_to_play, holder)
        return card

    def __str__(self) -> str:
        piles = {self.seat.label: self.hand, "Dummy": self.dummy_hand}
        return "\n".join(self._story() + [f"{k}: {cards}" for k, cards in piles.items() if cards])
