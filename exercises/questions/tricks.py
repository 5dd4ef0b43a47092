"""Questions on one trick: who wins it, and what may be played to it."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from oversix.engine.agreements import Part
from oversix.engine.cards import LITTLE_JOKER, Card, Hand
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAMES, WHIST
from oversix.engine.notation import Cards, read_card, read_hand
from oversix.engine.ranking import Direction, Ranking, read_ranking
from oversix.engine.seats import Seat, read_seat
from oversix.engine.tricks import Trick
from oversix.engine.words import listed, sentence
from oversix.exercises.questions import paper
from oversix.exercises.questions.question import ANSWER, Mark, Question
from oversix.exercises.records.slips import Slip
from oversix.widgets.controls import confirm, felt, submit
from oversix.widgets.felt.cards import fan
from oversix.widgets.felt.table import bar, ring
from oversix.widgets.panel import Press

# How each game says what is trump, and that nothing is.
UNDER = {
    WHIST: ("{suit} are trump, {ranking.direction.label}", "{ranking}"),
    BRIDGE: ("{suit} are trumps", "No trumps"),
}


def played_under(ranking: Ranking, game: str) -> str:
    suit = ranking.trump and f"{ranking.trump.symbol} {ranking.trump.plural.title()}"
    return UNDER[GAMES[game]][suit is None].format(suit=suit, ranking=ranking)


def trick_scene(trick: Trick, game: str, *content: h.Node) -> h.Node:
    return felt(bar(h.b[played_under(trick.ranking, game)], f"{trick.leader.label} led"), content)


def why_it_wins(trick: Trick) -> str:
    ranking, best, led = trick.ranking, trick.best, trick.suit_led
    suit = ranking.suit_of(best)
    assert led
    assert suit
    winner = f"{trick.winner.label}'s {best.label}"
    rivals = len(ranking.holding(trick.cards, suit)) > 1
    if best.is_joker and LITTLE_JOKER not in trick.cards:  # there may not be one in the pack
        return f"{winner} wins. It is the top trump, above even the ace."
    if best.is_joker:
        return f"{winner} wins. The jokers are the top two trumps: Big, then Little, then the ace."
    if suit is not led and not rivals:
        return f"{winner} wins: it is the only trump, and any trump beats every {led.singular}."
    if ranking.is_trump(best):
        why = f"The best trump wins, and that is {winner}."
    elif trick.cards[0].is_joker:
        why = (
            "A joker has no suit in No Trump, so the first real card made it "
            f"{led.plural}. The best of those is {winner}."
        )
    else:
        clean = " and nobody played a trump" if ranking.trump else ""
        why = f"{led.plural.title()} were led{clean}, so the best {led.singular} wins: {winner}."
    if rivals and ranking.direction is Direction.LOW:
        ace = best.rank == "A"
        why += " The ace is best even when low cards win." if ace else " Low cards win."
    return why


class WhoWins(Question):
    idea = "Look for a trump first. If there is none, only the suit that was led can win."

    def __init__(
        self,
        cards: Cards,
        trump: str | None,
        direction: str = "uptown",
        *,
        leader: str = "W",
        hint: str | bool = False,
    ) -> None:
        super().__init__(f"Which card wins this {self.game.trick}?", hint)
        played = read_hand(cards, size=4, what="That trick")
        self.trick = Trick(read_ranking(trump, direction), read_seat(leader), played)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        if answer is None:
            table = ring(self.trick, act=ANSWER)
            return trick_scene(self.trick, self.game, table, confirm("Tap a card"))
        marks = {Card(answer): "bad", self.trick.best: "good"}
        return trick_scene(self.trick, self.game, ring(self.trick, marks=marks))

    def printed(self) -> h.Node:
        return [h.p[f"{played_under(self.trick.ranking, self.game)}."], paper.tricks([self.trick])]

    def solution(self) -> str:
        return self.trick.best

    def words(self, answer: str) -> str:
        return Card(answer).label

    def tempting(self) -> Sequence[str]:
        return self.trick.cards

    def read(self, press: Press) -> str:
        if (card := read_card(press.value)) not in self.trick.cards:
            raise BadInput(f"The {card.label} is not on the table.")
        return card

    def mark(self, answer: str) -> Mark:
        trick, ranking, card = self.trick, self.trick.ranking, Card(answer)
        why = why_it_wins(trick)
        if card == trick.best:
            return Mark(True, why)
        if ranking.suit_of(card) is None:
            why = f"A No Trump joker never wins. {why}"
            return Mark(False, why, Slip.COUNTED_A_JOKER_IN_NO_TRUMP)
        uptown = replace(trick, ranking=replace(ranking, direction=Direction.HIGH))
        if card == uptown.best:
            return Mark(False, why, Slip.RANKED_DOWNTOWN_AS_UPTOWN)
        if not ranking.is_trump(card) and card.suit is not trick.suit_led:
            return Mark(False, f"The {card.label} did not follow suit, so it can't win. {why}")
        return Mark(False, why)

    def given(self) -> str:
        return f"{played_under(self.trick.ranking, self.game)}. {self.trick.label}"


class PickCards(Question):
    """Answered by picking out some of a hand."""

    hand: Hand
    ranking: Ranking
    wanted: Hand
    played: Sequence[Trick] = ()

    def cards(self, answer: str | None, press: Press) -> h.Node:
        if answer is None:
            return fan(self.hand, self.ranking, picked=press.picked)
        marks = dict.fromkeys(self.wanted, "missed")
        marks |= {card: "good" if card in marks else "bad" for card in read_hand(answer)}
        return fan(self.hand, self.ranking, marks=marks)

    def printed(self) -> h.Node:
        under, hand = played_under(self.ranking, self.game), self.hand
        yours = paper.diagram(f"You ({Seat.SOUTH.label})", hand, self.ranking)
        return [h.p[f"{under}."], paper.tricks(self.played), yours]

    def room_to_answer(self) -> h.Node:
        return h.p["Circle the cards."]

    def solution(self) -> str:
        return str(self.wanted)

    def words(self, answer: str) -> str:
        return read_hand(answer).label or "None"

    def tempting(self) -> list[str]:
        return [str(Hand((*self.wanted, card))) for card in self.hand.without(self.wanted)]

    def buttons(self, verb: str = "Check") -> h.Node:
        return submit([f"{verb} these (", h.span(data_tally=True)["0"], ")"], ANSWER)

    def read(self, press: Press) -> str:
        picked = read_hand(press.picked)
        if strays := picked.without(self.hand):
            raise BadInput(f"The {strays[0].label} is not in this hand.")
        if not picked and self.wanted:
            raise BadInput("Tap the cards first, then check them.")
        return str(self.ranking.sort(picked))


class WhichCards(PickCards):
    about = (Part.PLAY,)
    idea = "Which suit was led? See what you hold in it."

    def __init__(
        self,
        hand: Cards,
        played: Cards,
        trump: str | None,
        direction: str = "uptown",
        *,
        hint: str | bool = False,
    ) -> None:
        super().__init__("Pick every card that you are allowed to play.", hint)
        self.ranking, cards = read_ranking(trump, direction), read_hand(played)
        if not 1 <= len(cards) <= 3:
            raise BadInput("One, two or three cards are played before yours.")
        self.hand = self.ranking.sort(read_hand(hand))
        read_hand((*self.hand, *cards), what="That position")
        self.trick = Trick(self.ranking, Seat.SOUTH.after(-len(cards)), cards)
        self.played, self.wanted = [self.trick], self.trick.followers(self.hand) or self.hand

    def scene(self, answer: str | None, press: Press) -> h.Node:
        table = ring(self.trick, roles={Seat.SOUTH: "you"}, due=Seat.SOUTH)
        return trick_scene(self.trick, self.game, table, self.cards(answer, press))

    def mark(self, answer: str) -> Mark:
        led, followers = self.trick.suit_led, self.trick.followers(self.hand)
        if led is None:
            why = "A No Trump joker has no suit to follow, so you may play anything."
        elif not followers:
            why = f"You have no {led.plural}, so you may play anything. Nobody has to trump."
            why = why if self.ranking.trump else why.removesuffix(" Nobody has to trump.")
        else:
            cards = listed((f"the {card.label}" for card in followers), "or")
            why = f"{sentence(led.plural)} were led, so you must follow suit with {cards}."
            if followers.of(None) or self.trick.cards[0].is_joker:
                why += f" A joker counts as a {led.singular}." if self.ranking.trump else ""
        return Mark(set(read_hand(answer)) == set(self.wanted), why)

    def given(self) -> str:
        played = Hand(self.trick.cards).label
        return f"{played_under(self.ranking, self.game)}. Played: {played}. You: {self.hand.label}"
