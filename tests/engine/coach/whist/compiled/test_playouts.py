"""The compiled side of the Bid Whist coach, held against the engine."""

from dataclasses import replace

import numpy as np
import pytest
from support.houses import mixed

from oversix.engine import coach, whist
from oversix.engine.cards import PACK_WITH_JOKERS, Suit
from oversix.engine.coach.whist.compiled import playouts
from oversix.engine.coach.whist.compiled.club_kitty import best_strain
from oversix.engine.coach.whist.compiled.masks import NO_TRUMP_KIND, Frame, arranged
from oversix.engine.coach.whist.simulation import stakes
from oversix.engine.coach.whist.simulation.situation import Situation
from oversix.engine.dealing import shuffled
from oversix.engine.notation import read_hand
from oversix.engine.ranking import Direction
from oversix.engine.seats import SEATS, Side
from oversix.engine.whist.bids import BIDS

FUSSY = whist.Rules(joker_goes_first=True, sport_kitty=True)


def after(deal, moves):
    for move in moves:
        deal = deal.apply(move)
    return deal


def at_random(deal, seed, moves):
    for move in range(moves):
        deal = deal.apply(shuffled(deal.legal_moves(), f"{seed} {move}")[0])
    return deal


def contract(seed, bid, rules=FUSSY):
    return after(whist.deal(seed, rules=rules), ["pass", "pass", "pass", bid])


@pytest.mark.parametrize("strain", range(10))
def test_arranging_cards_gives_the_strain_its_own_frame(strain):
    frame = Frame()
    own = Frame.of(frame.ranking(strain))
    assert all(arranged(frame.mask([c]), strain) == own.mask([c]) for c in PACK_WITH_JOKERS)


@pytest.mark.parametrize("bid", ["4U", "4D", "4NT"])
@pytest.mark.parametrize("seed", range(4))
def test_the_table_follows_random_play_as_the_engine_does(seed, bid):
    rules = replace(FUSSY, jokers=2 - seed % 3)
    deal = at_random(contract(seed, bid, rules), seed, 1 + rules.kitty_size)
    while deal.actor:
        at = Situation(deal.view(deal.actor), 0)
        now = at.tables.view(np.recarray)[0]
        assert now.turn == deal.actor.place
        assert now.books == deal.books(deal.bidder.side)
        assert not any(now.lacks[s.place] & at.frame.mask(deal.hand(s)) for s in SEATS)
        assert coach.player("club").choose(at.view) in deal.legal_moves()
        deal = at_random(deal, len(deal.moves) + seed, 1)


@pytest.mark.parametrize(("seed", "rules"), list(enumerate([FUSSY] * 6 + mixed(12))))
def test_a_play_out_is_four_club_players(seed, rules):
    deal = start = contract(seed, ["4U", "4D", "4NT"][seed % 3], rules)
    while deal.actor:
        deal = deal.apply(coach.player("club").choose(deal.view(deal.actor)))
    at = Situation(start.view("N"), 0)
    piles = np.array([[at.frame.mask(pile) for pile in (*deal.dealt, deal.kitty)]])
    strain, bury = np.array([at.frame.strain(deal.ranking)]), np.array([playouts.CLUB_BURY])
    assert playouts.try_contracts(at.terms, piles, 0, strain, bury)[0, 0] == deal.books(Side.NS)


def test_stakes_are_the_engines_scores():
    rules = whist.Rules(extra_books_score=False)
    table = stakes.stakes(rules, (0, 0), Side.NS)
    assert table.worth[0, BIDS.index("4NT"), 12] == 8
    assert table.worth[1, BIDS.index("5D"), 10] == -5
    assert table.win_chance[0, BIDS.index("4NT"), 10] == 1
    assert table.win_chance[0, BIDS.index("4NT"), 9] == 0
    assert 0.5 < table.win_chance[0, BIDS.index("4U"), 10] < 0.8


def test_a_boston_that_wins_the_game_is_worth_more_than_its_points():
    table = stakes.stakes(whist.Rules(boston_wins=True, game=21), (0, 0), Side.NS)
    assert table.win_chance[0, BIDS.index("4U"), 13] == 1
    assert table.worth[0, BIDS.index("4U"), 13] > 14


def test_a_set_that_goes_to_the_defenders_can_win_them_the_game():
    def chance_when_set(**house):
        return stakes.stakes(whist.Rules(**house), (0, 4), Side.NS).win_chance[
            0, BIDS.index("4U"), 9
        ]

    assert chance_when_set(set_to_defenders=True) == 0 < chance_when_set()


