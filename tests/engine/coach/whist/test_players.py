"""The club player and the expert: legal, repeatable, even-handed, and free of the usual faults."""

import pickle
import subprocess
import sys

import pytest
from support.houses import CHOICES, ONE_CHANGE, mixed

from oversix.engine import BadInput, IllegalMove, coach, whist
from oversix.engine.cards import PACK_WITH_JOKERS, RANKS, Card
from oversix.engine.dealing import shuffled
from oversix.engine.ranking import read_ranking
from oversix.engine.seats import SEATS, Seat
from oversix.engine.tricks import Play, Trick

LEVELS = ["club", "expert"]
HOUSE_RULES = [rules.changes for rules in (*ONE_CHANGE, *mixed(3))]


def mirror_cards(text):
    flipped = dict(zip(RANKS[1:], RANKS[:0:-1], strict=True))
    return " ".join(flipped.get(card[0], card[0]) + card[1] for card in str(text).split())


def mirror_move(move, phase):
    if phase == "auction":
        return move.translate(str.maketrans("UD", "DU"))
    if phase == "naming":
        return {"high": "low", "low": "high"}.get(move, move)
    return mirror_cards(move)


def mirror_deal(deal):
    hands = {seat: mirror_cards(deal.dealt[seat.place]) for seat in SEATS}
    return whist.deal(hands=hands, kitty=mirror_cards(deal.kitty), rules=deal.rules)


def choose(level, deal, seed=0):
    return coach.player(level, seed).choose(deal.view(deal.actor))


def after(deal, moves):
    for move in moves:
        deal = deal.apply(move)
    return deal


def play_out(deal, level):
    while deal.actor:
        deal = deal.apply(choose(level, deal))
    return deal


def cashed(suit, books, but=""):
    """Books of one suit, each won by its leader."""
    cards = [rank + suit for rank in RANKS if rank not in but]
    return "".join(
        f"{cards.pop(0)} {cards.pop()} {cards.pop()} {cards.pop()} " for _ in range(books)
    )


def ending(bidder, trump, way, played, south, seed):
    """A whole deal in which these cards have been played and South holds the rest given."""
    play = Play(Trick(read_ranking(trump, way), Seat(bidder)))
    for card in played.split():
        play = play.after(Card(card))
    hands = {seat: list(play.played_by(seat)) for seat in SEATS}
    hands["S"] += south.split()
    placed = {card for cards in hands.values() for card in cards}
    rest = shuffled(set(PACK_WITH_JOKERS) - placed, seed)
    rest.sort(key=play.ranking.is_trump, reverse=True)  # no trump is buried
    for seat in sorted(SEATS, key=lambda seat: -len(play.voids(seat))):
        allowed = [card for card in rest if play.ranking.suit_of(card) not in play.voids(seat)]
        hands[seat] += allowed[: 12 - len(hands[seat])]
        rest = [card for card in rest if card not in hands[seat]]
    bid = "4NT" if trump is None else {"high": "4U", "low": "4D"}[way]
    moves = ["pass", "pass", "pass", bid, trump or way, *rest, *played.split()]
    return after(whist.deal(hands=hands, kitty=rest, dealer=bidder), moves)


