"""What a reason for a call draws on: the hand, the stakes, and how each call turns out."""

from dataclasses import dataclass

from oversix.engine.cards import Hand
from oversix.engine.coach.advice import Option
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.reasons.phrases import (
    longest,
    some,
    spelled,
    suits_named,
    the,
    unstopped,
)
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bidding_rule import a_make_wins, a_set_loses
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import ACE, Count
from oversix.engine.whist.scoring import score
from oversix.engine.whist.view import View

FAINT, SELDOM, EVEN = 0.2, 0.3, 0.5


@dataclass(frozen=True)
class Passing:
    """What follows a pass."""

    they_buy: float
    they_make: float
    partner_makes: float
    partner_books: float


@dataclass(frozen=True)
class Prospect:
    """The option for a bid, with none of its figures missing."""

    bid: Bid
    ranking: Ranking
    buys: float
    makes: float
    books: float

    @classmethod
    def of(cls, option: Option) -> "Prospect":
        assert option.direction
        ranking = Ranking(option.trump, option.direction)
        figures = option.buys or 0.0, option.make_chance or 0.0, option.books or 0.0
        return cls(Bid(option.move), ranking, *figures)

    def __str__(self) -> str:
        return self.bid.label


def is_sacrifice(view: View, option: Option) -> bool:
    """A bid that will probably stand and be set, made freely to keep the other side out."""
    if option.move == PASS or PASS not in view.legal_moves():
        return False
    bid = Prospect.of(option)
    return bid.makes < EVEN and bid.buys >= SELDOM


def makes(chance: float) -> str:
    return "hardly ever makes" if chance < RARE else f"makes {odds(chance)}"


class CallFacts:
    def __init__(self, view: View, passing: Passing | None) -> None:
        self.view, self.hand, self.passing, self.side = view, view.hand, passing, view.seat.side
        self.standing = view.auction.bid
        self.is_partners = view.auction.bidder is view.seat.partner
        self.partner_to_speak = len(view.auction.calls) < 2

    # What the hand holds

    def _holding(self, bid: Prospect) -> str:
        count = Count.of(self.hand, bid.ranking)
        sure = some(len(count.sure), "sure book")
        if bid.ranking.trump:
            return f"{some(len(count.trumps), 'trump')} ({count.trumps.label}) and {sure}"
        cards = f" ({count.sure.label})" if count.sure else ""
        jokers = self.hand.of(None)
        dead = f" and {the(jokers)} to bury" if jokers else ""
        return f"{sure} going {bid.ranking.direction}{cards}{dead}"

    def _cards(self, bid: Prospect) -> str:
        """The cards that the bid rests on, in few words."""
        count = Count.of(self.hand, bid.ranking)
        if bid.ranking.trump:
            return f"with {count.trumps.label} as trumps"
        suit = longest(self.hand, bid.ranking)
        cards = {*count.sure, *suit} if len(suit) > 4 or len(count.sure) < 3 else count.sure
        return f"with {bid.ranking.sort(cards).label}"

    def _tops(self, ranking: Ranking) -> Hand:
        """Its aces, and the three ranks under them."""
        cards = self.hand.without(self.hand.of(None))
        return ranking.sort(card for card in cards if ranking.strength(card) >= ACE - 3)

    def _no_trump_flaw(self, bid: Prospect) -> str:
        if jokers := self.hand.of(None):
            return "neither joker can win" if len(jokers) == 2 else f"{the(jokers)} can't win"
        if gaps := unstopped(self.hand, bid.ranking):
            return f"you can't stop {suits_named(gaps, 'or')}"
        return "you can't cut"

    def _winners_against(self, bid: Bid) -> Hand:
        """The cards that should win books in somebody else's bid."""
        aces = Hand(card for card in self.hand if card.rank == "A")
        if not (way := bid.kind.direction):
            return aces
        ranking = Ranking(None, way)
        tops = (card for card in self._tops(ranking) if ranking.strength(card) >= ACE - 1)
        return Hand((*self.hand.of(None), *tops))

    def _why_not(self, bid: Prospect) -> str:
        """What a pass has over a bid that would stand, as a clause."""
        assert self.passing
        theirs, trumps = self.standing, len(bid.ranking.trumps(self.hand))
        good = self._winners_against(theirs) if theirs else Hand()
        they_play = self.passing.they_buy >= EVEN
        if not bid.ranking.trump:
            return f"in No Trump {self._no_trump_flaw(bid)}"
        if theirs and self.is_partners and not they_play:
            if theirs.kind is Kind.NO_TRUMP:
                return "a trump suit gives up partner's double score"
            if bid.bid.number > theirs.number:
                return "partner's bid needs fewer books"
            if len(good) > 1:
                return f"partner can use your {good.label} just as well"
            return f"partner's suit is likely to be as good as your {some(trumps, 'trump')}"
        if theirs and they_play and not self.is_partners and len(good) > 1 and bid.makes > FAINT:
            return f"your {good.label} are good defence against their {theirs.label}"
        if bid.makes < EVEN:
            needed = spelled(bid.bid.books_needed)
            return f"{needed} books is a lot to ask of {some(trumps, 'trump')}"
        if they_play:
            return "you can let them take the risk"
        return "partner has still to speak" if self.partner_to_speak else "partner has bid already"

    # What is at stake

    def _set(self, bid: Prospect) -> str:
        cost = f"a set costs {-score(bid.bid, 1, rules=self.view.rules).total}"
        if not a_set_loses(self.view, self.side, bid.bid):
            return cost
        return "a set loses the game" if self.view.score_matters else f"{cost} and the game"

    def _left_alone(self) -> str:
        """What comes of a pass."""
        passing, standing, view = self.passing, self.standing, self.view
        assert passing
        how_often = "usually" if abs(passing.they_buy - EVEN) > 0.1 else "often"
        if passing.they_buy < EVEN:
            if standing and self.is_partners:
                double = ", scoring double" if standing.kind is Kind.NO_TRUMP else ""
                return f"partner's {standing.label} {makes(passing.partner_makes)}{double}"
            return f"partner {how_often} takes the bid, and {makes(passing.partner_makes)}"
        if standing and not self.is_partners and view.seat is view.dealer:
            return self._defending(standing, passing.they_make)
        who = "outbids partner" if self.is_partners else "gets the kitty"
        return f"the other side {how_often} {who}, and {makes(passing.they_make)}"

    def _defending(self, theirs: Bid, chance: float) -> str:
        view, them = self.view, self.view.seat.side.other
        if a_set_loses(view, them, theirs) and view.score_matters and chance < 1 - SELDOM:
            return f"you set their {theirs.label} and win the game {odds(1 - chance)}"
        if a_make_wins(view, them, theirs):
            return f"their {theirs.label} wins them the game {odds(chance)}"
        if chance < EVEN:
            return f"you set their {theirs.label} {odds(1 - chance)}"
        return f"their {theirs.label} {makes(chance)}"
