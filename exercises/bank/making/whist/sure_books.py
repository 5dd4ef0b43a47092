"""Hands for counting sure books. The rule marks these, so nothing is simulated."""

from collections.abc import Iterator
from random import Random
from typing import ClassVar

from oversix.engine.cards import Hand, Suit
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.whist.counting import ACE, LONG_SUIT, best_count, sure_books
from oversix.exercises.bank import Entry
from oversix.exercises.bank.making.deals import whist_deal
from oversix.exercises.bank.making.recipe import Find, Prospect, Recipe
from oversix.exercises.whist import SureBooks

FEWEST, FEWEST_IN_NO_TRUMP = 2, 4  # with fewer, nobody would be thinking of a bid
SUBTLE = {"short side suit", "long side suit", "joker in No Trump"}


def traps(hand: Hand, ranking: Ranking) -> set[str]:
    """The ways in which this hand invites a miscount."""
    found = set()
    if ranking.trump is None and hand.of(None):
        found.add("joker in No Trump")
    for suit in Suit:
        cards = hand.of(suit)
        ace, second, third = (ACE - n in map(ranking.strength, cards) for n in range(3))
        side = ranking.trump not in (None, suit)
        if ace and second and side:
            found.add("long side suit" if len(cards) >= LONG_SUIT else "short side suit")
        if ace and third and not second:
            found.add("broken run")
        if second and not ace and (third or not side):
            found.add("no ace")
        if ace and ranking.direction is Direction.LOW and f"K{suit}" in cards:
            found.add("king going low")
    return found


class Counting(Recipe[SureBooks]):
    skill = "sure-books"
    shares: ClassVar = {
        "count": 0.34,
        "guess": 0.27,
        "trump": 0.27,
        "direction": 0.54,
        "trap": 0.5,
        "only": 0.24,
    }

    def positions(self, random: Random) -> Iterator[SureBooks]:
        while True:
            hand = whist_deal(random).hand("S")
            way = max(Direction, key=lambda way: len(sure_books(hand, None, way)))
            if len(sure_books(hand, None, way)) >= FEWEST_IN_NO_TRUMP and random.random() < 0.5:
                yield SureBooks(str(hand), None, way)
            else:
                ranking = best_count(hand).ranking
                yield SureBooks(str(hand), ranking.trump, ranking.direction)

    def position_of(self, entry: Entry) -> SureBooks:
        question = entry.ask()
        assert isinstance(question, SureBooks)
        return question

    def prospect(self, position: SureBooks) -> Prospect | None:
        find = self.appraise(position, self.effort, 0)
        return Prospect((find.entry.level,), find.traits) if find.entry.level else None

    def appraise(self, position: SureBooks, effort: float, seed: int) -> Find:
        hand, ranking, sure = position.hand, position.ranking, position.wanted
        snares = traps(hand, ranking)
        level = 1 if not snares else 3 if len(snares) > 1 and snares & SUBTLE else 2
        level = level if len(sure) >= FEWEST else 0
        traits = {
            f"count: {len(sure)}",
            f"trump: {ranking.trump}",
            f"direction: {ranking.direction}",
            *(f"{'trap' if len(snares) > 1 else 'only'}: {snare}" for snare in snares),
        }
        if set(sure) == {card for card in hand if card.is_joker or card.rank == "A"}:
            traits.add("guess: jokers and aces")
        best = str(Hand.in_pack_order(sure))
        entry = Entry(position.key, self.skill, level, best, position.data)
        return Find(entry, frozenset(traits), frozenset([best]))