TEN_BOOKS = cashed("H", 3) + cashed("C", 3) + cashed("S", 2)
# The bidder, the trump, the cards played, South's hand, and the right cards.
FAULTS = {
    "keeps a worthless joker": ("E", None, TEN_BOOKS + cashed("D", 2, "A") + "QS", "BJ AD", "BJ"),
    "leads a joker": ("S", None, TEN_BOOKS + cashed("D", 2), "BJ QD", "QD"),
    "reneges with a joker": (
        *(
            "E",
            None,
            cashed("H", 2, "A4") + cashed("C", 3) + cashed("D", 3) + cashed("S", 2) + "AH",
        ),
        *("BJ 4H", "4H"),
    ),
    "does not return the bidder's suit": (
        *("N", None),
        "AH 2H 3H 4H " + cashed("S", 3) + cashed("D", 2, "4") + "KC 2C 3C 4C 9H 5H KH 6H",
        *("8H AC 5C 4D", "8H"),
    ),
    "leads the suit that partner lacks": (
        *("N", None),
        "AC 2C 3C 4C " + cashed("S", 3) + cashed("D", 2) + "5H 2H AH 3H KH 6H JS 7H",
        *("4H 9C 8C 7C", "9C 8C 7C"),
    ),
    "does not return trump": (
        *("N", "S", "BJ 2S 3S 4S AD 2D 3D 6D 5S 6S LJ 7S"),
        *("9S AH 6H 7H 4D 5D 2C 4C KC", "9S"),
    ),
    "pulls partner's trumps": (
        *("S", "S"),
        "BJ 2S 3S 4S KS 5S 6S 8S QS 2C 9S 3C AC 4C 5C 6C AD 2D 3D 5D " + cashed("H", 2, "A"),
        *("LJ AS 7S AH 4D", "AH 4D"),
    ),
    "opens an unguarded suit": (
        *("S", None, cashed("C", 3) + cashed("D", 3)),
        *("KS QS JS TS 9S 4H", "KS QS JS TS 9S"),
    ),
    "cuts partner's winner": (
        *("N", "S"),
        cashed("S", 2, "3")
        + cashed("D", 3, "4")
        + cashed("C", 2, "9")
        + cashed("H", 2, "A")
        + "AH 8H",
        *("3S 4D 9C", "4D 9C"),
    ),
}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("fault", FAULTS)
def test_has_none_of_the_faults_that_players_complain_of(fault, level):
    bidder, trump, *cards = FAULTS[fault]
    for way, (played, south, right) in (("high", cards), ("low", map(mirror_cards, cards))):
        for seed in range(3):
            deal = ending(bidder, trump, way, played, south, seed)
            assert deal.actor == "S"
            assert choose(level, deal, seed) in right.split()


@pytest.mark.parametrize("level", LEVELS)
def test_pulls_trump_from_the_top_and_buries_to_cut(level):
    hand, kitty = "BJ LJ AS KS 9S 5S 3S AH KH QH 4D 7C", "2S 6H 3D 8D 2C 5C"
    deal = after(whist.deal(1, hands={"S": hand}, kitty=kitty, dealer="S"), ["pass"] * 3 + ["5U"])
    for _ in range(7):
        deal = deal.apply(choose(level, deal))
    assert deal.ranking.trump == "S"
    assert str(deal.hand("S")) == "BJ LJ AS KS 9S 5S 3S 2S AH KH QH 6H"
    assert choose(level, deal) == "BJ"


@pytest.mark.parametrize("level", LEVELS)
def test_the_dealer_bids_the_least_that_wins(level):
    deal = whist.deal(1, hands={"S": "BJ LJ AS KS QS 9S 5S 3S JH 4D 7C 8C"}, dealer="S")
    assert choose(level, after(deal, ["4D", "pass", "pass"])) == "4U"


@pytest.mark.parametrize("level", LEVELS)
def test_leaves_partner_alone_but_not_an_opponent(level):
    deal = whist.deal(1, hands={"S": "LJ AS QS 9S 5S KH 8H 4D 9D 7C 8C JC"}, dealer="S")
    assert choose(level, after(deal, ["pass", "4U", "pass"])) == "pass"
    assert choose(level, after(deal, ["pass", "pass", "4U"])) == "4U"


@pytest.mark.parametrize("level", ["beginner", *LEVELS])
def test_a_low_bid_is_sent_and_read_as_a_direction(level):
    def call(hand, calls=""):
        deal = whist.deal(1, hands={"S": hand}, dealer="ENWS"[len(calls.split())])
        return choose(level, deal.after(calls.split()))

    assert call("♠KQ9 ♥KJ8 ♦QJ7 ♣Q98") == "3U"
    assert call("♠236 ♥247 ♦348 ♣367") == "3D"
    either_way = "LJ ♠A9876 ♥87 ♦87 ♣87"
    assert [call(either_way, f"3{way} pass")[1:] for way in "UD"] == ["U", "D"]