def test_a_fixed_number_of_hands_is_played_to_the_score():
    def chances(hands_left):
        table = stakes.stakes(whist.Rules(game="4 hands"), (2, 7), Side.NS, hands_left)
        return table.win_chance[0, BIDS.index("4U"), 10:13].tolist()

    assert chances(1) == [0, 0.5, 1]  # one behind, level, one ahead
    behind, level, ahead = chances(3)
    assert 0.3 < behind < level < ahead < 0.7


def test_a_last_hand_is_marked_no_more_harshly_than_the_end_of_a_usual_game():
    def swing(rules, standing, hands_left):
        worth = stakes.stakes(rules, standing, Side.NS, hands_left).worth[0, BIDS.index("4NT")]
        return worth[10] - worth[9]  # from losing the game to winning it

    last_hand = swing(whist.Rules(game="1 hand"), (0, 0), 1)
    assert last_hand == pytest.approx(swing(whist.Rules(), (0, 6), 0))


@pytest.mark.parametrize("jokers", [1, 0])
def test_a_smaller_pack_is_rated_as_truly_as_the_full_one(jokers):
    def overrating(rules):
        terms = stakes.terms_for(rules, SEATS[0], Direction.HIGH, np.zeros((2, 1, 1)))
        errors = []
        for deal in stakes.random_deals(terms, 1500, 1):
            strain = best_strain(deal[0] | deal[playouts.KITTY], 0, (0.0, 0.0), rules.jokers)[0]
            books = playouts.try_contracts(terms, deal[None], 0, np.array([strain]), np.array([0]))
            errors.append(best_strain(deal[0], 0, (0.0, 0.0), rules.jokers)[1] - books[0, 0])
        return np.mean(errors)

    assert abs(overrating(whist.Rules(jokers=jokers)) - overrating(whist.Rules())) < 0.15


def test_legal_calls_are_the_engines_in_either_frame():
    frame = Frame(Direction.LOW)
    legal = stakes.legal_table(whist.Rules(), frame.direction)[0, frame.calls.index("6U")]
    offered = {call for place, call in enumerate(frame.calls) if legal >> place & 1}
    assert offered == {"pass", "6D", "6NT", "7U", "7D", "7NT"}


def test_jokers_add_nothing_to_a_no_trump_rating():
    def rating(extra):
        hand = read_hand("♠A9 ♥A8 ♦A8 ♣A987 " + extra)
        return best_strain(Frame().mask(hand), NO_TRUMP_KIND, (0.0, 0.0), 2)[1]

    for sevens in ("7S 7H", "7S 7D", "7H 7D"):
        assert rating("BJ LJ") <= rating(sevens)


@pytest.mark.parametrize("bid", ["4U", "4NT"])
@pytest.mark.parametrize(("moves", "jokers"), [(7, 2), (21, 2), (38, 2), (53, 2), (9, 1), (30, 0)])
def test_samples_keep_to_all_that_has_been_shown(moves, jokers, bid):
    rules = replace(FUSSY, jokers=jokers)
    deal = at_random(contract(moves, bid, rules), 1, moves)
    view = deal.view(deal.actor)
    at = Situation(view, 1)
    for piles in at.sample(4, 10).tolist():
        assert sum(piles) == at.frame.mask(rules.pack)
        *hands, buried = map(at.frame.cards, piles)
        assert [len(pile) for pile in (*hands, buried)] == [12, 12, 12, 12, 4 + jokers]
        assert set(view.kitty) <= {*hands[deal.bidder.place], *buried}
        # The engine accepts the same play from the sampled hands.
        again = whist.deal(hands=dict(zip(SEATS, hands, strict=True)), kitty=buried, rules=rules)
        again = after(again, [*deal.moves[:5], *buried, *deal.play.cards])
        assert again.hand(view.seat) == view.hand


def test_samples_fit_the_bids():
    def jokers_with_east(call):
        deal = whist.deal(1, hands={"S": "AS 9S 5S KH 8H 4H 9D 6D 2D 7C 8C JC"}).apply(call)
        at = Situation(deal.view("S"), 1)
        return np.bitwise_count(at.sample(16, 50)[:, 1] & at.frame.mask(["BJ", "LJ"])).mean()

    assert jokers_with_east("pass") < 0.5
    assert jokers_with_east("5U") > 0.8


def test_a_sampled_bidder_is_long_in_trumps_and_buries_none():
    deal = after(contract(1, "5U", whist.Rules()), ["S"])
    while deal.actor == "N":
        deal = deal.apply(coach.player("club").choose(deal.view("N")))
    at = Situation(deal.view("E"), 1)
    spades = at.frame.mask(deal.ranking.holding(PACK_WITH_JOKERS, Suit.SPADES))
    north, _, south, _, buried = np.bitwise_count(at.sample(16, 50) & spades).mean(axis=0)
    assert north > south + 2.5
    assert buried < 0.05
