"""Scoring one contract."""

from collections.abc import Iterator
from dataclasses import dataclass

from oversix.engine.bridge.calls import Contract, read_contract
from oversix.engine.bridge.methods import Scoring, read_scoring
from oversix.engine.cards import Hand, Suit
from oversix.engine.errors import BadInput
from oversix.engine.score import Line, Score
from oversix.engine.seats import read_side
from oversix.engine.words import counted, quoted, whole_number

GAME = 100
DOUBLINGS = {1: "doubled", 2: "redoubled"}


@dataclass(frozen=True)
class BridgeScore(Score):
    game_key = "bridge"

    trick_points: int = 0  # bid and made: the only points that count toward game
    game: bool = False

    def points(self, side: str) -> int:
        """What this side writes down: never negative, since penalties go to the defenders."""
        sign = 1 if read_side(side) is self.side else -1
        return sum(max(0, sign * line.points) for line in self.lines)


PASSED_OUT = BridgeScore((), "All four passed, so nobody scores.")


def trick_value(contract: Contract) -> int:
    """Undoubled. The first trick at no trumps is worth 10 more."""
    return 20 if contract.bid.trump in (Suit.CLUBS, Suit.DIAMONDS) else 30


def trick_points(contract: Contract) -> int:
    first = 0 if contract.bid.trump else 10
    return (first + contract.bid.level * trick_value(contract)) << contract.doubles


def honours_in(hand: Hand, trump: Suit | None) -> int:
    if trump is None:
        return 150 * (sum(card.rank == "A" for card in hand) == 4)
    return {4: 100, 5: 150}.get(sum(card.rank in "AKQJT" for card in hand.of(trump)), 0)


def score(
    contract: str | Contract,
    tricks: int,
    *,
    vulnerable: bool = False,
    part_score: int = 0,
    honours: int = 0,
    scoring: str = "chicago",
    last_deal: bool = False,
) -> BridgeScore:
    """Score from declarer's side.

    `part_score` is what that side carries toward game, and `honours` are negative when the
    defenders hold them. Home Chicago carries nothing, and duplicate counts neither. `last_deal`
    matters only to "chicago-bonus". The bonus for a rubber belongs to the `Match`.
    """
    contract, method = read_contract(contract), read_scoring(scoring)
    tricks = whole_number(tricks, 0, 13, "Tricks taken")
    _check_extras(contract, vulnerable, part_score, honours)
    vulnerable = bool(vulnerable)
    carried = part_score if method.carries else 0

    extra = tricks - contract.tricks_needed
    below = trick_points(contract) if extra >= 0 else 0
    game = below + carried >= GAME
    if extra < 0:
        lines = [_undertricks(contract, -extra, vulnerable)]
        result = f"down {-extra}"
    else:
        lines = [_tricks_bid(contract)]
        if game:
            lines.append(_game(below, carried, vulnerable, method))
        else:
            lines.append(_part_score(below, carried, method, last_deal))
        lines += _extras(contract, extra, vulnerable)
        result = f"made with {counted(extra, 'overtrick')}" if extra else "made exactly"
    if honours and method is Scoring.DUPLICATE:
        lines.append(Line("Honours don't count in duplicate", 0))
    elif honours:
        lines.append(Line("Honours" if honours > 0 else "Honours, to the defenders", honours))
    summary = (
        f"{contract.label} needs {contract.tricks_needed} tricks. "
        f"With {tricks} it is {result}. {method.label} scoring, {_state(vulnerable)}."
    )
    return BridgeScore(tuple(lines), summary, trick_points=below, game=game)


def read_part_score(points: object) -> int:
    points = whole_number(points, 0, GAME - 10, "A part-score")
    if points % 10:
        raise BadInput(f"Trick points come in tens, so a part-score can't be {points}.")
    return points


def _check_extras(contract: Contract, vulnerable: object, part_score: int, honours: int) -> None:
    if vulnerable not in (True, False):
        raise BadInput(f"Declarer is vulnerable (True) or not (False), not {quoted(vulnerable)}.")
    read_part_score(part_score)
    if honours not in (0, 100, 150, -100, -150):
        raise BadInput(f"Honours are worth 100 or 150, not {quoted(honours)}.")
    if abs(honours) == 100 and contract.bid.trump is None:
        raise BadInput("At no trumps the only honours are all four aces, worth 150.")


def _state(vulnerable: bool) -> str:
    return "vulnerable" if vulnerable else "not vulnerable"


def _tricks_bid(contract: Contract) -> Line:
    level, each = contract.bid.level, trick_value(contract)
    working = (
        f"{level} × {each}" if contract.bid.trump else " + ".join(["40", *["30"] * (level - 1)])
    )
    working += ("", ", doubled", ", redoubled")[contract.doubles]
    return Line(f"{counted(level, 'trick')} bid and made ({working})", trick_points(contract))


def _game(below: int, carried: int, vulnerable: bool, method: Scoring) -> Line:
    how = f" ({carried} carried + {below} reaches {GAME})" if below < GAME else ""
    if method is Scoring.RUBBER:
        return Line(f"Game{how}: its bonus waits for the rubber", 0)
    return Line(f"Game{how}, {_state(vulnerable)}", 500 if vulnerable else 300)


def _part_score(below: int, carried: int, method: Scoring, last_deal: bool) -> Line:
    if not method.carries:
        return Line("Part-score bonus", 50)
    if method is Scoring.CHICAGO_BONUS and last_deal:
        return Line("Part-score on the last deal", 100)
    return Line(f"No bonus: {below + carried} toward game is short of {GAME}", 0)


def _extras(contract: Contract, overtricks: int, vulnerable: bool) -> Iterator[Line]:
    if contract.bid.level == 6:
        yield Line(f"Small slam, {_state(vulnerable)}", 750 if vulnerable else 500)
    if contract.bid.level == 7:
        yield Line(f"Grand slam, {_state(vulnerable)}", 1500 if vulnerable else 1000)
    if contract.doubles:
        yield Line(f"Making it {DOUBLINGS[contract.doubles]}", 50 * contract.doubles)
    if overtricks:
        each = (200 if vulnerable else 100) * contract.doubles or trick_value(contract)
        yield Line(f"{counted(overtricks, 'overtrick')} at {each}", overtricks * each)


def _undertricks(contract: Contract, down: int, vulnerable: bool) -> Line:
    if contract.doubles:
        first = [200] if vulnerable else [100, 200, 200]
        steps = [step * contract.doubles for step in (first + [300] * down)[:down]]
        working = f"{DOUBLINGS[contract.doubles]}, {_state(vulnerable)}"
        working += f" ({' + '.join(map(str, steps))})" if down > 1 else ""
    else:
        steps = [100 if vulnerable else 50] * down
        working = f"at {steps[0]}, {_state(vulnerable)}"
    return Line(f"{counted(down, 'undertrick')} {working}", -sum(steps))