@pytest.mark.parametrize("level", LEVELS)
def test_bids_to_the_score(level):
    def call(standing):
        hand = "KS 9S 8S 5S QH 8H 4H 9D 6D 7C 8C JC"
        deal = whist.deal(1, hands={"S": hand}, dealer="S", standing=standing)
        return choose(level, after(deal, ["pass", "pass", "5U"]))

    assert call((-3, -1)) == "pass"  # a set would lose the game
    assert call((6, 6)) != "pass"  # so would their making it


@pytest.mark.parametrize("house", HOUSE_RULES, ids=str)
def test_obeys_each_house_rule(house):
    rules = whist.Rules(**house)
    no_trump = ["pass", "pass", "pass", "4NT"]
    assert play_out(whist.deal(str(house), rules=rules), "club").over
    assert play_out(after(whist.deal(2, rules=rules), no_trump), "club").over


def test_the_expert_obeys_them_all_at_once():
    rules = whist.Rules(**{name: list(values)[-1] for name, values in CHOICES.items()})
    for bid in ("4NT", "4D"):
        deal = whist.deal(3, rules=rules)
        assert choose("expert", deal) in deal.legal_moves()
        assert play_out(after(deal, ["pass", "pass", "pass", bid]), "expert").over


@pytest.mark.parametrize(("level", "seed"), [("expert", 1), *(("club", n) for n in range(8))])
def test_a_mirrored_deal_gets_mirrored_calls_and_play(level, seed):
    deal = whist.deal(seed, rules=whist.Rules(downtown_outranks=False))
    image = mirror_deal(deal)
    while deal.actor:
        move, reflection = choose(level, deal), choose(level, image)
        assert reflection == mirror_move(move, deal.phase)
        deal, image = deal.apply(move), image.apply(reflection)


@pytest.mark.parametrize("calls", ["4U pass 5D pass", "pass 3D 4NT pass"])
def test_play_is_mirrored_though_downtown_outranks_uptown(calls):
    deal = after(whist.deal(5), calls.split())
    image = after(mirror_deal(deal), mirror_move(calls, "auction").split())
    while len(deal.moves) < 30:
        move, reflection = choose("expert", deal), choose("expert", image)
        assert reflection == mirror_move(move, deal.phase)
        deal, image = deal.apply(move), image.apply(reflection)


def test_the_expert_finishes_a_bury_that_somebody_else_began():
    deal = after(whist.deal(4), ["pass", "pass", "pass", "4U", "H"])
    deal = deal.apply(deal.hand("N")[0])
    while deal.play is None:
        deal = deal.apply(choose("expert", deal))
    assert not deal.ranking.trumps(deal.buried[1:])


def test_another_process_makes_the_same_moves():
    views = [after(whist.deal(6), play_out(whist.deal(6), "club").moves[:n]) for n in (0, 4, 5, 24)]
    views = [deal.view(deal.actor) for deal in views]
    script = (
        "import pickle, sys; from oversix.engine import coach;"
        "print(*map(coach.player('expert', 9).choose, pickle.load(sys.stdin.buffer)))"
    )
    there = subprocess.run(
        [sys.executable, "-c", script], input=pickle.dumps(views), capture_output=True, check=True
    )
    assert there.stdout.decode().split() == [coach.player("expert", 9).choose(v) for v in views]


@pytest.mark.parametrize("level", LEVELS)
def test_refuses_what_it_should_not_see(level):
    deal, player = whist.deal(1), coach.player(level)
    with pytest.raises(BadInput, match="only a view"):
        player.choose(deal)
    with pytest.raises(IllegalMove, match="not South's turn"):
        player.choose(deal.view("S"))
