"""The solver against brute force, published results, bad input and awkward installs."""

import csv
import json
import os
import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

from oversix.engine import BadInput
from oversix.engine.cards import PACK, PACK_WITH_JOKERS, Hand, Suit
from oversix.engine.coach import compiling, solver
from oversix.engine.coach.solver import card_values, solve
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.tricks import Trick


def legal(hand, trick, joker_goes_first):
    if followers := trick.followers(hand):
        return followers
    dead_jokers = trick.ranking.holding(hand, None)
    return dead_jokers if joker_goes_first and trick.suit_led and dead_jokers else hand


def after(layout, trick, card):
    place = trick.turn.place
    return (*layout[:place], layout[place].without([card]), *layout[place + 1 :]), trick.after(card)


def brute_force(layout, trick, joker_goes_first):
    """Every card's value, by trying every line of play."""

    def value(layout, trick, card):
        side, tricks_left = trick.turn.side, len(layout[trick.turn.place])
        layout, trick = after(layout, trick, card)
        if len(trick.cards) < 4:
            return tricks_left - best(layout, trick)
        winner = trick.winner
        tricks = 1 + best(layout, Trick(trick.ranking, winner))
        return tricks if winner.side is side else tricks_left - tricks

    def values(layout, trick):
        cards = legal(layout[trick.turn.place], trick, joker_goes_first)
        return {card: value(layout, trick, card) for card in cards}

    @cache
    def best(layout, trick):
        return max(values(layout, trick).values(), default=0)

    return values(layout, trick)


