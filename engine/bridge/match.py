"""Several deals on one sheet: a Chicago, a rubber or a set of duplicate boards."""

from __future__ import annotations

from dataclasses import dataclass, replace

from oversix.engine.bridge.calls import Contract, read_contract
from oversix.engine.bridge.deal import Deal, deal
from oversix.engine.bridge.methods import (
    Scoring,
    Vulnerable,
    board,
    chicago_vulnerable,
    read_scoring,
    read_vulnerable_side,
)
from oversix.engine.bridge.rules import Rules
from oversix.engine.bridge.scoring import PASSED_OUT, BridgeScore, score
from oversix.engine.bridge.system import SAYC, System, read_system
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.score import Line
from oversix.engine.seats import Seat, Side, read_seat, read_side
from oversix.engine.words import counted, figure

CHICAGO_DEALS = 4


@dataclass(frozen=True)
class Result:
    contract: Contract | None  # None when passed out
    declarer: Seat | None
    tricks: int
    score: BridgeScore

    def __str__(self) -> str:
        if not (self.contract and self.declarer):
            return "Passed out"
        return f"{self.contract.label} by {self.declarer.label}, {counted(self.tricks, 'trick')}"


@dataclass(frozen=True, kw_only=True)
class Match:
    """The score sheet of a match. Writing in a deal returns a new one."""

    game = Deal.game

    scoring: str = "chicago"
    vulnerable_side: str = "dealer"
    first_dealer: str = "N"
    system: System = SAYC
    results: tuple[Result, ...] = ()
    stopped: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "scoring", read_scoring(self.scoring))
        object.__setattr__(self, "vulnerable_side", read_vulnerable_side(self.vulnerable_side))
        object.__setattr__(self, "first_dealer", read_seat(self.first_dealer))
        read_system(self.system)
        if self.method is Scoring.DUPLICATE and self.first_dealer != board(1)[0]:
            raise BadInput("In duplicate the boards fix the dealer, and North deals the first.")

    @property
    def rules(self) -> Rules:
        return Rules(scoring=str(self.scoring), vulnerable_side=str(self.vulnerable_side))

    @property
    def method(self) -> Scoring:
        return Scoring(self.scoring)

    @property
    def number(self) -> int:
        """Of the next deal. In Chicago a pass-out does not count: the same dealer deals again."""
        return 1 + sum(bool(r.contract) or not self.method.is_chicago for r in self.results)

    @property
    def dealer(self) -> Seat:
        return Seat(self.first_dealer).after(self.number - 1)

    @property
    def vulnerable(self) -> Vulnerable:
        if self.method is Scoring.DUPLICATE:
            return board(self.number)[1]
        if self.method is Scoring.RUBBER:
            return Vulnerable.of(side for side in Side if self.games(side))
        return chicago_vulnerable(self.number, self.dealer, self.vulnerable_side)

    @property
    def part_scores(self) -> tuple[int, int]:
        """Trick points carried toward game, North–South's first. Any game clears both."""
        carried = [0, 0]
        for result in self.results if self.method.carries else ():
            carried[result.score.side.place] += result.score.trick_points
            if result.score.game:
                carried = [0, 0]
        return carried[0], carried[1]

    def games(self, side: str) -> int:
        return sum(r.score.game and r.score.side is read_side(side) for r in self.results)

    @property
    def over(self) -> bool:
        if self.method is Scoring.RUBBER and max(map(self.games, Side)) == 2:
            return True
        return self.stopped or (self.method.is_chicago and self.number > CHICAGO_DEALS)

    @property
    def open_ended(self) -> bool:
        """Duplicate has no end of its own, and a rubber may be left unfinished."""
        return not self.method.is_chicago

    @property
    def bonuses(self) -> tuple[tuple[Side, Line], ...]:
        """What the end of a rubber adds."""
        if self.method is not Scoring.RUBBER or not self.over:
            return ()
        earned = []
        for side in Side:
            ours, theirs = self.games(side), self.games(side.other)
            if ours == 2:
                margin, points = ("one", 500) if theirs else ("none", 700)
                earned.append((side, Line(f"Rubber, two games to {margin}", points)))
            elif ours and not theirs:
                earned.append((side, Line("The only game of an unfinished rubber", 300)))
            if self.part_scores[side.place] and not self.part_scores[side.other.place]:
                earned.append((side, Line("The only part-score of an unfinished rubber", 100)))
        return tuple(earned)

    def total(self, side: str) -> int:
        """That side's points so far."""
        bonus = sum(line.points for whose, line in self.bonuses if whose is read_side(side))
        return bonus + sum(result.score.points(side) for result in self.results)

    @property
    def winner(self) -> Side | None:
        """None until the match is over, and for a tie."""
        tied = self.total(Side.NS) == self.total(Side.EW)
        return max(Side, key=self.total) if self.over and not tied else None

    def deal(self, seed: Seed | None = None) -> Deal:
        """The next deal."""
        self._check_unfinished()
        return deal(
            seed,
            dealer=self.dealer,
            vulnerable=self.vulnerable,
            scoring=self.scoring,
            part_scores=self.part_scores,
            system=self.system,
        )

    def add(self, played: Deal) -> Match:
        """The match after a deal that was played here."""
        side = played.score().side
        if not (played.contract and played.declarer):
            return self.pass_out()
        return self.record(
            played.contract, played.declarer, played.tricks(side), honours=played.honours
        )

    def record(
        self, contract: str | Contract, declarer: str, tricks: int, *, honours: int = 0
    ) -> Match:
        """The match after this result. `honours` are negative for the defenders'."""
        contract, declarer = read_contract(contract), read_seat(declarer)
        side = declarer.side
        scored = score(
            contract,
            tricks,
            vulnerable=self.vulnerable.includes(side),
            part_score=self.part_scores[side.place],
            honours=honours,
            scoring=self.scoring,
            last_deal=self.number == CHICAGO_DEALS,
        )
        return self._with(Result(contract, declarer, tricks, replace(scored, side=side)))

    def pass_out(self) -> Match:
        """The match after a deal that all four passed."""
        return self._with(Result(None, None, 0, PASSED_OUT))

    def stop(self) -> Match:
        """End here: how a set of duplicate boards or an unfinished rubber is closed."""
        return replace(self, stopped=True)

    def _with(self, result: Result) -> Match:
        self._check_unfinished()
        return replace(self, results=(*self.results, result))

    def _check_unfinished(self) -> None:
        if self.over:
            raise IllegalMove("This match is over: start a new one.")

    def __str__(self) -> str:
        rows = [
            f"{result}: "
            + ", ".join(f"{side} {figure(result.score.points(side))}" for side in Side)
            for result in self.results
        ]
        rows += [f"{line} to {side.label}" for side, line in self.bonuses]
        totals = ", ".join(f"{side.label} {figure(self.total(side))}" for side in Side)
        ending = f". {self.winner.label} win." if self.winner else ". A tie." if self.over else "."
        return "\n".join([f"Bridge, {self.rules}", *rows, totals + ending])
