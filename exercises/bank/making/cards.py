"""What hands about the play of a card have in common, in either game."""

from collections.abc import Iterable, Iterator, Sequence

from oversix.engine.cards import Card, Hand
from oversix.engine.coach import Advice
from oversix.engine.games import game_of
from oversix.engine.position import Phase
from oversix.exercises.bank.making.deals import turns
from oversix.exercises.bank.making.judgement import Judgement, View, is_right
from oversix.exercises.playing.experts import AnyDeal
from oversix.widgets.felt.seat_view import TRICKS


class CardPlay(Judgement[View]):
    effort = 4.0
    clear, fair, blunder = 0.25, 0.25, 0.6

    def alike(self, view: View, answer: str, other: str) -> bool:
        return _footing(view, Card(answer)) == _footing(view, Card(other))

    def choices(self, view: View) -> int:
        """How many different things there are to do: equal cards count as one."""
        return len({_footing(view, card) for card in legal_cards(view)})

    def lures(self, view: View) -> Iterable[str]:
        return _fixed_guesses(view).values()

    def guesses(self, view: View, right: Sequence[str]) -> Iterable[str]:
        return (f"guess: {name}" for name, card in _fixed_guesses(view).items() if card in right)

    def is_sound(self, view: View, advice: Advice) -> bool:
        """At least half of what could be done is wrong."""
        right = {_footing(view, Card(option.move)) for option in advice if is_right(option)}
        return 2 * len(right) <= self.choices(view)


def undecided(start: AnyDeal, fewest_cards: int) -> Iterator[AnyDeal]:
    """Each turn of the play while the contract is neither made nor set, with some way to go."""
    for deal in turns(start, Phase.PLAY):
        assert deal.play
        assert deal.goal
        is_set = deal.taken(deal.goal.by.side.other) > TRICKS - deal.goal.needed
        if deal.made or is_set or game_of(deal).hand_size - len(deal.play.finished) < fewest_cards:
            return
        yield deal


def legal_cards(view: View) -> Hand:
    return Hand(map(Card, view.legal_moves()))


def _fixed_guesses(view: View) -> dict[str, Card]:
    assert view.ranking
    cards, strength = legal_cards(view), view.ranking.strength
    best, worst = max(cards, key=strength), min(cards, key=strength)
    return {"first": cards[0], "last": cards[-1], "highest": best, "lowest": worst}


def _footing(view: View, card: Card) -> tuple[object, ...]:
    """The same for two cards when no card elsewhere comes between them."""
    assert view.play
    ranking, suit = view.play.ranking, view.play.ranking.suit_of(card)
    dummy = Hand(getattr(view, "dummy_hand", ()))
    elsewhere = (*view.unseen, *view.play.trick.cards, *(view.hand if card in dummy else dummy))
    rivals = ranking.holding(elsewhere, suit)
    return suit, sum(ranking.strength(rival) > ranking.strength(card) for rival in rivals)