def ending(seed, size):
    """A position part of the way through a trick. Most are short of suits and rich in jokers."""
    rng = random.Random(seed)
    ranking = Ranking(rng.choice([None, None, None, *Suit]), rng.choice(list(Direction)))
    suits = rng.sample(list(Suit), rng.randint(max(2, -(-4 * size // 13)), 4))
    cards = rng.sample([card for card in PACK if card.suit in suits], 4 * size)
    jokers = PACK_WITH_JOKERS[: rng.randint(0, 2)]
    cards[: len(jokers)] = jokers
    rng.shuffle(cards)
    layout = tuple(Hand(cards[place::4]) for place in range(4))
    trick, joker_goes_first = Trick(ranking, rng.choice(SEATS)), rng.random() < 0.5
    for _ in range(rng.randrange(4)):
        card = rng.choice(legal(layout[trick.turn.place], trick, joker_goes_first))
        layout, trick = after(layout, trick, card)
    return layout, trick, joker_goes_first


def solved(layout, trick, joker_goes_first):
    return solve(
        dict(zip(SEATS, layout, strict=True)),
        trump=trick.ranking.trump,
        direction=trick.ranking.direction,
        leader=trick.leader,
        trick=trick.cards,
        joker_goes_first=joker_goes_first,
    )


@pytest.mark.parametrize(("size", "endings"), [(1, 100), (2, 300), (3, 200), (4, 15)])
def test_endings_match_brute_force(size, endings):
    for seed in range(endings):
        layout, trick, rule = ending(seed, size)
        expected = brute_force(layout, trick, rule)
        assert card_values([layout], trick, joker_goes_first=rule) == [expected], seed
        best = max(expected.values())
        assert solved(layout, trick, rule) == (size - best if len(trick.cards) % 2 else best), seed


@pytest.mark.parametrize("size", [5, 7, 9])
def test_a_cards_value_is_that_of_the_position_after_it(size):
    """Too long for brute force, but a wrong proof in the table would make these disagree."""
    for seed in range(100):
        layout, trick, rule = ending(seed, size)
        for card, value in card_values([layout], trick, joker_goes_first=rule)[0].items():
            rest, then = after(layout, trick, card)
            won = 0
            if len(then.cards) == 4:
                won, then = 1, Trick(trick.ranking, then.winner)
            leaders = won + solved(rest, then, rule)
            assert value == (leaders if then.leader.side is trick.turn.side else size - leaders)


def guesses(seed, size, number, ranking):
    """Layouts that share North's hand, as advice would sample them."""
    rng = random.Random(seed)
    cards = rng.sample(PACK_WITH_JOKERS, 4 * size)
    north, unseen = cards[:size], cards[size:]
    shuffles = (rng.sample(unseen, len(unseen)) for _ in range(number))
    layouts = [(north, each[::3], each[1::3], each[2::3]) for each in shuffles]
    return layouts, Trick(ranking, SEATS[0])


@pytest.mark.parametrize("trump", [None, Suit.HEARTS])
def test_layouts_solved_together_match_those_solved_alone(trump):
    layouts, trick = guesses(1, 8, 60, Ranking(trump, Direction.LOW))
    assert card_values(layouts, trick) == [card_values([each], trick)[0] for each in layouts]


def test_a_full_table_is_emptied_and_the_answers_stay_right():
    layouts, trick = guesses(2, 12, 19, Ranking())
    edition = solver._table["edition"][0]
    together = card_values(layouts, trick)
    assert solver._table["edition"][0] > edition + 1, "these layouts no longer fill the table"
    assert together == [card_values([each], trick)[0] for each in layouts]


def test_the_table_stays_under_64_mb():
    assert solver.TABLE_BYTES < 64_000_000


def test_threads_get_right_answers():
    positions = [ending(seed, 9) for seed in range(100)]
    expected = [solved(*position) for position in positions]
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(lambda position: solved(*position), positions)) == expected


def test_nothing_left_to_play():
    assert solve(dict.fromkeys("NESW", "")) == 0
    assert card_values([], Trick(Ranking(), SEATS[0])) == []


def test_jokers_top_the_trumps_but_never_win_at_no_trump():
    hands = {"N": "BJ", "E": "AS", "S": "2S", "W": "LJ"}
    assert solve(hands, trump="spades") == 1
    assert solve(hands, trump="NT") == 0


def test_downtown_the_two_beats_the_king():
    hands = {"N": ["2H"], "E": ["KH"], "S": ["9H"], "W": ["3H"]}
    assert [solve(hands, direction=way) for way in ("uptown", "downtown")] == [0, 1]


def test_the_card_after_a_led_no_trump_joker_sets_the_suit():
    hands = {"N": "2S", "E": "AH 2D", "S": "AD 3S", "W": "4C 5C"}
    layout = [Hand(cards.split()) for cards in hands.values()]
    trick = Trick(Ranking(), SEATS[0], (PACK_WITH_JOKERS[0],))
    assert card_values([layout], trick) == [{"AH": 1, "2D": 0}]
    assert solve(hands, trick="BJ") == 1


ENDING = {"N": "AS 2H", "E": "KS AH", "S": "3S 4H", "W": "BJ 5H"}


@pytest.mark.parametrize(
    ("hands", "options", "cause"),
    [
        ({**ENDING, "E": "AS AH"}, {}, "♠A is there more than once: in North's hand and in East's"),
        ({**ENDING, "E": "KS KS"}, {}, "East's hand has the ♠K twice"),
        (ENDING, {"trick": "AS"}, "in North's hand and in the trick"),
        ({**ENDING, "E": "KS"}, {}, "uneven: North has 2 cards, East has 1 card"),
        (ENDING, {"trick": "2C"}, "North has 3 cards.*counting those in the trick"),
        ({"N": "AS", "S": "KS"}, {}, "no hand for East or West"),
        ({**ENDING, "north": "2C 3C"}, {}, "two hands for North"),
        ({**ENDING, "X": "2C 3C"}, {}, "not a seat"),
        ({**ENDING, "W": None}, {}, "West's hand must be cards"),
        (list(ENDING.values()), {}, "by seat"),
        (ENDING, {"trump": "stars"}, "not a suit"),
        (ENDING, {"direction": "sideways"}, "not a direction"),
        (ENDING, {"trick": "2C 3C 4C 5C"}, "at most 3 cards"),
        (
            {**ENDING, "N": "2H", "E": "KS"},
            {"trick": "AS AH"},
            "East can't have played the ♥A: spades were led, and East could follow suit",
        ),
        (
            {**ENDING, "S": "4H", "W": "BJ"},
            {"leader": "S", "trick": "3S 5H", "joker_goes_first": True},
            "West can't have played the ♥5: a No Trump joker must go",
        ),
    ],
)
def test_bad_input_is_refused_with_its_cause(hands, options, cause):
    with pytest.raises(BadInput, match=cause):
        solve(hands, **options)


def run_python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


def test_the_engine_does_not_load_numba():
    code = "import sys, oversix.engine; print({'numba', 'numpy'} & set(sys.modules))"
    assert run_python(code) == "set()"


def test_a_second_process_starts_from_the_cache():
    solver.warm_up()
    code = f"""
from oversix.engine.coach import solver
tricks = solver.solve({ENDING}, trump="H")
stats = solver.search.solve_layouts.stats
print(tricks, len(stats.cache_hits), len(stats.cache_misses))
"""
    assert run_python(code) == f"{solve(ENDING, trump='H')} 1 0"


@pytest.mark.skipif(sys.platform != "linux", reason="the user's cache is found another way")
@pytest.mark.parametrize("home_is_writable", [True, False])
def test_a_read_only_install_still_works(tmp_path, home_is_writable):
    shutil.copy(compiling.__file__, tmp_path)
    (tmp_path / "tiny.py").write_text("from compiling import compiled\none = compiled(lambda: 1)\n")
    # A file in a folder's place stops even root from writing there.
    (tmp_path / "__pycache__").touch()
    home = tmp_path / ("home" if home_is_writable else "__pycache__")
    paths = {"PYTHONPATH": str(tmp_path), "XDG_CACHE_HOME": str(home), "NUMBA_CACHE_DIR": ""}
    assert run_python("import tiny; print(tiny.one())", **paths) == "1"
    assert any(home.rglob("*.nbi")) == home_is_writable


def test_bid_whist_positions(outside_data):
    for line in (outside_data / "whist" / "positions.jsonl").read_text().splitlines():
        position = json.loads(line)
        books = position.pop("books")
        assert solve(**position) == books, line


def test_published_bridge_results(outside_data):
    with (outside_data / "bridge" / "double_dummy.csv").open() as file:
        rows = list(csv.DictReader(file))
    # A step that shares no factor with 20 visits every strain and declarer.
    for row in rows[::41]:
        first, hands = row["deal"].split(":")
        hands = {read_seat(first).after(turn): hand for turn, hand in enumerate(hands.split())}
        defence = solve(hands, trump=row["strain"], leader=read_seat(row["declarer"]).left)
        assert 13 - defence == int(row["tricks"]), row
