from dataclasses import replace

import pytest
from support.bidding import view

from oversix.engine import bridge, coach
from oversix.engine.bridge.system import SAYC
from oversix.engine.coach.bridge import choose_call, convention_card

# For each change to the system: a hand, the calls so far, and the call with the change.
CALLS = {
    ("no_trump", "12-14"): [
        ("A42.K53.KJ52.Q98", "", "1NT"),
        ("AQ4.KJ3.Q952.A83", "1D p 1S p", "1NT"),
        ("K84.QJ9.A8532.J8", "1NT p", "2NT"),
        ("K842.QJ9.A85.J86", "1D p 1S p 1NT p", "3NT"),
    ],
    ("no_trump", "16-18"): [("AQ4.KJ3.KQ52.K83", "", "1NT"), ("AQ4.KJ3.Q952.K83", "", "1D")],
    ("transfers", False): [
        ("42.J8653.852.983", "1NT p", "2H"),
        ("AQ4.KJ3.Q952.A83", "1NT p 2H p", "pass"),
        ("42.AKJ53.K52.983", "1NT p", "3H"),
    ],
    ("texas", True): [
        ("KQJ8742.5.K93.42", "1NT p", "4H"),
        ("AQ4.KJ3.Q952.A83", "1NT p 4H p", "4S"),
        ("KQJ8742.5.K93.42", "1NT p 4H p 4S p", "pass"),
    ],
    ("key_card", True): [
        ("J842.A53.QJ62.J3", "1S p 3S p 4NT p", "5C"),
        ("KQ42.A53.9862.J3", "1S p 3S p 4NT p", "5S"),
        ("AJ975.AKQ.KQJ.K2", "1S p 3S p 4NT p 5H p", "5S"),
        ("AK975.AKQ.KQJ.K2", "1S p 3S p 4NT p 5C p", "5D"),
        ("Q842.K53.A962.J3", "1S p 3S p 4NT p 5C p 5D p", "5H"),
    ],
    ("splinters", True): [
        ("KQ84.A753.K962.8", "1S p", "4C"),
        ("AJ975.K4.Q8.KJ32", "1S p 4H p", "4S"),
        ("KQ84.A75.AKJ62.8", "1D p 1S p", "4C"),
    ],
    ("jacoby_2nt", False): [
        ("KJ42.A53.KQ52.83", "1S p", "4S"),
        ("AQ975.K4.J83.K32", "1S p 2NT p", "3NT"),
    ],
    ("new_minor_forcing", True): [
        ("AQ842.K53.K96.83", "1C p 1S p 1NT p", "2D"),
        ("K75.Q84.Q83.AQ52", "1C p 1S p 1NT p 2D p", "2S"),
        ("K7.Q84.AJ83.KJ52", "1D p 1S p 1NT p 2C p", "3NT"),
    ],
    ("negative_doubles", False): [
        ("42.KJ53.Q852.K83", "1C 1S", "pass"),
        ("K2.A53.KJ952.983", "1S 2D", "X"),
        ("AQ975.K4.83.KJ32", "1S 2D X p", "pass"),
    ],
    ("michaels", False): [("KQJ84.AJ952.4.83", "1D", "1S")],
    ("weak_twos", False): [
        ("83.KQJ852.952.73", "", "pass"),
        ("AKQJ85.AK4.KQ2.8", "", "2S"),
        ("84.9752.J8642.73", "2S p", "2NT"),
    ],
    ("ogust", True): [("KQ9852.83.952.73", "2S p 2NT p", "3D")],
    ("drury", True): [
        ("K84.A953.K952.83", "p p 1S p", "2C"),
        ("AQJ75.K4.863.932", "p p 1S p 2C p", "2S"),
    ],
    ("lebensohl", True): [
        ("83.52.QJ9852.J73", "1NT 2S", "2NT"),
        ("AQ4.KJ3.Q952.A83", "1NT 2S 2NT p", "3C"),
        ("83.52.QJ9852.J73", "1NT 2S 2NT p 3C p", "3D"),
    ],
    ("dont", True): [
        ("83.KQJ852.A52.73", "1NT", "X"),
        ("83.KQJ85.AJ952.7", "1NT", "2D"),
        ("Q842.93.K83.J652", "1NT X p", "2C"),
    ],
}
CASES = [(name, value, *case) for (name, value), cases in CALLS.items() for case in cases]


@pytest.mark.parametrize(("name", "value", "hand", "calls", "call"), CASES)
def test_the_partner_and_the_marks_follow_the_switch(name, value, hand, calls, call):
    seen = view(hand, calls, **{name: value})
    assert choose_call(seen) == call
    assert coach.advise(seen, also=[call]).option(call).verdict == "best"


def test_every_choice_is_tried_and_changes_a_call_and_the_card():
    choices = bridge.System.described().items()
    assert set(CALLS) == {(name, v) for name, each in choices for v in list(each.choices)[1:]}
    for (name, value), [(hand, calls, call), *_] in CALLS.items():
        assert choose_call(view(hand, calls)) != call, name
        assert convention_card(replace(SAYC, **{name: value})) != convention_card(), name


def test_the_card_gives_each_call_its_name_and_meaning():
    card = {section.title: section.lines for section in convention_card(bridge.System(texas=True))}
    _, name, text = next(line for line in card["Answering 1NT"] if line.call == "4♥")
    assert name == "Texas transfer"
    assert text.endswith("at least six spades; it asks partner to bid game in spades")
    assert all(card.values())
