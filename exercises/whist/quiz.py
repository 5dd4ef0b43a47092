"""Fresh Bid Whist scoring questions, weighted toward what real tables see."""

from contextlib import suppress
from random import Random

from oversix.engine.errors import IllegalMove
from oversix.engine.seats import SEATS
from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.rules import BOOKS, Rules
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
NUMBERS = {3: 3, 4: 8, 5: 6, 6: 2, 7: 0.3}
MARGINS = {-3: 1, -2: 2, -1: 4, 0: 5, 1: 5, 2: 3, 3: 1.5}  # books over or under what is needed
# How the books are given: a starter is told the total, a scorekeeper works it out.
TOLD = {1: ("all",), 2: ("all", "played", "played"), 3: ("played", "theirs", "theirs")}


def question(random: Random, topic: str, level: str) -> Question:
    if topic == "all" and level != "1" and random.random() < 0.2:
        topic = random.choice(["sheet", "mistake", "need"])
    if topic == "need":
        bid = _result(random, "all", int(level)).bid
        return BooksToWin(bid, (random.randint(-3, 6), random.randint(-6, 6)))
    if topic not in ("sheet", "mistake"):
        return _result(random, topic, int(level))
    results = _game(random, int(level))
    if topic == "sheet":
        return WholeSheet(results)
    line = random.randrange(len(results))
    alone = Score(results[line][0], results[line][2])
    wrong = [slip.total for slip in alone.slips() if slip.total not in (0, alone.truth)]
    return FindTheMistake(results, line + 1, random.choice(wrong[:3]))


def _game(random: Random, level: int) -> list[tuple[str, str, int]]:
    """A game that lasts long enough to need adding up."""
    while True:
        hands = [_result(random, "all", level) for _ in range(2 + level)]
        results = [(str(hand.bid), str(random.choice(SEATS)), hand.books) for hand in hands]
        with suppress(IllegalMove):  # it was over before the last hand
            if len({result.bidder.side for result in game_of(results).results}) == 2:
                return results


def _result(random: Random, topic: str, level: int) -> Score:
    no_trump = {"trump": 0, "no-trump": 1}.get(topic, 0.15 if level == 1 else 0.35)
    kind = Kind.NO_TRUMP if random.random() < no_trump else random.choice(list(Kind)[:2])
    bid = Bid(f"{random.choices(list(NUMBERS), list(NUMBERS.values()))[0]}{kind}")
    margin = random.choices(list(MARGINS), list(MARGINS.values()))[0]
    told = random.choice(TOLD[level])
    if topic == "kitty":
        margin, told = random.choice((-1, 0, 0, 1)), "played" if told == "all" else told
    rules = Rules(extra_books_score=topic != "house" or random.random() < 0.25)
    standing = (random.randint(-6, 6), random.randint(-6, 6)) if level == 3 else None
    books = min(bid.books_needed + margin, BOOKS)
    return Score(bid, books, told=told, standing=standing, rules=rules)
