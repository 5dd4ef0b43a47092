"""Why a call is good, or what a better one gains over it, in this hand's cards."""

from collections.abc import Sequence

from oversix.engine.coach.advice import TABLES, Option
from oversix.engine.coach.comparison import tenths
from oversix.engine.coach.maxim import exception
from oversix.engine.coach.odds import odds
from oversix.engine.coach.whist.maxims import taught
from oversix.engine.coach.whist.reasons.prospects import (
    EVEN,
    SELDOM,
    CallFacts,
    Passing,
    Prospect,
    is_sacrifice,
    makes,
)
from oversix.engine.ranking import Ranking
from oversix.engine.whist.bidding_rule import a_make_wins, a_set_loses, counted_hand, taught_call
from oversix.engine.whist.bids import PASS, Bid, Kind
from oversix.engine.whist.counting import best_count
from oversix.engine.whist.view import View
from oversix.engine.words import sentence

A_REAL_GAP = 0.15  # between two chances
MORE_BOOKS = 0.15  # the least gain that is worth a mention
NEAR_ENOUGH = 0.5  # points that a right call may lose


def _name(option: Option) -> str:
    return "a pass" if option.move == PASS else option.label


def _gains(better: Option, points: float) -> str:
    return f"{_name(better)} gains {tenths(points)} points on it"


