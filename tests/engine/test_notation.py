import pytest
from hypothesis import given
from hypothesis import strategies as st

from oversix.engine import BadInput, bridge, whist
from oversix.engine.bridge.calls import read_contract
from oversix.engine.cards import PACK_WITH_JOKERS, Hand, Suit
from oversix.engine.notation import assumed, read_hand
from oversix.engine.whist.bids import read_bid

hands = st.lists(st.sampled_from(PACK_WITH_JOKERS), unique=True, max_size=18).map(Hand)


@given(hands)
def test_the_stored_spelling_reads_as_it_would_in_lower_case(hand):
    assert read_hand(str(hand)) == read_hand(str(hand).lower()) == hand


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("10h, big joker", "TH BJ"),
        ("Little Joker and the ace of Spades", "LJ AS"),
        ("♠AKQ ♥10 9 ♦ ♣2", "AS KS QS TH 9H 2C"),
        ("A♠️ k ♥️ 2♧", "AS KH 2C"),
        ("A K Q of spades, ten of hearts", "AS KS QS TH"),
        ("spades: A K; hearts - void; d 4 3", "AS KS 4D 3D"),
        ("AKQ.T9..2", "AS KS QS TH 9H 2C"),
        ("SA HK", "AS KH"),
        ("♥K AS", "KH AS"),
        ("♥K ace of spades", "KH AS"),
        ("ＡＳ\u00a0ｋｈ\n", "AS KH"),
    ],
)
def test_hands_as_people_write_them(text, cards):
    assert str(read_hand(text)) == cards


@given(hands)
def test_every_way_we_write_a_hand_reads_back(hand):
    names = ", ".join(card.name for card in hand)
    for text in (str(hand), str(hand).lower(), hand.label, names, " ".join(c.label for c in hand)):
        assert read_hand(text) == hand


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AS 10h as", "the ♠A twice"),
        ("AS banana", "can't read “banana”"),
        ("1s", "can't read “1s”"),
        ("AS K", "no suit for “K”"),
        ("joker", "Which joker"),
        ("AS KS", "has 2 cards; it needs 3"),
        ("A" * 600, "too long"),
    ],
)
def test_a_bad_hand_gets_a_sentence(text, why):
    with pytest.raises(BadInput, match=why):
        read_hand(text, size=3)


@pytest.mark.parametrize(
    ("texts", "contract"),
    [
        (["4 spades doubled", "4♠x", "4SX", " 4 s X ", "Four Spades, doubled", "4♠️*"], "4SX"),
        (["3N", "3nt", "3 no trumps", "3 No-Trump", "three no"], "3NT"),
        (["1 club redoubled", "1cxx", "1♣ re-doubled"], "1CXX"),
        (["2d", "2 diamonds", "2♦"], "2D"),
        (["2dx", "2 d dbl"], "2DX"),
    ],
)
def test_contracts_as_people_write_them(texts, contract):
    assert {str(read_contract(text)) for text in texts} == {contract}


@pytest.mark.parametrize(
    ("texts", "bid"),
    [
        (["5 low", "5D", "five downtown", "5 Down-town", "5 low in hearts", "5 clubs low"], "5D"),
        (["4 high", "4u", "4 UPTOWN", "4 up", "4 uptown ♠"], "4U"),
        (["3N", "3 no", "3 No Trump", "3nt low", "3 no trump high", "3 low no trump"], "3NT"),
    ],
)
def test_bids_as_people_say_them(texts, bid):
    assert {read_bid(text) for text in texts} == {bid}


@pytest.mark.parametrize(
    ("reader", "text", "why"),
    [
        (read_contract, "8 spades", "1 to 7"),
        (read_contract, "4", "needs a strain"),
        (read_contract, "4 bananas", "can't read"),
        (read_bid, "0 low", "1 to 7"),
        (read_bid, "4 hearts", "Uptown, Downtown or No Trump"),
        (read_bid, "4 diamonds", "Uptown, Downtown or No Trump"),
        (read_bid, "", "can't read"),
    ],
)
def test_a_bad_bid_gets_a_sentence(reader, text, why):
    with pytest.raises(BadInput, match=why):
        reader(text)


@given(st.text("akqjt0123456789shdcnxbl♠♥ .,-*of", max_size=14) | st.text(max_size=8))
def test_any_text_is_read_or_refused(text):
    for reader in (read_hand, read_bid, read_contract):
        try:
            read = reader(text)
        except BadInput:
            continue
        assert reader(str(read)) == read


