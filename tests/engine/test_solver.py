"""The solver against brute force, published results, bad input and awkward installs."""

import csv
import json
import random
from functools import cache
from pathlib import Path

import pytest

from oversix.engine.cards import PACK, PACK_WITH_JOKERS, Hand, Suit
from oversix.engine.coach.solver import card_values, solve
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.tricks import Trick

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="the outside data is absent")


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


@pytest.mark.parametrize(("size", "endings"), [(1, 100), (2, 300), (3, 200), (4, 20)])
def test_endings_match_brute_force(size, endings):
    for seed in range(endings):
        layout, trick, rule = ending(seed, size)
        expected = brute_force(layout, trick, rule)
        assert card_values([layout], trick, joker_goes_first=rule) == [expected], seed
        best = max(expected.values())
        assert solved(layout, trick, rule) == (size - best if len(trick.cards) % 2 else best), seed


@needs_data
def test_bid_whist_positions():
    for line in (DATA / "whist" / "positions.jsonl").read_text().splitlines():
        position = json.loads(line)
        books = position.pop("books")
        assert solve(**position) == books, line


@needs_data
def test_published_bridge_results():
    with (DATA / "bridge" / "double_dummy.csv").open() as file:
        rows = list(csv.DictReader(file))
    # A step that shares no factor with 20 visits every strain and declarer.
    for row in rows[::41]:
        first, hands = row["deal"].split(":")
        hands = {read_seat(first).after(turn): hand for turn, hand in enumerate(hands.split())}
        defence = solve(hands, trump=row["strain"], leader=read_seat(row["declarer"]).left)
        assert 13 - defence == int(row["tricks"]), row
