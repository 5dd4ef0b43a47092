import pytest
from support.bidding import view

from oversix.engine import coach
from oversix.engine.coach import jobs
from oversix.engine.coach.bridge.marks.advice import advise, matters_of_judgement
from oversix.exercises.questions.graded import credit


def marked(call, *position, **terms):
    return coach.advise(view(*position, **terms), also=[call]).option(call)


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(jobs, "run", lambda *args: pytest.fail("The solver was asked."))


def test_advice_says_what_a_wrong_call_promises():
    advice = advise(view("AQ42.KJ5.K52.853"), ["7NT"])
    assert (advice[0].move, advice[0].verdict) == ("1C", "best")
    wrong = advice.option("1NT")
    assert wrong.verdict == "mistake"
    assert wrong.reason == "1NT promises 15 to 17 points and a balanced hand; you have 13."
    assert advice.option("pass").verdict == "mistake"
    assert advice[-1].move == "7NT"
    assert [each.value for each in advice] == sorted((each.value for each in advice), reverse=True)


def test_advice_accepts_a_matter_of_style():
    advice = advise(view("AQ742.KJ3.K5.K83"))
    assert [(each.move, each.verdict) for each in advice[:2]] == [("1NT", "best"), ("1S", "fine")]


def test_advice_on_passing_a_forcing_bid():
    reason = advise(view("A2.KJ53.KQ52.983", "1D p 1S p")).option("pass").reason
    assert reason == "Partner's 1♠ is forcing, so you may not pass."


@pytest.mark.parametrize(
    ("hand", "calls", "call", "verdict"),
    [
        ("KQ84.K73.A962.85", "1S p 3S p 4C p", "4D", "best"),
        ("K5.AQJ863.KQ4.K7", "1C p 1H p 3H p 4NT p 5H p", "5S", "doubtful"),
        ("84.9752.J8642.73", "2C p 2D p 2S p", "3C", "best"),
        ("84.9752.J8642.73", "2C p 2D p 2S p", "2NT", "fine"),
        ("KQJ8742.5.K93.42", "1NT p", "4S", "fine"),
        ("AQ4.K3.KJ52.Q985", "", "1D", "mistake"),
        ("A42.K3.KJ52.Q985", "", "1C", "fine"),
        ("AQ.K3.KJ52.QJ985", "", "1NT", "fine"),
        ("AJ742.KQ4.AJ4.K3", "1S p 2S p", "3D", "fine"),
        ("AQ8.A86.863.AT63", "1D p", "2C", "fine"),
        ("A42.K53.KJ52.K98", "", "1NT", "doubtful"),
        ("A42.K53.KJ52.Q98", "", "pass", "mistake"),
        ("K84.Q93.Q852.863", "1S p", "pass", "mistake"),
        ("KQ84.A93.Q852.86", "1NT p", "3NT", "mistake"),
        ("AQ4.KJ3.Q952.A83", "1NT p 2H p", "pass", "mistake"),
        ("A842.K53.A52.J83", "1S p 3S p 4NT p", "5D", "mistake"),
    ],
)
def test_the_four_steps(hand, calls, call, verdict, no_solver):
    assert marked(call, hand, calls).verdict == verdict


@pytest.mark.parametrize(
    ("hand", "calls", "call"),
    [
        ("AKJ85.K4.Q92.J93", "1S p 2C p", "2S"),
        ("KQ32.A5.K85.AQJ3", "1C p 1H p", "1S"),
        ("AKJ862.K74.2.K65", "1S p 1NT p", "3S"),
        ("A3.AKJ952.A5.973", "1H p 2H p", "3C"),
        ("KJ83.Q952.85.973", "1C p 1S p 2H p", "3H"),
        ("83.95.AKJ52.KQ73", "1D p 1S p 2C p 2H p", "2S"),
        ("KQ852.AJ43.K9.92", "1NT p 2H p 2S p", "3H"),
        ("KQ52.AJ3.KQ9.A92", "1NT p 2C p 2D p", "4C"),
        ("AQ5.K84.KJ73.K92", "1NT p 2C X", "pass"),
        ("AQ952.K83.852.73", "2C p 2S p 3H p", "4H"),
        ("KQT985.84.K73.92", "2S p 2NT p", "3D"),
        ("KQJ3.5.AKQJ85.K3", "1D p 1S p", "4NT"),
        ("K83.AQ52.Q85.973", "1S 2D", "3D"),
        ("K5.AQ83.A5.AQ732", "1C 1S X p", "4H"),
        ("AQ952.K83.A5.K73", "1D 1S p 2D p", "2NT"),
        ("KJ3.AQ52.K85.973", "1D p p", "X"),
        ("7.JT984.6.KJT532", "1S", "2S"),
    ],
)
def test_what_teachers_teach_is_right(hand, calls, call, no_solver):
    assert marked(call, hand, calls).verdict in ("best", "fine")


def test_a_sound_alternative_has_ours_beside_it():
    assert marked("1C", "A42.K3.KJ52.Q985").reason.endswith("choose 1♣ rather than 1♦.")


def test_credit_falls_with_the_verdict():
    near, far, wild = (credit(marked(call, "A42.K53.KJ52.K98")) for call in ("1NT", "pass", "7NT"))
    assert near >= 0.4 > 0.15 >= far > wild == 0


@pytest.mark.parametrize(
    ("hand", "calls", "call", "convention"),
    [
        ("KQJ8742.5.K93.42", "1NT p", "4H", "Texas transfers"),
        ("KQ84.A753.K962.8", "1S p", "4C", "splinters"),
        ("AQ842.K53.K96.83", "1C p 1S p 1NT p", "2D", "new minor forcing"),
        ("K842.A53.Q962.J3", "1S p 3S p 4NT p", "5H", "Roman Key Card Blackwood"),
    ],
)
def test_a_call_from_a_convention_that_is_off_says_so(hand, calls, call, convention, no_solver):
    option = marked(call, hand, calls)
    assert option.verdict == "doubtful"
    assert f"would be right with {convention}, which this table does not play" in option.reason


def test_a_convention_is_named_only_if_it_changes_the_call():
    assert matters_of_judgement(view("A3.KQ5.AJ852.K73", "2S p 2NT p 3S p"), ["4S"])


def test_the_solver_speaks_where_judgement_decides():
    assert not matters_of_judgement(view("K84.Q93.Q852.863", "1S p"))
    assert coach.advise(view("Q83.J84.K962.853", "1NT p"), also=["pass"]).deals == 0
    advice = coach.advise(view("Q83.J84.K962.853", "1NT p"), also=["2NT"], effort=0.5)
    assert advice.deals == 20
    assert advice[0].move == "pass"
    assert advice.option("2NT").verdict in ("doubtful", "mistake")
    assert "On 20 deals that fit the bidding" in advice.option("2NT").reason
    assert advice.option("2NT").reason.endswith("points a deal less than a pass.")


def test_the_solver_can_speak_for_a_call_that_the_count_is_against():
    option = marked("4S", "AKJT742.4.KQJ4.3", "1S p 1NT p")
    assert option.verdict == "fine"
    assert "4♠ makes" in option.reason
