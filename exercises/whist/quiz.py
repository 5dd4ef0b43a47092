"""Fresh Bid Whist scoring questions, weighted toward what real tables see."""

from random import Random

from oversix.engine.whist.bids import Bid, Kind
from oversix.engine.whist.rules import BOOKS, Rules
from oversix.exercises.whist.scoring import Score

TOPICS = {
    "all": "Everything",
    "trump": "Up and Downtown",
    "no-trump": "No Trump",
    "kitty": "The kitty book",
    "house": "House rules",
}
NUMBERS = {3: 3, 4: 8, 5: 6, 6: 2, 7: 0.3}
MARGINS = {-3: 1, -2: 2, -1: 4, 0: 5, 1: 5, 2: 3, 3: 1.5}  # books over or under what is needed
# How the books are given: a starter is told the total, a scorekeeper works it out.
TOLD = {1: ("all",), 2: ("all", "played", "played"), 3: ("played", "theirs", "theirs")}


def question(random: Random, topic: str, level: int) -> Score:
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
