"""One random-play suite for both games, under every house rule and scoring method."""

import pickle
import random
from dataclasses import fields, is_dataclass, replace

import pytest
from support.houses import ONE_CHANGE, mixed

from oversix.engine import IllegalMove, bridge, coach, serialise, whist
from oversix.engine.bridge.calls import BIDS as BRIDGE_BIDS
from oversix.engine.cards import PACK_WITH_JOKERS, Card, Hand
from oversix.engine.whist.bids import BIDS as WHIST_BIDS

EVERY_TEXT = {
    *map(str, (*PACK_WITH_JOKERS, *BRIDGE_BIDS, *WHIST_BIDS)),
    *("pass", "X", "XX", "S", "H", "D", "C", "high", "low", "", "nonsense"),
}
TABLES = [(whist, {"rules": rules}) for rules in (whist.Rules(), *ONE_CHANGE, *mixed(4))] + [
    (bridge, {"scoring": scoring, "vulnerable": vulnerable})
    for scoring, vulnerable in [
        ("chicago", "None"),
        ("chicago-bonus", "All"),
        ("duplicate", "NS"),
        ("rubber", "EW"),
    ]
]
every_table = pytest.mark.parametrize(("game", "terms"), TABLES, ids=lambda it: str(it)[-40:])


def random_play(game, terms, seed):
    """Every position of one deal, first to last."""
    chance = random.Random(f"{terms}{seed}")
    deal = game.deal(seed=chance.random(), dealer=chance.choice("NESW"), **terms)
    while True:
        yield deal
        if deal.turn is None:
            return
        moves = deal.legal_moves()
        lazy = "pass" in moves and chance.random() < 0.6
        deal = deal.apply("pass" if lazy else str(chance.choice(moves)))


def cards_in(thing):
    if isinstance(thing, Card):
        return {thing}
    if is_dataclass(thing):
        return set().union(*(cards_in(getattr(thing, field.name)) for field in fields(thing)))
    return set().union(*map(cards_in, thing)) if isinstance(thing, tuple) else set()


@every_table
def test_exactly_the_legal_moves_are_accepted(game, terms):
    for deal in list(random_play(game, terms, 0))[::3]:
        legal, before = set(map(str, deal.legal_moves())), pickle.dumps(deal.moves)
        for text in EVERY_TEXT:
            try:
                made = str(deal.apply(text).moves[-1])
            except IllegalMove as refusal:
                made, sentence = None, str(refusal)
                assert sentence.endswith((".", "?"))
            # Another spelling may be accepted, but only as one of the legal moves.
            assert made == text if text in legal else made in {None, *legal} - {text}
        assert pickle.dumps(deal.moves) == before


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_a_deal_keeps_its_cards_and_its_secrets(game, terms, seed):
    for deal in random_play(game, terms, seed):
        played = deal.play.cards if deal.play else ()
        aside = ()
        if game is whist:
            aside = deal.buried if deal.kitty_taken else deal.kitty
        everywhere = [*played, *aside, *(card for seat in "NESW" for card in deal.hand(seat))]
        assert (
            len(everywhere)
            == len(set(everywhere))
            == 52 + (deal.rules.jokers if game is whist else 0)
        )

        for seat in "NESW":
            view, allowed = deal.view(seat), {*deal.hand(seat), *played}
            if game is bridge and played:
                allowed |= set(deal.hand(deal.dummy))
            if game is whist and deal.kitty_taken:
                sported = deal.rules.sport_kitty and not deal.bid.endswith("NT")
                allowed |= {*deal.kitty} if sported or seat == deal.bidder else set()
                allowed |= {*deal.buried} if seat == deal.bidder else set()
            assert cards_in(view) == allowed
            assert view.legal_moves() == (deal.legal_moves() if seat == deal.actor else ())
            assert view.cards_held(view.seat) == len(deal.hand(seat))


@every_table
@pytest.mark.parametrize("seed", range(3))
def test_a_deal_ends_scores_and_replays(game, terms, seed):
    first, *_, last = random_play(game, terms, seed)
    assert (last.turn, last.actor, last.legal_moves()) == (None, None, ())
    with pytest.raises(IllegalMove, match="over"):
        last.apply("pass")
    with pytest.raises(IllegalMove, match="no score until"):
        first.score()

    score = last.score()
    ours, theirs = score.points(score.side), score.points(score.side.other)
    assert ours - theirs == score.total == sum(line.points for line in score.lines)
    if game is whist:
        assert last.books(score.side) + last.books(score.side.other) == 13
        to_defenders = last.rules.set_to_defenders and not last.made
        assert (ours == 0, theirs == 0) == (to_defenders, not to_defenders)
    else:
        assert min(ours, theirs) >= 0

    again = first
    for move in last.moves:
        again = again.apply(str(move))
    assert again == last == pickle.loads(pickle.dumps(last))
    assert hash(again) == hash(last)
    assert serialise.unpack(serialise.pack(last)) == last


@every_table
def test_beginners_finish_a_match(game, terms):
    match = whist.Match(**terms) if game is whist else bridge.Match(scoring=terms["scoring"])
    player, points = coach.player("beginner"), 0
    while not match.over and len(match.results) < 3:
        deal = match.deal(seed=len(match.results))
        assert deal.dealer == match.dealer
        while deal.actor:
            deal = deal.apply(player.choose(deal.view(deal.actor)))
        match, points = match.add(deal), points + deal.score().points("NS")
        assert match.results[-1].score == deal.score()
    assert sum(result.score.points("NS") for result in match.results) == points


@pytest.mark.parametrize("game", [whist, bridge])
def test_a_view_is_the_same_wherever_the_hidden_cards_lie(game):
    deal = game.deal(seed=5)
    north, east, south, west = deal.dealt
    other = replace(deal, dealt=(west, north, south, east))
    assert other != deal
    assert pickle.dumps(other.view("S")) == pickle.dumps(deal.view("S"))


def test_a_seed_always_gives_the_same_cards():
    assert str(whist.deal(seed=7).hand("S")) == "LJ JS 4S KH 7H 4H 3H TD 8D 5D 3D 2D"
    assert str(bridge.deal(seed=7).hand("S")) == "3S AH QH 3H KD QD 8D 7D 5D 2D KC JC 4C"
    assert whist.deal().dealt != whist.deal().dealt
    assert isinstance(whist.deal(seed=7).hand("south"), Hand)


@pytest.mark.parametrize("game", [whist, bridge])
def test_sides_and_seats_may_be_plain_text(game):
    *_, deal = random_play(game, {}, 1)
    count = deal.books if game is whist else deal.tricks
    assert count("NS") + count("EW") == 13
    assert deal.cards_held("W") == 0
