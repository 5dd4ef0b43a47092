"""Why a call is good, or what a better one gains over it, in this hand's cards."""

from collections.abc import Sequence
from dataclasses import dataclass

from oversix.engine.cards import Hand
from oversix.engine.coach.advice import TABLES, Option
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.reasons.phrases import (
    longest,
    some,
    suits_named,
    the,
    unstopped,
)
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bidding_rule import a_make_wins, a_set_loses, counted_hand, taught_call
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import ACE, Count, best_count
from oversix.engine.whist.scoring import score
from oversix.engine.whist.view import View
from oversix.engine.words import sentence

SELDOM, EVEN = 0.3, 0.5
A_REAL_GAP = 0.15  # between two chances
NEAR_ENOUGH = 0.5  # points that a right call may lose


@dataclass(frozen=True)
class Passing:
    """What follows a pass."""

    they_buy: float
    they_make: float
    partner_makes: float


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


def _name(option: Option) -> str:
    return "a pass" if option.move == PASS else option.label


def _makes(chance: float) -> str:
    return "hardly ever makes" if chance < RARE else f"makes {odds(chance)}"


class CallReasons:
    def __init__(
        self, view: View, options: Sequence[Option], passing: Passing | None, table: str
    ) -> None:
        self.view, self.hand, self.passing, self.table = view, view.hand, passing, table
        self.options = {option.move: option for option in options}
        self.standing, self.holder = view.auction.bid, view.auction.bidder
        self.is_partners = self.holder is view.seat.partner
        self.partner_to_speak = len(view.auction.calls) < 2
        self.side, self.by_count = view.seat.side, taught_call(view)

    def reason(self, option: Option, best: Option) -> str:
        if option.verdict.is_poor:
            said = self._compared(option, best)
            if option.move == self.by_count:
                call = "pass" if option.move == PASS else option.label
                it = "it" + said.removeprefix(call) if said.startswith(f"{call} ") else said
                said = f"the count says {call}, but {it}"
        elif option.cost > NEAR_ENOUGH:
            said = self._at_another_table(option, best)
        else:
            said = self._merit(option)
            if option is best and (caveat := self._caveat(option)):
                said = f"{said.partition('. ')[0]}. {caveat}"
        return f"{sentence(said)}."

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
            return f"{the(jokers)} can't win"
        if gaps := unstopped(self.hand, bid.ranking):
            return f"you can't stop {suits_named(gaps, 'or')}"
        return "you can't cut"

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
                return f"partner's {standing.label} {_makes(passing.partner_makes)}{double}"
            return f"partner {how_often} takes the bid, and {_makes(passing.partner_makes)}"
        if standing and not self.is_partners and view.seat is view.dealer:
            return self._defending(standing, passing.they_make)
        who = "outbids partner" if self.is_partners else "gets the kitty"
        return f"the other side {how_often} {who}, and {_makes(passing.they_make)}"

    def _defending(self, theirs: Bid, makes: float) -> str:
        view, them = self.view, self.view.seat.side.other
        if a_set_loses(view, them, theirs) and view.score_matters and makes < 1 - SELDOM:
            return f"you set their {theirs.label} and win the game {odds(1 - makes)}"
        if a_make_wins(view, them, theirs):
            return f"their {theirs.label} wins them the game {odds(makes)}"
        if makes < EVEN:
            return f"you set their {theirs.label} {odds(1 - makes)}"
        return f"their {theirs.label} {_makes(makes)}"

    # A call that is right

    def _merit(self, option: Option) -> str:
        if option.move == PASS:
            return self._merit_of_passing()
        view, bid = self.view, Prospect.of(option)
        fares = f"with {self._holding(bid)}, {bid} {_makes(bid.makes)}"
        if is_sacrifice(view, option):
            return (
                f"{bid} is a sacrifice: {self._cards(bid)} it {_makes(bid.makes)}, and "
                f"{self._set(bid)}. If you pass, {self._left_alone()}"
            )
        if bid.buys < SELDOM:
            return f"{bid} will probably be outbid, {self._use_when_outbid(bid)}"
        if a_make_wins(view, self.side, bid.bid) and view.score_matters:
            return f"{fares}. Making it wins the game"
        if bid.bid.kind is Kind.NO_TRUMP:
            return f"{fares}. Scoring double repays the risk"
        if PASS not in view.legal_moves():
            return f"{fares}. As dealer you must bid"
        return f"{fares}. If you pass, {self._left_alone()}"

    def _use_when_outbid(self, bid: Prospect) -> str:
        way = bid.bid.kind.direction
        shows_it = way and best_count(self.hand, way).total == best_count(self.hand).total
        if not (way and shows_it and self.partner_to_speak):
            rival = self._rival()
            return (
                f"so it risks little. {rival} would stand more often, and {self._cards(rival)} it "
                f"{_makes(rival.makes)}"
            )
        tops = self._tops(Ranking(None, way))
        shows = f", where you have {tops.label}" if tops else ""
        return f"but it tells partner to go {way}{shows}"

    def _rival(self) -> Prospect:
        """The best of the bids that might stand, in the hand's own kind if there is one."""
        bids = [Prospect.of(option) for move, option in self.options.items() if move != PASS]
        kind = counted_hand(self.view)[0]
        return max(bids, key=lambda bid: (bid.buys >= SELDOM, bid.bid.kind is kind))

    def _merit_of_passing(self) -> str:
        if len(self.options) == 1:
            return f"nothing outranks {Bid(str(self.standing)).label}, so you can only pass"
        rival = self._rival()
        own = f"if you pass, {self._left_alone()}. Your own {rival}"
        if self.view.score_matters and a_set_loses(self.view, self.side, rival.bid):
            return f"{own} {_makes(rival.makes)}, and a set loses the game"
        return f"{own}, {self._cards(rival)}, {_makes(rival.makes)}"

    def _at_another_table(self, option: Option, best: Option) -> str:
        table = list(TABLES)[option.costs.index(option.least_cost)]
        if option.move == PASS:
            here = self._left_alone()
        elif (bid := Prospect.of(option)).buys < EVEN:
            here = f"it is outbid {odds(1 - bid.buys)}"
        else:
            here = f"it {_makes(bid.makes)}"
        return (
            f"{_name(option)} is right at a {table} table. "
            f"At a {self.table} table {here}, so {_name(best)} does better"
        )

    def _caveat(self, best: Option) -> str:
        """Where the table makes the best call a poor one."""
        cost, place = max((cost, place) for place, cost in enumerate(best.costs))
        if cost <= 2 * NEAR_ENOUGH:
            return ""
        other = min(self.options.values(), key=lambda option: option.costs[place])
        return f"At a {list(TABLES)[place]} table, {_name(other)} does better"

    # A call against a better one

    def _compared(self, option: Option, best: Option) -> str:
        if option.move == PASS:
            return self._pass_against(best)
        if best.move == PASS:
            return self._against_a_pass(Prospect.of(option))
        bid, better = Prospect.of(option), Prospect.of(best)
        twin = self.options.get(f"{bid.bid.number}{better.bid.kind}")
        if bid.bid.kind is not better.bid.kind:
            if twin:
                if twin.value - option.value >= best.value - twin.value:
                    return self._wrong_kind(bid, better)
            elif bid.buys > better.buys - A_REAL_GAP:
                return self._wrong_kind(bid, better)
        if bid.bid.number < better.bid.number:
            return self._too_low(bid, better)
        return self._too_high(bid, better)

    def _pass_against(self, best: Option) -> str:
        better, after = Prospect.of(best), f"if you pass, {self._left_alone()}"
        if is_sacrifice(self.view, best):
            return (
                f"{after}. {better} is a sacrifice: it {_makes(better.makes)}, and "
                f"{self._set(better)}"
            )
        if better.buys < SELDOM:
            return f"{after}. {better} {self._pushes(better)}"
        double = "" if better.ranking.trump else " and scores double"
        return f"{after}. Your {better}, {self._cards(better)}, {_makes(better.makes)}{double}"

    def _pushes(self, bid: Prospect) -> str:
        """The use of a bid that seldom stands."""
        if (way := bid.bid.kind.direction) and self.partner_to_speak:
            return f"tells partner to go {way}, and leaves room to bid on"
        return "is seldom left with you, and makes the next bidder go at least as high"

    def _against_a_pass(self, bid: Prospect) -> str:
        after = f"If you pass, {self._left_alone()}"
        if bid.buys < SELDOM:
            if self.partner_to_speak and bid.bid.number >= 4:
                return f"{bid} seldom stands, and can shut partner out or mislead. {after}"
            return f"{bid} seldom stands, and can mislead partner. {after}"
        if bid.ranking.trump is None:
            return f"{bid} {_makes(bid.makes)}: {self._no_trump_flaw(bid)}. {after}"
        if self.is_partners and not a_set_loses(self.view, self.side, bid.bid):
            return f"{bid} takes the bid from partner, and {_makes(bid.makes)}. {after}"
        return f"{bid} {_makes(bid.makes)}, and {self._set(bid)}. {after}"

    def _wrong_kind(self, bid: Prospect, better: Prospect) -> str:
        instead = f"{better}, {self._cards(better)}, {_makes(better.makes)}"
        if bid.ranking.trump is None:
            flaw = f"{self._no_trump_flaw(bid)}, and {self._set(bid)}"
            return f"{bid} {_makes(bid.makes)}: {flaw}. {instead}"
        if better.ranking.trump is None:
            return f"{bid} {_makes(bid.makes)} and scores only single. {instead} and scores double"
        return f"{self._other_way(bid, better)}. {self._chances(bid, better)}"

    def _other_way(self, bid: Prospect, better: Prospect) -> str:
        """What the better direction has that this one lacks."""
        way, other = bid.bid.kind.label, better.bid.kind.label
        gained = self._tops(better.ranking).without(self._tops(bid.ranking))
        lost = self._tops(bid.ranking).without(self._tops(better.ranking))
        partners = dict(self.view.auction.record).get(self.view.seat.partner)
        if isinstance(partners, Bid) and partners.kind is better.bid.kind:
            yours = f", like your {gained.label}" if len(gained) > len(lost) else ""
            return f"partner's cards go {other}{yours}"
        if gained:
            verb = "is" if len(gained) == 1 else "are"
            return f"your {gained.label} {verb} good {other} and poor {way}"
        return f"your trumps and side cards rank higher {other} than {way}"

    def _chances(self, bid: Prospect, better: Prospect) -> str:
        if better.buys < SELDOM and self.partner_to_speak:
            return f"{better} tells partner so, and {bid} would mislead"
        if odds(bid.makes) != odds(better.makes) and better.makes > bid.makes:
            return f"{better} {_makes(better.makes)}, and {bid} {odds(bid.makes)}"
        if better.books > bid.books + 0.05:
            return f"{better} takes about {better.books:.1f} books, and {bid} {bid.books:.1f}"
        return f"{better} is outbid {odds(1 - better.buys)}, and {bid} {odds(1 - bid.buys)}"

    def _too_low(self, bid: Prospect, better: Prospect) -> str:
        if better.buys > bid.buys + A_REAL_GAP:
            stands = (
                "is a sacrifice that shuts them out" if better.makes < EVEN else "mostly stands"
            )
            if better.buys < EVEN:
                stands = "stands more often"
            return (
                f"{bid} is outbid {odds(1 - bid.buys)}. {better} {stands}, and "
                f"{self._cards(better)} it {_makes(better.makes)}"
            )
        if not self.view.rules.extra_books_score:
            return (
                f"{bid} scores only the bid at this table. {better} scores more, and "
                f"{self._cards(better)} it {_makes(better.makes)}"
            )
        return f"{bid} lets the other side in cheaply. {better} makes them bid higher to take it"

    def _too_high(self, bid: Prospect, better: Prospect) -> str:
        fares = f"{bid} {_makes(bid.makes)}"
        if a_set_loses(self.view, self.side, bid.bid) and not a_set_loses(
            self.view, self.side, better.bid
        ):
            return f"{fares}, and {self._set(bid)}. You would survive a set in {better}"
        if better.buys < SELDOM:
            helps = "leaves partner room to bid" if self.partner_to_speak else "risks little"
            return f"{fares}, and {self._set(bid)}. {better} seldom stands, and {helps}"
        needs = f"{bid} needs {bid.bid.books_needed} books and {_makes(bid.makes)}"
        if a_set_loses(self.view, self.side, better.bid) and self.view.score_matters:
            return f"{needs}. Either set loses the game, and {better} {_makes(better.makes)}"
        extra = "; extra books score anyway" if self.view.rules.extra_books_score else ""
        return f"{needs}. {better}, {self._cards(better)}, {_makes(better.makes)}{extra}"