class CallReasons(CallFacts):
    def __init__(
        self, view: View, options: Sequence[Option], passing: Passing | None, table: str
    ) -> None:
        super().__init__(view, passing)
        self.options, self.table = {option.move: option for option in options}, table
        self.by_count = taught_call(view)
        self.taught = {call: maxim for maxim, calls in taught(view).items() for call in calls}

    def reason(self, option: Option, best: Option) -> str:
        if option.verdict.is_poor:
            said = self._compared(option, best)
            if option.move == self.by_count:
                call = "pass" if option.move == PASS else option.label
                it = "it" + said.removeprefix(call) if said.startswith(f"{call} ") else said
                said = f"the count says {call}, but {it}"
            elif option.move in self.taught:
                said = exception(self.taught[option.move], said)
        elif option.cost > NEAR_ENOUGH:
            said = self._at_another_table(option, best)
        else:
            said = self._merit(option)
            if option is best and (caveat := self._caveat(option)):
                said = f"{said.partition('. ')[0]}. {caveat}"
        return f"{sentence(said)}."

    # A call that is right

    def _merit(self, option: Option) -> str:
        if option.move == PASS:
            return self._merit_of_passing()
        view, bid = self.view, Prospect.of(option)
        fares = f"with {self._holding(bid)}, {bid} {makes(bid.makes)}"
        if is_sacrifice(view, option):
            return (
                f"{bid} is a sacrifice: {self._cards(bid)} it {makes(bid.makes)}, and "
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
        fewer = ", but takes fewer books" if self._beats_partner(bid) else ""
        return f"{fares}. If you pass, {self._left_alone()}{fewer}"

    def _beats_partner(self, bid: Prospect) -> bool:
        """A pass would leave partner to play, and this bid takes more books."""
        assert self.passing
        return self.passing.they_buy < EVEN and bid.books > self.passing.partner_books + MORE_BOOKS

    def _use_when_outbid(self, bid: Prospect) -> str:
        way = bid.bid.kind.direction
        shows_it = way and best_count(self.hand, way).total == best_count(self.hand).total
        if not (way and shows_it and self.partner_to_speak):
            rival = self._rival()
            return (
                f"so it risks little. {rival} would stand more often, and {self._cards(rival)} it "
                f"{makes(rival.makes)}"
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
            return f"{own} {makes(rival.makes)}, and a set loses the game"
        return f"{self._why_not(rival)}. {sentence(own)} {makes(rival.makes)}"

    def _at_another_table(self, option: Option, best: Option) -> str:
        table = list(TABLES)[option.costs.index(option.least_cost)]
        if option.move == PASS:
            here = self._left_alone()
        elif (bid := Prospect.of(option)).buys < EVEN:
            here = f"it is outbid {odds(1 - bid.buys)}"
        else:
            here = f"it {makes(bid.makes)}"
        return (
            f"{_name(option)} is right at a {table} table. "
            f"At a {self.table} table {here}, and {_gains(best, option.cost)}"
        )

    def _caveat(self, best: Option) -> str:
        """Where the table makes the best call a poor one."""
        cost, place = max((cost, place) for place, cost in enumerate(best.costs))
        if cost <= 2 * NEAR_ENOUGH:
            return ""
        other = min(self.options.values(), key=lambda option: option.costs[place])
        return f"At a {list(TABLES)[place]} table, {_gains(other, cost)}"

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
                f"{after}. {better} is a sacrifice that keeps them from scoring: it "
                f"{makes(better.makes)}, and {self._set(better)}"
            )
        if better.buys < SELDOM:
            return f"{after}. {better} {self._pushes(better)}"
        assert self.passing
        yours, chance = f"{after}. Your {better}, {self._cards(better)},", better.makes
        if not better.ranking.trump:
            return f"{yours} {makes(chance)} and scores double"
        if self.passing.they_buy >= EVEN:
            return f"{yours} keeps them from scoring, and {makes(chance)}"
        if self._beats_partner(better):
            partners = self.passing.partner_books
            return f"{yours} takes about {better.books:.1f} books to partner's {partners:.1f}"
        if self.standing and self.is_partners and self.standing.kind is Kind.NO_TRUMP:
            return f"{yours} {makes(chance)}, and risks no double set"
        if self.passing.they_buy > 1 - better.buys:
            return f"{yours} {makes(chance)}, and is harder for them to take away"
        return f"{yours} {makes(chance)}"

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
            return f"{bid} {makes(bid.makes)}: {self._no_trump_flaw(bid)}. {after}"
        if a_set_loses(self.view, self.side, bid.bid):
            return f"{bid} {makes(bid.makes)}, and {self._set(bid)}. {after}"
        but = "but" if bid.makes >= EVEN else "and"
        return f"{bid} {makes(bid.makes)}, {but} {self._why_not(bid)}. {after}"

    def _wrong_kind(self, bid: Prospect, better: Prospect) -> str:
        instead = f"{better}, {self._cards(better)}, {makes(better.makes)}"
        if bid.ranking.trump is None:
            flaw = f"{self._no_trump_flaw(bid)}, and {self._set(bid)}"
            return f"{bid} {makes(bid.makes)}: {flaw}. {instead}"
        if better.ranking.trump is None:
            return f"{bid} {makes(bid.makes)} and scores only single. {instead} and scores double"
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
        record, side = self.view.auction.record, self.side
        for seat, call in record if len(gained) <= len(lost) + 1 else ():
            if seat.side is not side and isinstance(call, Bid) and call.kind is bid.bid.kind:
                return f"{seat.label} bid {way}, so your side is likelier to be good {other}"
        if gained:
            verb = "is" if len(gained) == 1 else "are"
            return f"your {gained.label} {verb} good {other} and poor {way}"
        return f"your trumps and side cards rank higher {other} than {way}"

    def _chances(self, bid: Prospect, better: Prospect) -> str:
        if better.buys < SELDOM and self.partner_to_speak:
            return f"{better} tells partner so, and {bid} would mislead"
        if odds(bid.makes) != odds(better.makes) and better.makes > bid.makes:
            return f"{better} {makes(better.makes)}, and {bid} {odds(bid.makes)}"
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
                f"{self._cards(better)} it {makes(better.makes)}"
            )
        if not self.view.rules.extra_books_score:
            return (
                f"{bid} scores only the bid at this table. {better} scores more, and "
                f"{self._cards(better)} it {makes(better.makes)}"
            )
        return f"{bid} lets the other side in cheaply. {better} makes them bid higher to take it"

    def _too_high(self, bid: Prospect, better: Prospect) -> str:
        fares = f"{bid} {makes(bid.makes)}"
        if a_set_loses(self.view, self.side, bid.bid) and not a_set_loses(
            self.view, self.side, better.bid
        ):
            return f"{fares}, and {self._set(bid)}. You would survive a set in {better}"
        if better.buys < SELDOM:
            helps = "leaves partner room to bid" if self.partner_to_speak else "risks little"
            return f"{fares}, and {self._set(bid)}. {better} seldom stands, and {helps}"
        needs = f"{bid} needs {bid.bid.books_needed} books and {makes(bid.makes)}"
        if a_set_loses(self.view, self.side, better.bid) and self.view.score_matters:
            return f"{needs}. Either set loses the game, and {better} {makes(better.makes)}"
        extra = "; extra books score anyway" if self.view.rules.extra_books_score else ""
        return f"{needs}. {better}, {self._cards(better)}, {makes(better.makes)}{extra}"
