"""Fresh Bid Whist scoring questions, weighted toward what real tables see."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random

from oversix.engine.errors import IllegalMove
from oversix.engine.seats import SEATS
from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.rules import BOOKS, STANDARD, Rules
from oversix.engine.whist.scoring import possible_scores
from oversix.exercises.questions.question import Question
from oversix.exercises.whist.scoring import Score
from oversix.exercises.whist.sheets import BooksToWin, FindTheMistake, WholeSheet, game_of

TOPICS = {
    "all": "Everything",
    "trump": "Up and Downtown",
    "no-trump": "No Trump",
    "kitty": "The kitty book",
    "house": "House rules",
    "sheet": "A whole sheet",
    "mistake": "Find the mistake",
    "need": "What do we need?",
}
NUMBERS = {1: 1, 2: 2, 3: 3, 4: 8, 5: 6, 6: 2, 7: 0.3}
MARGINS = {-3: 1, -2: 2, -1: 4, 0: 5, 1: 5, 2: 3, 3: 1.5}  # books over or under what is needed
# How the books are given: a starter is told the total, a scorekeeper works it out.
TOLD = {1: ("all",), 2: ("all", "played", "played"), 3: ("played", "theirs", "theirs")}
TRIES = 200  # at a sheet of one length, before settling for a shorter one
NEAR = 10  # how many of the scores nearest to game a side may have, when asked what it needs


def question(random: Random, topic: str, level: str, rules: Rules = STANDARD) -> Question:
    if topic == "all" and level != "1" and random.random() < 0.2:
        topic = random.choice(["sheet", "mistake", "need"])
    if topic == "need":
        bid, scores = _result(random, "all", int(level), rules).bid, _scores(rules)
        return BooksToWin(bid, (random.choice(scores[-NEAR:]), random.choice(scores)), rules=rules)
    if topic not in ("sheet", "mistake") or rules.hands == 1:  # one hand makes no sheet
        return _result(random, topic, int(level), rules)
    results = _game(random, int(level), rules)
    if topic == "sheet":
        return WholeSheet(results, rules=rules)
    line = random.randrange(len(results))
    alone = Score(results[line][0], results[line][2], rules=rules)
    wrong = [slip.total for slip in alone.slips() if slip.total not in (0, alone.truth)]
    return FindTheMistake(results, line + 1, random.choice(wrong[:3]), rules=rules)


def _scores(rules: Rules) -> range:
    """A game of a fixed number of hands has no limit, so it borrows the usual game's."""
    return possible_scores(replace(rules, game=STANDARD.game) if rules.hands else rules)


def _game(random: Random, level: int, rules: Rules) -> list[tuple[str, str, int]]:
    """A game that lasts long enough to need adding up."""
    tries, longest = count(), min(2 + level, rules.hands or 2 + level)
    while True:
        length = max(2, longest - next(tries) // TRIES)
        hands = [_result(random, "all", level, rules) for _ in range(length)]
        results = [(str(hand.bid), str(random.choice(SEATS)), hand.books) for hand in hands]
        with suppress(IllegalMove):  # it was over before the last hand
            if len({result.bidder.side for result in game_of(results, rules).results}) == 2:
                return results


def _result(random: Random, topic: str, level: int, rules: Rules) -> Score:
    no_trump = {"trump": 0, "no-trump": 1}.get(topic, 0.15 if level == 1 else 0.35)
    kind = Kind.NO_TRUMP if random.random() < no_trump else random.choice(list(Kind)[:2])
    numbers = {number: often for number, often in NUMBERS.items() if number >= rules.lowest_bid}
    bid = Bid(f"{random.choices(list(numbers), list(numbers.values()))[0]}{kind}")
    margin = random.choices(list(MARGINS), list(MARGINS.values()))[0]
    told = random.choice(TOLD[level])
    if topic == "kitty":
        margin, told = random.choice((-1, 0, 0, 1)), "played" if told == "all" else told
    if topic == "house":
        rules = replace(rules, extra_books_score=random.random() < 0.25)
    scores = _scores(rules)
    standing = (random.choice(scores), random.choice(scores)) if level == 3 else None
    books = min(bid.books_needed + margin, BOOKS)
    return Score(bid, books, told=told, standing=standing, rules=rules)
