"""What each result of a hand is worth, worked out from the engine's own scoring."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from oversix.engine.coach.compiling import Floats, Ints
from oversix.engine.coach.whist.compiled.club_bids import CAUTION, RATING_STEPS, TOP_RATING, Terms
from oversix.engine.coach.whist.compiled.dice import new_dice
from oversix.engine.coach.whist.compiled.holdings import SPREAD_IN_NO_TRUMP, SPREAD_WITH_TRUMPS
from oversix.engine.coach.whist.compiled.masks import ALL_CARDS, PASSED, Frame
from oversix.engine.coach.whist.compiled.playouts import try_calls
from oversix.engine.coach.whist.compiled.sampling import PILES, Evidence, sample
from oversix.engine.ranking import Direction
from oversix.engine.seats import Seat, Side
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import BIDS, PASS, Kind
from oversix.engine.whist.rules import BOOKS, HAND_SIZE, KITTY_SIZE, Rules
from oversix.engine.whist.scoring import score, winner

ORDINARY_HAND = 4  # points
# Even with the game at stake points count for a little, so that no book is thrown away.
MOST_URGENCY = 0.9
LAST_STAND = 0.5  # the caution of a side that one ordinary hand by the other would beat
TYPICAL_DEALS = 4000
SETTLED = 1e-7


@dataclass(frozen=True)
class Stakes:
    """Tables by bidding side, bid and books, each as the bidding side sees it."""

    points: Floats
    win_chance: Floats
    worth: Floats
    expected: Floats  # `worth` by rating in place of books


@cache
def points_table(rules: Rules) -> Ints:
    """By bid and books. The two directions score alike, so it serves every frame."""
    points = np.zeros((len(BIDS), BOOKS + 1), np.int64)
    for place, bid in enumerate(BIDS):
        if bid.number >= rules.lowest_bid:
            points[place, 1:] = [score(bid, n, rules=rules).total for n in range(1, BOOKS + 1)]
    return points


@cache
def legal_table(rules: Rules, direction: Direction) -> Ints:
    calls = Frame(direction).calls

    def legal(*earlier: str) -> int:
        return sum(1 << calls.index(c) for c in Auction(Seat.NORTH, rules, earlier).legal_calls())

    return np.array([[legal(c) for c in calls], [legal(PASS, PASS, c) for c in calls]], np.int64)


def terms_for(
    rules: Rules,
    dealer: Seat,
    direction: Direction,
    expected: Floats,
    standing: tuple[int, int] = (0, 0),
) -> Terms:
    legal = legal_table(rules, direction)
    named_first, joker_first = bool(rules.name_before_kitty), bool(rules.joker_goes_first)
    north_south, east_west = (
        LAST_STAND if standing[side.other.place] + ORDINARY_HAND >= rules.game else CAUTION
        for side in Side
    )
    caution = north_south, east_west
    return Terms(dealer.left.place, legal, expected, named_first, joker_first, caution)


@cache
def _books_by_rating() -> Floats:
    """By bid, rating step and books: the chance of taking exactly that many."""
    spreads = [SPREAD_IN_NO_TRUMP if b.kind is Kind.NO_TRUMP else SPREAD_WITH_TRUMPS for b in BIDS]
    ratings = np.arange(TOP_RATING * RATING_STEPS + 1) / RATING_STEPS
    short = np.arange(BOOKS + 2) - 0.5 - ratings[:, None]
    at_least = 1 / (1 + np.exp(short / np.array(spreads)[:, None, None]))
    at_least[..., :2], at_least[..., -1] = 1, 0
    exactly: Floats = -np.diff(at_least)
    return exactly


def expected_by_rating(worth: Floats) -> Floats:
    expected: Floats = np.einsum("sbn,brn->sbr", worth, _books_by_rating())
    return np.ascontiguousarray(expected.round(4))


def random_deals(terms: Terms, number: int, seed: int) -> Ints:
    nothing = np.zeros(PILES, np.int64)
    room = np.array([*[HAND_SIZE] * 4, KITTY_SIZE], np.int64)
    evidence = Evidence(ALL_CARDS, room, nothing, nothing, nothing, nothing, -1, False, 0)
    return sample(terms, evidence, 1, number, new_dice(seed))


def _typical_results(rules: Rules) -> list[tuple[bool, int, float]]:
    """How club players' hands end: whether the dealer's side bid, its points, and how often."""
    points = points_table(rules)
    expected = expected_by_rating(np.array([points, points], np.float64))
    terms = terms_for(rules, Seat.NORTH, Direction.HIGH, expected)
    deals, calls = random_deals(terms, TYPICAL_DEALS, 0), np.full(4, PASSED, np.int64)
    bidders, bids, books = try_calls(terms, deals, calls, 0, np.array([-1], np.int64), new_dice(1))
    scored = np.where(rules.boston_wins & (books == BOOKS), 2 * rules.game, points[bids, books])
    results, times = np.unique([bidders[0] % 2, scored[0]], axis=1, return_counts=True)
    return [(not s, int(p), n / TYPICAL_DEALS) for s, p, n in zip(*results, times, strict=True)]


@cache
def win_chances(rules: Rules) -> Floats:
    """That the side about to deal wins the game, by its score and the other's, from −game up."""
    game, results = rules.game, _typical_results(rules)
    scores = range(-game, game + 1)
    winners = [[winner((ours, theirs), rules) for theirs in scores] for ours in scores]
    unfinished = np.array([[side is None for side in row] for row in winners])
    chances = np.array([[float(side is Side.NS) for side in row] for row in winners])
    chances[unfinished] = 0.5
    while True:
        next_hand, before = 1 - chances.T, chances  # the deal passes to the other side
        chances = np.zeros_like(before)
        for dealers_bid, points, share in results:
            moved = np.clip(np.arange(len(scores)) + points, 0, 2 * game)
            chances += share * (next_hand[moved] if dealers_bid else next_hand[:, moved])
        chances = np.where(unfinished, chances, before)
        if np.abs(chances - before).max() < SETTLED:
            return chances.round(5)


@lru_cache(maxsize=256)
def stakes(rules: Rules, standing: tuple[int, int], dealers: Side) -> Stakes:
    """Worth is points at the start of a game, and mostly the chance to win it near the end."""
    game, points = rules.game, points_table(rules)
    # Ranking Downtown level keeps the stakes the same for a deal and its mirror image.
    chances = win_chances(replace(rules, downtown_outranks=False))
    either_deal = (chances + 1 - chances.T) / 2
    a_point = (either_deal[game + ORDINARY_HAND, game] - 0.5) / ORDINARY_HAND
    urgency = MOST_URGENCY * min(1, max(map(abs, standing)) / (game - ORDINARY_HAND))
    wins, worths = [], []
    for side in Side:
        ours, theirs = game + standing[side.place], game + standing[side.other.place]
        now, after = (chances, 1 - chances.T) if side is dealers else (1 - chances.T, chances)
        win = after[np.clip(ours + points, 0, 2 * game), theirs]
        plain = points.astype(np.float64)
        if rules.boston_wins:
            win[:, BOOKS] = 1
            plain[:, BOOKS] = np.maximum(plain[:, BOOKS], 0.5 / a_point)
        wins.append(win)
        worths.append((1 - urgency) * plain + urgency * (win - now[ours, theirs]) / a_point)
    worth = np.array(worths)
    both = np.array([points, points], np.float64)
    return Stakes(both, np.array(wins), worth, expected_by_rating(worth))
