from statistics import fmean

import pytest

from oversix.engine import IllegalMove, bridge, coach
from oversix.engine.cards import PACK, Hand
from oversix.engine.coach.bridge import high_card_points, is_balanced
from oversix.engine.coach.bridge.play import club
from oversix.engine.coach.bridge.play.facts import Facts
from oversix.engine.coach.bridge.play.sampling import layouts
from oversix.engine.seats import SEATS

CLUB, EXPERT = coach.player("club"), coach.player("expert", seed=1)
NO_TRUMPS, SPADES = "1NT p 3NT p p p", "1S p 4S p p p"
# South declares. Dummy has a finesse to take in clubs.
HANDS = {
    "N": "7643.852.7532.AQ",
    "E": "982.J93.J96.J953",
    "S": "AKQ.AK64.AK8.642",
    "W": "JT5.QT7.QT4.KT87",
}


def after(moves, seed=1, **hands):
    deal = bridge.deal(seed, hands=hands, dealer="S")
    for move in moves.split():
        deal = deal.apply(move)
    return deal


def turn(deal):
    return deal.view(deal.actor)


def played(seed, cards):
    deal = bridge.deal(seed)
    while deal.actor and not (deal.play and len(deal.play.cards) >= cards):
        deal = deal.apply(CLUB.choose(turn(deal)))
    return deal


@pytest.mark.parametrize(
    ("calls", "hand", "card"),
    [
        (NO_TRUMPS, "K9642.J53.Q52.83", "4S"),
        (NO_TRUMPS, "QJT42.953.K52.83", "QS"),
        (SPADES, "842.KQJ3.A952.83", "KH"),
        (SPADES, "842.9753.A9652.8", "8C"),
        ("1S p 2S 3D 4S p p p", "842.Q753.K82.953", "2D"),
    ],
)
def test_standard_opening_leads(calls, hand, card):
    assert CLUB.choose(turn(after(calls, W=hand))) == card


def test_third_hand_high_and_partners_suit_returned():
    hands = {**HANDS, "E": "982.A93.J96.J953", "S": "AKQ.KJ64.AK8.642"}
    deal = after(f"{NO_TRUMPS} 7H 2H", **hands)
    assert CLUB.choose(turn(deal)) == "AH"
    assert CLUB.choose(turn(deal.apply("AH").apply("6H"))) == "9H"


def test_second_hand_low_and_the_finesse():
    deal = after(f"{NO_TRUMPS} 7H 2H JH AH 2C", **HANDS)
    assert CLUB.choose(turn(deal)) == "8C"  # the higher of two equals, to show four cards
    seen = turn(deal.apply("7C"))
    assert CLUB.choose(seen) == EXPERT.choose(seen) == "QC"
    advice = coach.advise(seen)
    assert advice[0].reason == "The ♣Q takes the finesse, which wins if West has the ♣K."
    assert advice.option("AC").reason.startswith("The ♣A passes up the finesse against the ♣K")


def test_declarer_draws_trumps():
    hands = {"S": "AKQJ5.A64.KQ4.64", "N": "9764.K52.AJ3.753", "W": "32.QJT9.9872.K98"}
    assert CLUB.choose(turn(after(f"{SPADES} QH 2H 3H AH", E="T8.873.T65.AQJT2", **hands))) == "AS"


def test_samples_fit_the_auction():
    seen = turn(after(NO_TRUMPS, W="K9642.J53.Q52.83"))
    openers = [Hand(layout[2]) for layout in layouts(Facts(seen), 60, seed=1)]
    assert 15 <= fmean(map(high_card_points, openers)) <= 17
    assert sum(map(is_balanced, openers)) >= 45


def test_samples_fit_the_play():
    for seed in range(6):
        deal = played(f"void {seed}", 30)
        for layout in layouts(Facts(turn(deal)), 5, seed=1):
            assert sorted([*deal.play.cards, *(c for hand in layout for c in hand)]) == sorted(PACK)
            for seat, hand in zip(SEATS, layout, strict=True):
                assert len(hand) == len(deal.hand(seat))
                assert not {card.suit for card in hand} & deal.play.voids(seat)


def test_every_card_has_a_note_whoever_played_before():
    for seed in range(15):
        deal = played(seed, 0)
        while deal.actor:
            notes = club.notes(Facts(turn(deal)))
            assert sorted(notes) == sorted(deal.legal_moves())
            assert all(note.does for note in notes.values())
            # Every third card is the one liked least, to reach odd positions.
            deal = deal.apply(list(notes)[-(len(deal.play.cards) % 3 == 0)])


def test_hidden_cards_make_no_difference():
    moves = f"{NO_TRUMPS} 7H 2H JH AH"
    swapped = {**HANDS, "E": "982.J93.J96.K953", "W": "JT5.QT7.QT4.JT87"}
    one, other = (coach.advise(turn(after(moves, **h)), effort=0.2) for h in (HANDS, swapped))
    assert one == other


def test_advice_on_a_card():
    seen = turn(played(3, 24))
    advice = coach.advise(seen, seed=2)
    assert sorted(option.move for option in advice) == sorted(seen.legal_moves())
    assert (advice[0].verdict, advice[0].cost) == ("best", 0)
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)
    for option in advice:
        assert sum(option.books_chart) == pytest.approx(1)
        assert option.books == pytest.approx(sum(n * p for n, p in enumerate(option.books_chart)))
        assert f"he {option.label} " in option.reason
    with pytest.raises(IllegalMove):
        coach.advise(seen, also=["1NT"])


def test_letting_the_setting_trick_go_is_a_mistake():
    hands = {"W": "32.AKQJ.9872.982", "N": "T764.8752.AJ3.A5", "S": "AKQJ5.T643.KQ.KQ"}
    deal = after(f"{SPADES} AH 2H 9H 3H KH 5H 3C 4H QH 7H 4C 6H", E="98.9.T654.JT7643", **hands)
    advice = coach.advise(turn(deal))
    assert advice[0].reason == (
        "The ♥J is your last heart, and one more trick beats the contract. Compared with the ♦2, "
        "it beats the contract almost every time, instead of 8 times in 10."
    )
    assert advice[0].make_chance == 0
