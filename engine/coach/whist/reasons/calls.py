"""Why a bid or a pass is good or poor: first what the hand holds, then what comes of it."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from oversix.engine.coach.advice import Option
from oversix.engine.coach.comparison import Verdict
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.reasons.phrases import (
    is_poor,
    longest,
    some,
    suits_named,
    sure_count,
    the,
    unstopped,
)
from oversix.engine.ranking import Ranking
from oversix.engine.seats import Side
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import best_count
from oversix.engine.whist.scoring import score, winner
from oversix.engine.whist.view import View
from oversix.engine.words import figure, sentence

SELDOM_BUYS = 0.3
EVEN = 0.5
USUALLY = 0.6
A_REAL_GAP = 0.3  # books


@dataclass(frozen=True)
class Passing:
    """What follows a pass."""

    they_buy: float
    they_make: float
    partner_makes: float


def _ranking(option: Option) -> Ranking:
    assert option.direction
    return Ranking(option.trump, option.direction)


def _fares(make_chance: float, what: str = "") -> str:
    if make_chance < RARE:
        return f"hardly ever makes {what}".strip()
    return f"makes {what}{odds(make_chance)}"


class CallReasons:
    def __init__(
        self, view: View, options: Sequence[Option], passing: Passing | None, bluffs: Container[str]
    ) -> None:
        self.view, self.passing, self.side = view, passing, view.seat.side
        self.standing, self.holder = view.auction.bid, view.auction.bidder
        self.bluffs = bluffs
        self.bids = [option for option in options if option.move != PASS]

    def reason(self, option: Option, best: Option) -> str:
        if option.move == PASS:
            return self._pass(option)
        gets_by = option.verdict is Verdict.CLOSE_CALL or option.points > best.points
        risky = (option.make_chance or 0) < EVEN or (option.buys or 0) < SELDOM_BUYS
        if (
            option.move in self.bluffs
            and gets_by
            and risky
            and option.verdict is not Verdict.MISTAKE
        ):
            outcome = self._gamble(option)
        elif is_poor(option):
            outcome = self._fault(option, best)
        else:
            outcome = self._merit(option)
        return f"{self._holding(option)}. {sentence(outcome)}."

    def _holding(self, option: Option) -> str:
        hand, ranking = self.view.hand, _ranking(option)
        sure = some(sure_count(hand, ranking), "sure book")
        if ranking.trump:
            trumps = ranking.trumps(hand)
            held = f"{some(len(trumps), 'trump')} ({trumps.label})"
            return f"In {ranking} you hold {held} and {sure}"
        faults = []
        if gaps := unstopped(hand, ranking):
            faults.append(f"nothing stops {suits_named(gaps, 'or')}")
        if jokers := hand.of(None):
            faults.append(f"{the(jokers)} would be dead")
        rest = f", but {', and '.join(faults)}" if faults else ", and every suit is stopped"
        length = longest(hand, ranking).label
        return f"Going {ranking.direction} you have {sure} and your longest suit is {length}{rest}"

    def _ends_game(self, bid: Bid, books: int, side: Side) -> Side | None:
        """Who has won if this side takes that many books."""
        scores = list(self.view.standing)
        scores[side.place] += score(bid, books, rules=self.view.rules).total
        return winner((scores[0], scores[1]), self.view.rules)

    def _makes(self, option: Option) -> str:
        assert option.make_chance is not None
        needed = Bid(option.move).books_needed
        if option.make_chance < RARE:
            return f"your side hardly ever gets the {needed} books it needs"
        return f"your side gets the {needed} books it needs {odds(option.make_chance)}"

    def _gamble(self, option: Option) -> str:
        if (option.buys or 0) < SELDOM_BUYS:
            return "you will probably be outbid and get away with it, but partner will expect more"
        return f"it keeps the kitty from the other side, but it is a gamble: {self._makes(option)}"

    def _merit(self, option: Option) -> str:
        view, bid, makes = self.view, Bid(option.move), self._makes(option)
        assert option.buys is not None
        assert option.make_chance is not None
        theirs = self.standing if self.holder and self.holder.side is not self.side else None
        if PASS not in view.legal_moves():
            return f"as dealer you must bid, and {makes}"
        if (
            theirs
            and any(view.standing)
            and self._ends_game(theirs, theirs.books_needed, self.side.other)
        ):
            return f"their {theirs.label} wins them the game if it makes; with this bid {makes}"
        if option.buys < SELDOM_BUYS:
            way = bid.kind.direction
            tells = len(view.auction.calls) < 2 and way is best_count(view.hand).ranking.direction
            use = "it tells partner your direction" if tells else "it risks little"
            return f"somebody will probably outbid you, but {use}"
        if any(view.standing) and self._ends_game(bid, bid.books_needed, self.side):
            return f"making it wins the game, and {makes}"
        if self.passing and option.make_chance < EVEN < self.passing.they_buy:
            left_alone = f"left alone, the other side {_fares(self.passing.they_make, 'its bid ')}"
            return f"it is a stretch: {makes}, but {left_alone}"
        if self.holder is view.seat.partner:
            return f"it takes the bid from partner, and {makes}"
        if self.standing and view.seat is view.dealer and bid.number == self.standing.number:
            return f"as dealer you need only match the {bid.number}, and {makes}"
        if view.seat.partner in self._agreeing(bid):
            return f"partner bid {bid.kind.label} too, and {makes}"
        return f"with the kitty and partner's help, {makes}"

    def _agreeing(self, bid: Bid) -> list[str]:
        record = self.view.auction.record
        return [seat for seat, call in record if isinstance(call, Bid) and call.kind is bid.kind]

    def _fault(self, option: Option, best: Option) -> str:
        view, bid, makes = self.view, Bid(option.move), self._makes(option)
        assert option.buys is not None
        assert option.make_chance is not None
        if (
            any(view.standing)
            and option.make_chance < USUALLY
            and self._ends_game(bid, 1, self.side)
        ):
            at = figure(view.standing[self.side.place])
            return f"at {at} a set loses the game, and {makes}"
        if best.move == PASS:
            if self.standing and self.holder is view.seat.partner:
                if option.make_chance > USUALLY and option.move not in self.bluffs:
                    return f"your cards are more use backing partner's {self.standing.label}"
                return f"that is too little to take {self.standing.label} from partner: {makes}"
            if (
                self.standing
                and self.passing
                and self.passing.they_make < EVEN < option.make_chance
            ):
                sets = odds(1 - self.passing.they_make)
                return f"those cards gain more on defence, where you set the other side {sets}"
            if option.buys < SELDOM_BUYS and option.move in self.bluffs:
                return "partner will count on you for more than that"
            if option.buys < SELDOM_BUYS:
                return "it is unlikely to buy the contract, and it can get in partner's way"
            return f"{makes}, and a set costs {-score(bid, 1, rules=view.rules).total} points"
        better = Bid(best.move)
        if bid.kind is not better.kind:
            twin = next((o for o in self.bids if o.move == f"{bid.number}{better.kind}"), best)
            if bid.number <= better.number and (twin.books or 0) > (option.books or 0) + A_REAL_GAP:
                return f"the hand plays better in {_ranking(best)}{self._contrast(best)}"
        if bid.number < better.number and option.buys < EVEN:
            return f"you speak only once, and {bid.label} is outbid {odds(1 - option.buys)}"
        if bid.number > better.number and view.seat is view.dealer and view.rules.extra_books_score:
            return f"as dealer you can take it with {better.label}, and extra books score anyway"
        if bid.number > better.number:
            return f"a bid of {bid.number} is too high: {makes}"
        if bid.kind is Kind.NO_TRUMP:
            return f"{makes}, and No Trump doubles a set"
        if better.kind is Kind.NO_TRUMP:
            return f"{makes}, but {better.label} would score double"
        if bid.number < better.number and not view.rules.extra_books_score:
            return f"only the bid scores at this table, and the hand is worth {better.number}"
        return f"{makes}, and {better.label} does better"

    def _contrast(self, best: Option) -> str:
        ranking = _ranking(best)
        cards = ranking.trumps(self.view.hand) or longest(self.view.hand, ranking)
        return f", with {cards.label}"

    def _pass(self, option: Option) -> str:
        if not self.bids:
            return f"Nothing outranks {Bid(str(self.standing)).label}, so you can only pass."
        rivals = self.bids if is_poor(option) else [o for o in self.bids if o.trump] or self.bids
        rival = next((o for o in rivals if (o.buys or 0) >= SELDOM_BUYS), rivals[0])
        assert rival.make_chance is not None
        chance = odds(rival.make_chance)
        if rival.make_chance < RARE:
            outlook = f"{rival.label} would hardly ever make"
        elif rival.make_chance < EVEN and not is_poor(option):
            outlook = f"{rival.label} would make only {chance}"
        else:
            outlook = f"{rival.label} would make {chance}"
        return f"{self._holding(rival)}; {outlook}. {self._after_pass()}."

    def _after_pass(self) -> str:
        passing, standing, holder = self.passing, self.standing, self.holder
        assert passing
        if standing and holder is self.view.seat.partner and passing.they_buy < USUALLY:
            return f"Left alone, partner's {standing.label} {_fares(passing.partner_makes)}"
        if standing and holder and holder.side is not self.side and passing.they_buy > EVEN:
            wins = any(self.view.standing) and self._ends_game(
                standing, standing.books_needed, holder.side
            )
            stake = ", which wins them the game" if wins else ""
            if self.view.seat is self.view.dealer:
                return f"{holder.label}'s {standing.label} {_fares(passing.they_make)}{stake}"
            return f"If the other side keeps the bid, it {_fares(passing.they_make)}{stake}"
        if passing.they_buy < EVEN:
            return f"If you pass, partner buys it {odds(1 - passing.they_buy)}"
        return (
            f"If you pass, the other side buys it {odds(passing.they_buy)}, "
            f"and then {_fares(passing.they_make)}"
        )