def test_a_bad_deal_names_its_fault():
    good = bridge.deal(seed=1)
    hands = {seat: str(good.hand(seat)) for seat in "NESW"}
    for changes, why in [
        ({"N": hands["S"]}, "twice, in North's hand and South's hand"),
        ({"E": hands["E"][3:]}, "East's hand has 12 cards; it needs 13"),
        ({"W": "BJ" + hands["W"][2:]}, "without jokers"),
        ({"Q": "AS"}, "not a seat"),
    ]:
        with pytest.raises(BadInput, match=why):
            bridge.deal(hands=hands | changes)
    with pytest.raises(BadInput, match="East's hand is missing"):
        whist.deal(hands={"N": whist.deal(seed=1).hand("N")})


@pytest.mark.parametrize(
    "text",
    [
        "AK842 A32 Q9 753",
        "ak842 a32 q9 753.",
        "AK842, A32, Q9, 753",
        "AK842-A32-Q9-753",
        "AK842 – A32 – Q9 – 753",
        "AK842/A32/Q9/753",
        "AK842. A32. Q9. 753",
        "N:AK842.A32.Q9.753",
        "A K 8 4 2, A 3 2, Q 9, 7 5 3",
        "A K 8 4 2  A 3 2  Q 9  7 5 3",
        "A K 8 4 2\nA 3 2\nQ 9\n7 5 3\n",
        "A-K-8-4-2 A-3-2 Q-9 7-5-3",
        "!SAK842 !HA32 !DQ9 !C753",
        "♠️AK842 ❤️A32 ♦️Q9 ♣️753",
        "S: AK84x H: Axx D: Q9 C: 753",
    ],
)
def test_a_hand_from_a_book_or_forum(text):
    assert read_hand(text).label == "♠A K 8 4 2 ♥A 3 2 ♦Q 9 ♣7 5 3"


@pytest.mark.parametrize(
    ("text", "label"),
    [
        *[(f"AK1042 {void} QT9 753", "♠A K 10 4 2 ♦Q 10 9 ♣7 5 3") for void in ("-", "—", "void")],
        ("AK1042--QT9-753", "♠A K 10 4 2 ♦Q 10 9 ♣7 5 3"),
        ("- AKx - Q2", "♥A K 2 ♣Q 2"),
        ("♠AK ♥void ♦x, no clubs", "♠A K ♦2"),
        ("AKxx.void.Q×.x", "♠A K 3 2 ♦Q 2 ♣2"),
        ("BJ AK842 A32 Q9 7", "BJ ♠A K 8 4 2 ♥A 3 2 ♦Q 9 ♣7"),
        ("AK84, A32, Q9, 7, both jokers", "BJ LJ ♠A K 8 4 ♥A 3 2 ♦Q 9 ♣7"),
        ("Big, Little, six of spades", "BJ LJ ♠6"),
    ],
)
def test_voids_tens_and_jokers(text, label):
    assert read_hand(text).label == label


def test_an_x_is_a_card_of_no_account_and_the_reader_says_which():
    text = "♠AKxxx ♥Axx ♦Qx ♣xxx"
    assert assumed(text, read_hand(text)) == "For x, I took ♠4 3 2 ♥3 2 ♦2 ♣4 3 2."
    assert assumed("♠AK ♥2", read_hand("♠AK ♥2")) == ""
    assert "order ♠ ♥ ♦ ♣" in assumed("AK 32 Q 7", read_hand("AK 32 Q 7"))
    # Deuces would make it a fine Downtown hand.
    hand = whist.deal(1, hands={"S": "BJ AKxxx Axx Qx x"}).hand("S")
    assert hand.label == "BJ ♠A K 8 7 6 ♥A 7 6 ♦Q 7 ♣7"
    deal = bridge.deal(1, hands={"S": text, "N": "Q32 Kxxx Axx AK2"})
    assert deal.hand("S").label == "♠A K 6 5 4 ♥A 3 2 ♦Q 2 ♣5 4 3"
    assert deal.hand("N").label == "♠Q 3 2 ♥K 6 5 4 ♦A 4 3 ♣A K 2"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("AK842 A32 Q9753", "which suit is which.*- for a void"),
        ("AK 842 A32 Q9 753", "which suit is which"),
        ("AK,8 4,2 A3,2 Q", "which suit is which"),
        ("K 3 9 J", "no suit for"),
        ("♠Axxxxxxxxx", "an x too many"),
    ],
)
def test_a_hand_that_could_mean_two_things_is_refused(text, why):
    with pytest.raises(BadInput, match=why):
        read_hand(text)


@given(st.integers(0, 10**6), st.sampled_from([" ", ", ", ".", "/", "\n"]))
def test_any_hand_reads_back_with_its_suits_unnamed(seed, between):
    hand = bridge.deal(seed).hand("S")
    suits = ("".join(card.pip for card in hand.of(suit)) or "-" for suit in Suit)
    assert read_hand(between.join(suits)) == hand
