"""Each game's own sheet: its form for a result, and its words for how the game stands."""

from collections.abc import Iterable, Mapping

from oversix.engine import bridge, whist
from oversix.engine.bridge.calls import STRAINS, Bid, read_contract
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import Scoring
from oversix.engine.games import BRIDGE, WHIST, Match
from oversix.engine.score import Score
from oversix.engine.seats import Side
from oversix.engine.whist.bids import Kind, read_bid
from oversix.engine.whist.rules import BOOKS
from oversix.engine.whist.scoring import Renege
from oversix.engine.words import figure
from oversix.exercises.bridge.tools import HONOURS
from oversix.exercises.score_pad.sheet import Entry, Keys, Sheet
from oversix.widgets.felt.seat_view import TRICKS
from oversix.widgets.games import itemised


def _numbers(numbers: Iterable[int]) -> dict[str, str]:
    return {str(number): str(number) for number in numbers}


class WhistSheet(Sheet):
    rules: whist.Rules
    match: whist.Match

    def keys(self, by: Mapping[str, str]) -> dict[str, Keys]:
        numbers = _numbers(bid.number for bid in self.rules.bids)
        books = _numbers(range(1, BOOKS + 1))
        caught = {"": "Nobody"} | {side: side.title() for side in Renege}
        renege = "Who reneged? Three of their books go to the other side"
        return {
            "by": Keys("Who won the bid?", "who won the bid", by),
            "level": Keys("The bid", "the number bid", numbers),
            "kind": Keys("Which kind?", "the kind of bid", {kind: kind.label for kind in Kind}),
            "taken": Keys("The bidding side's books, with the kitty", "the books taken", books),
            "renege": Keys(renege, "who reneged", caught, folded="A renege"),
        }

    def record(self, match: whist.Match, entry: Entry) -> Match:
        return match.record(entry.bid, entry.seat, entry.taken, renege=entry.renege)

    def label(self, bid: str) -> str:
        return read_bid(bid).label

    def working(self, score: Score) -> list[str]:
        return [" ".join([score.summary, *(f"{each.label}." for each in score.lines)])]

    def next_deal(self, dealer: str) -> str:
        goal = self.rules.game_words(self.match.hands_left)
        return f"Hand {len(self.match.results) + 1}: {dealer} deals. {goal}"

    def won_by(self, side: Side) -> str:
        last = self.match.results[-1]
        if last.books == BOOKS and last.bidder.side is side:
            return f"{self.name(side)} win with a Boston!"
        if self.rules.target and self.match.total(side) < self.rules.target:
            return f"{self.name(side)} win! {self.name(side.other)} went out the back door."
        return f"{self.name(side)} win!"


class BridgeSheet(Sheet):
    rules: bridge.Rules
    match: bridge.Match
    passes_out = True

    @property
    def by_boards(self) -> bool:
        return self.rules.scoring == Scoring.DUPLICATE

    def keys(self, by: Mapping[str, str]) -> dict[str, Keys]:
        strains = {strain: Bid(f"1{strain}").label[1:] for strain in STRAINS}
        doubles, tricks = {"": "No double", "X": "Doubled", "XX": "Redoubled"}, range(TRICKS + 1)
        keys = {
            "by": Keys("Who declared?", "who declared", by),
            "level": Keys("The contract", "the level", _numbers(range(1, 8))),
            "kind": Keys("In which strain?", "the strain", strains),
            "doubles": Keys("Doubled?", "any double", doubles),
            "taken": Keys("Tricks that declarer took", "the tricks taken", _numbers(tricks)),
        }
        worth = "In one hand: 100 for four trump honours; 150 for five, or four aces at no trumps"
        honours = Keys(worth, "any honours", HONOURS, folded="Honours")
        return keys if self.by_boards else keys | {"honours": honours}

    def record(self, match: bridge.Match, entry: Entry) -> Match:
        if not entry.bid:
            return match.pass_out()
        return match.record(entry.bid, entry.seat, entry.taken, honours=entry.honours)

    def label(self, bid: str) -> str:
        return read_contract(bid).label

    def working(self, score: Score) -> list[str]:
        return itemised(score) or [score.summary]

    def next_deal(self, dealer: str) -> str:
        match, noun = self.match, "Board" if self.by_boards else "Deal"
        exposed = [self.name(side) for side in Side if match.vulnerable.includes(side)]
        who = ("Nobody is", f"{''.join(exposed)} are", "Both sides are")[len(exposed)]
        of = f" of {CHICAGO_DEALS}" if match.method.is_chicago else ""
        again = match.method.is_chicago and match.results and not match.results[-1].contract
        deals = "deals again" if again else "deals"
        method = match.rules.words("scoring")
        return f"{noun} {match.number}{of}: {dealer} {deals}. {who} vulnerable. {method}."

    def won_by(self, side: Side) -> str:
        margin = self.match.total(side) - self.match.total(side.other)
        return f"{self.name(side)} win by {figure(margin)}!"

    def in_hand(self, side: Side) -> str:
        game = "one game" if self.match.method is Scoring.RUBBER and self.match.games(side) else ""
        carried = self.match.part_scores[side.place]
        return ", ".join(filter(None, [game, f"{carried} toward game" if carried else ""]))


SHEETS: dict[str, type[Sheet]] = {WHIST: WhistSheet, BRIDGE: BridgeSheet}
