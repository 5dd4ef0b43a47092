"""A beginner's card play, for both games: win cheaply, pull trump, spare partner's trick."""

from dataclasses import dataclass

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.ranking import Ranking
from oversix.engine.tricks import Play

GOOD_CARD = 9  # the strength of a jack Uptown: partner's card from there up is left to win


@dataclass(frozen=True)
class Turn:
    """What the seat that is to play can see."""

    play: Play
    hand: Hand
    legal: Hand
    against: Hand  # cards that an opponent may hold
    declaring: bool  # on the side that won the auction

    @property
    def ranking(self) -> Ranking:
        return self.play.ranking

    def is_master(self, card: Card) -> bool:
        """No card of its suit that an opponent may hold can beat it."""
        suit = self.ranking.suit_of(card)
        rivals = self.ranking.holding(self.against, suit)
        strength = self.ranking.strength
        return suit is not None and (not rivals or strength(card) > strength(rivals[0]))

    @property
    def opponents_may_hold_trumps(self) -> bool:
        seat, trump = self.play.trick.turn, self.ranking.trump
        shown_out = all(trump in self.play.voids(them) for them in (seat.left, seat.right))
        return bool(self.ranking.trumps(self.against)) and not shown_out

    @property
    def partner_has_it(self) -> bool:
        """Partner is winning, and with a card that should hold."""
        trick = self.play.trick
        if not trick.cards or trick.suit_led is None or trick.winner is not trick.turn.partner:
            return False
        cut = self.ranking.suit_of(trick.best) is not trick.suit_led
        return len(trick.cards) == 3 or cut or self.is_master(trick.best)

    @property
    def winners(self) -> Hand:
        """The legal cards that would take the lead in this trick, cheapest first."""
        trick = self.play.trick
        beating = (card for card in self.legal if trick.after(card).best == card)
        return Hand(sorted(beating, key=self.ranking.strength))

    @property
    def weakest(self) -> Card:
        """The card that costs least to lose: never a trump or a master while there is another."""
        ranking = self.ranking
        return min(
            self.legal,
            key=lambda card: (ranking.is_trump(card), self.is_master(card), ranking.strength(card)),
        )


def choose_card(turn: Turn) -> Card:
    return _follow(turn) if turn.play.trick.cards else _lead(turn)


def _lead(turn: Turn) -> Card:
    ranking = turn.ranking
    trumps = ranking.trumps(turn.hand)
    if turn.declaring and trumps and turn.opponents_may_hold_trumps:
        return trumps[0]
    sides = [ranking.holding(turn.hand, suit) for suit in Suit if suit is not ranking.trump]
    sides = sorted(filter(None, sides), key=len, reverse=True)
    if not sides:
        return trumps[0] if trumps else turn.hand[0]
    if ranking.trump or len(sides[0]) < 4:
        for suit in sides:
            if turn.is_master(suit[0]):
                return suit[0]
    longest = sides[0]
    in_sequence = (
        len(longest) > 1 and ranking.strength(longest[0]) - ranking.strength(longest[1]) == 1
    )
    return longest[0] if turn.is_master(longest[0]) or in_sequence else longest[-1]


def _follow(turn: Turn) -> Card:
    trick, winners = turn.play.trick, turn.winners
    partner_leads = trick.winner is trick.turn.partner
    if turn.partner_has_it or not winners:
        return turn.weakest
    if partner_leads and turn.ranking.strength(trick.best) >= GOOD_CARD:
        return turn.weakest
    cutting = turn.ranking.suit_of(winners[0]) is not trick.suit_led and trick.suit_led
    if len(trick.cards) == 3 or cutting:
        return winners[0]
    if masters := [card for card in winners if turn.is_master(card)]:
        return masters[0]
    # Second hand low, third hand high.
    return turn.weakest if len(trick.cards) == 1 else winners[-1]
