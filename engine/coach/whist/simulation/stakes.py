"""What each result of a hand is worth, worked out from the engine's own scoring."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any

import numpy as np

from oversix.engine.coach.arrays import Floats, Ints
from oversix.engine.coach.whist.compiled.club_bids import CAUTION, RATING_STEPS, TOP_RATING, Terms
from oversix.engine.coach.whist.compiled.dice import new_dice
from oversix.engine.coach.whist.compiled.holdings import SPREAD_IN_NO_TRUMP, SPREAD_WITH_TRUMPS
from oversix.engine.coach.whist.compiled.masks import PASSED, Frame, pack_with
from oversix.engine.coach.whist.compiled.playouts import try_calls
from oversix.engine.coach.whist.compiled.sampling import PILES, Evidence, sample
from oversix.engine.ranking import Direction
from oversix.engine.seats import Seat, Side
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import BIDS, PASS, Kind
from oversix.engine.whist.rules import BOOKS, HAND_SIZE, STANDARD, Rules
from oversix.engine.whist.scoring import BEST_HAND, score, winner

ORDINARY_HAND = 4  # points
# Even with the game at stake points count for a little, so that no book is thrown away.
MOST_URGENCY = 0.9
LAST_STAND = 0.5  # the caution of a side that one ordinary hand by the other would beat
TYPICAL_DEALS = 4000
SETTLED = 1e-7
KNOCKOUT = 40 * BEST_HAND  # the points put down for a Boston that wins: more than any lead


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
    hands_left: int = 0,
) -> Terms:
    legal = legal_table(rules, direction)
    named_first, joker_first = bool(rules.name_before_kitty), bool(rules.joker_goes_first)

    def caution(side: Side) -> float:
        ours, theirs = standing[side.place], standing[side.other.place]
        beaten = winner((ours, theirs + ORDINARY_HAND), rules, hands_left - 1) is Side.EW
        return LAST_STAND if beaten else CAUTION

    first, cautions = dealer.left.place, (caution(Side.NS), caution(Side.EW))
    return Terms(first, legal, expected, int(rules.jokers), named_first, joker_first, cautions)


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
    pack = pack_with(terms.jokers)
    room = np.array([*[HAND_SIZE] * 4, pack.bit_count() - 4 * HAND_SIZE], np.int64)
    evidence = Evidence(pack, room, nothing, nothing, nothing, nothing, -1, False, 0)
    return sample(terms, evidence, 1, number, new_dice(seed))


def _typical_results(rules: Rules) -> list[tuple[bool, int, float]]:
    """How club players' hands end: whether the dealer's side bid, its points, and how often."""
    points = points_table(rules)
    expected = expected_by_rating(np.array([points, points], np.float64))
    terms = terms_for(rules, Seat.NORTH, Direction.HIGH, expected)
    deals, calls = random_deals(terms, TYPICAL_DEALS, 0), np.full(4, PASSED, np.int64)
    bidders, bids, books = try_calls(terms, deals, calls, 0, np.array([-1], np.int64), new_dice(1))
    scored = np.where(rules.boston_wins & (books == BOOKS), KNOCKOUT, points[bids, books])
    results, times = np.unique([bidders[0] % 2, scored[0]], axis=1, return_counts=True)
    return [(not s, int(p), n / TYPICAL_DEALS) for s, p, n in zip(*results, times, strict=True)]


@cache
def chances_by_score(rules: Rules) -> Floats:
    """That the side about to deal wins the game, by its score and the other's, from −game up."""
    game, results = rules.target, _typical_results(rules)
    scores = range(-game, game + 1)
    winners = [[winner((ours, theirs), rules) for theirs in scores] for ours in scores]
    unfinished = np.array([[side is None for side in row] for row in winners])
    chances = np.array([[float(side is Side.NS) for side in row] for row in winners])
    chances[unfinished] = 0.5
    while True:
        next_hand, before = 1 - chances.T, chances  # the deal passes to the other side
        chances = np.zeros_like(before)
        for dealers_bid, points, share in results:
            theirs = rules.set_to_defenders and points < 0
            moved = np.clip(np.arange(len(scores)) + (-points if theirs else points), 0, 2 * game)
            chances += share * (next_hand[moved] if dealers_bid != theirs else next_hand[:, moved])
        chances = np.where(unfinished, chances, before)
        if np.abs(chances - before).max() < SETTLED:
            return chances.round(5)


@cache
def chances_by_lead(rules: Rules) -> Floats:
    """The same by hands left and that side's lead, from −KNOCKOUT up. A tie is half a win."""
    results, leads = _typical_results(rules), np.arange(-KNOCKOUT, KNOCKOUT + 1)
    chances = np.zeros((rules.hands + 1, len(leads)))
    chances[0] = (1 + np.sign(leads)) / 2
    for left in range(1, rules.hands + 1):
        next_hand = 1 - chances[left - 1, ::-1]
        for dealers_bid, points, share in results:
            moved = leads + (points if dealers_bid else -points)
            chances[left] += share * next_hand.take(KNOCKOUT + moved, mode="clip")
    return chances.round(5)


def _win_chance(rules: Rules, ours: Any, theirs: Any, hands_left: int, we_deal: bool) -> Any:
    """For two scores, or two arrays of them."""
    if not we_deal:
        return 1 - _win_chance(rules, theirs, ours, hands_left, True)
    # Ranking Downtown level keeps the stakes the same for a deal and its mirror image.
    level = replace(rules, downtown_outranks=False)
    if rules.hands:
        return chances_by_lead(level)[hands_left, KNOCKOUT + ours - theirs]
    game = rules.target
    return chances_by_score(level)[tuple(np.clip(game + x, 0, 2 * game) for x in (ours, theirs))]


def _urgency(rules: Rules, standing: tuple[int, int], hands_left: int) -> float:
    """From 0 at the start of a game to 1 when this hand may well settle it."""
    if not rules.hands:
        return min(1, max(map(abs, standing)) / (rules.target - ORDINARY_HAND))
    lead = abs(standing[0] - standing[1])
    return 1 if hands_left == 1 else min(1, lead / (ORDINARY_HAND * hands_left))


@lru_cache(maxsize=256)
def stakes(rules: Rules, standing: tuple[int, int], dealers: Side, hands_left: int = 0) -> Stakes:
    """Worth is points at the start of a game, and mostly the chance to win it near the end."""
    points = points_table(rules)
    conceded = np.maximum(0, -points) * rules.set_to_defenders
    # Before a last hand a small lead counts for little, which would make every gap look huge.
    scale = replace(rules, game=STANDARD.game) if rules.hands else rules
    ahead = [_win_chance(scale, ORDINARY_HAND, 0, 0, we_deal) for we_deal in (True, False)]
    a_point = (sum(ahead) / 2 - 0.5) / ORDINARY_HAND
    urgency = MOST_URGENCY * _urgency(rules, standing, hands_left)
    wins, worths = [], []
    for side in Side:
        ours, theirs = standing[side.place], standing[side.other.place]
        now = _win_chance(rules, ours, theirs, hands_left, side is dealers)
        after = ours + points + conceded, theirs + conceded
        win = _win_chance(rules, *after, hands_left - 1, side is not dealers)
        plain = points.astype(np.float64)
        if rules.boston_wins:
            win[:, BOOKS] = 1
            plain[:, BOOKS] = np.maximum(plain[:, BOOKS], 0.5 / a_point)
        wins.append(win)
        worths.append((1 - urgency) * plain + urgency * (win - now) / a_point)
    worth = np.array(worths)
    both = np.array([points, points], np.float64)
    return Stakes(both, np.array(wins), worth, expected_by_rating(worth))
