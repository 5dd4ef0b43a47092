"""Fresh Bridge scoring questions, weighted toward what real tables see."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from oversix.engine.bridge.calls import read_contract
from oversix.engine.bridge.match import CHICAGO_DEALS
from oversix.engine.bridge.methods import Scoring, Vulnerable, VulnerableSide
from oversix.engine.bridge.scoring import score
from oversix.engine.seats import SEATS
from oversix.exercises.bridge.comparing import Imps, Matchpoints
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.bridge.sheets import (
    ContractToWin,
    FindTheMistake,
    WholeSheet,
    line_alone,
    match_of,
)
from oversix.exercises.questions.question import Question

Item = TypeVar("Item")

TOPICS = {
    "all": "Everything",
    "part-scores": "Part-scores",
    "games": "Games and slams",
    "down": "Going down",
    "doubled": "Doubled",
    "carried": "Carried part-scores",
    "honours": "Honours",
    "sheet": "A whole sheet",
    "mistake": "Find the mistake",
    "need": "What do we need?",
    "matchpoints": "Matchpoints",
    "imps": "IMPs",
}
# A rubber's bonus belongs to no one deal, so a question on it would have two fair answers.
METHODS = {str(method): method.label for method in Scoring if method is not Scoring.RUBBER}
VULNERABLE_SIDES = {str(side): side.capitalize() for side in VulnerableSide}
PART_SCORES = {
    **{"1NT": 7, "2NT": 2, "1H": 1, "1S": 1, "2H": 6, "2S": 7, "3H": 3, "3S": 3},
    **{"2C": 1, "2D": 2, "3C": 3, "3D": 3, "4C": 1, "4D": 1},
}
GAMES = {"3NT": 18, "4H": 14, "4S": 15, "5C": 2, "5D": 2, "5H": 1, "5S": 1}
SLAMS = {"6C": 1, "6D": 1, "6H": 2, "6S": 2, "6NT": 2, "7S": 0.3, "7NT": 0.3}
OVERTRICKS = {0: 5, 1: 4, 2: 2, 3: 0.5}
UNDERTRICKS = {1: 6, 2: 4, 3: 2, 4: 1, 5: 0.3}
# What "everything" holds at each level.
MIX = {
    1: {"part-scores": 4, "games": 4, "down": 3},
    2: {"part-scores": 3, "games": 4, "down": 3, "doubled": 2, "carried": 2, "honours": 1},
    3: {"part-scores": 1, "games": 3, "down": 2, "doubled": 5, "carried": 3, "honours": 2},
}


def _pick(random: Random, weights: Mapping[Item, float]) -> Item:
    return random.choices(list(weights), list(weights.values()))[0]


def question(
    random: Random, topic: str, level: str, scoring: str, vulnerable_side: str = "dealer"
) -> Question:
    chicago = Scoring(scoring).is_chicago
    if topic == "all" and level != "1" and random.random() < 0.15:
        topic = random.choice(["sheet", "mistake", *(["need"] if chicago else [])])
    if topic in ("matchpoints", "imps"):
        return _compared(random, topic, int(level))
    if topic == "need":
        return _last_deal(random, int(level), Scoring(scoring if chicago else Scoring.CHICAGO))
    if topic not in ("sheet", "mistake"):
        return _result(random, topic, int(level), scoring)
    deals = [_result(random, "all", int(level), scoring) for _ in range(CHICAGO_DEALS)]
    results = [(str(deal.contract), str(deal.declarer), deal.tricks) for deal in deals]
    if topic == "sheet":
        return WholeSheet(results, scoring, vulnerable_side=vulnerable_side)
    line = random.randrange(len(results))
    alone = line_alone(match_of(results, scoring, vulnerable_side), line)
    wrong = [slip.total for slip in alone.slips() if slip.total != alone.truth]
    return FindTheMistake(
        results, line + 1, random.choice(wrong[:5]), scoring, vulnerable_side=vulnerable_side
    )


def _compared(random: Random, topic: str, level: int) -> Question:
    """The same cards at several tables: much the same contract, and much the same tricks."""
    strain, tricks = random.choice(("H", "S", "NT")), random.randint(8, 11)
    game, vulnerable = "3NT" if strain == "NT" else f"4{strain}", random.random() < 0.5
    side = 1 if level == 1 else random.choice((1, -1))  # whether our way has the cards

    def at_one_table() -> tuple[str, int]:
        contract = random.choice((game, game, game, f"2{strain}"))
        return contract, tricks + random.choice((-1, 0, 0, 1))

    results = [at_one_table() for _ in range(2 if topic == "imps" else 3 + level)]
    ours, *others = (
        side * score(contract, taken, vulnerable=vulnerable, scoring="duplicate").total
        for contract, taken in results
    )
    return Imps(ours, -others[0]) if topic == "imps" else Matchpoints(ours, others)


def _last_deal(random: Random, level: int, method: Scoring) -> Question:
    carried = 0 if level == 1 or not method.carries else random.choice((0, 30, 40, 60, 70))
    among = [*random.sample(sorted(PART_SCORES), 2), "3NT", random.choice(("4H", "4S")), "6S"]
    target = read_contract(random.choice(among))
    worth = score(
        target,
        target.tricks_needed,
        vulnerable=True,
        part_score=carried,
        scoring=method,
        last_deal=True,
    ).total
    return ContractToWin(worth - random.choice((10, 10, 20)), carried, among, scoring=method)


def _result(random: Random, topic: str, level: int, scoring: str) -> Score:
    if topic == "all":
        topic = _pick(random, MIX[level])
    by_topic: dict[str, Mapping[str, float]] = {
        "part-scores": PART_SCORES,
        "carried": PART_SCORES,
        "games": GAMES | {bid: weight * (level - 1) * 1.5 for bid, weight in SLAMS.items()},
    }
    text = _pick(random, by_topic.get(topic, PART_SCORES | GAMES))
    if topic == "doubled" or (level == 3 and random.random() < 0.25):
        text += "XX" if level == 3 and random.random() < 0.12 else "X"
    contract = read_contract(text)

    down = random.random() < {"down": 1, "doubled": 0.6, "honours": 0.15 * (level - 1)}.get(
        topic, 0
    )
    margin = -_pick(random, UNDERTRICKS) if down else _pick(random, OVERTRICKS)
    if level == 1:
        margin = min(max(margin, -2), 1)
    honours = 0
    if topic == "honours":
        # They go to whichever side is scoring anyway, so that there is one answer.
        honours = _pick(random, {100: 4, 150: 1}) if contract.bid.trump else 150
        honours *= -1 if down else 1
    vulnerable = [Vulnerable.NONE, Vulnerable.ALL] if level == 1 else [*Vulnerable]
    if topic == "carried":  # only a Chicago's first deal has nobody vulnerable
        vulnerable = [*Vulnerable][1:]
    return Score(
        text,
        min(contract.tricks_needed + margin, 13),
        by=random.choice(SEATS),
        vulnerable=random.choice(vulnerable),
        part_score=random.choice((30, 40, 40, 60, 60, 70, 90)) if topic == "carried" else 0,
        honours=honours,
        scoring=scoring,
        told="defenders" if level == 3 and random.random() < 0.4 else "declarer",
    )
