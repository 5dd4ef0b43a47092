"""The figures on the progress page."""

from datetime import datetime, timedelta, timezone

from oversix.exercises.progress import form_over_time, recurring_slips
from oversix.exercises.records import Answer

WEDNESDAY = datetime(2027, 1, 13, 9, tzinfo=timezone(timedelta(hours=-6)))


def given(credit=1.0, slip="", **ago):
    asked = {"source": "practice", "game": "whist", "skill": "bidding", "key": "k", "question": {}}
    at = WEDNESDAY - timedelta(**ago)
    return Answer(**asked, answer="4", right=credit > 0, credit=credit, slip=slip, at=at)


def test_a_day_ends_at_the_learners_own_midnight_and_a_point_needs_three_answers():
    last_night = [given(credit, hours=10) for credit in (1, 0.5, 0)]
    form, unit = form_over_time([*last_night, given(), given()], WEDNESDAY)
    assert (unit, form) == ("day", {"bidding": [*[None] * 10, 0.5, None]})


def test_a_longer_record_goes_by_weeks_that_begin_on_monday():
    sunday, monday = [given(0, days=3)] * 3, [given(1, days=2)] * 3
    form, unit = form_over_time([*[given(days=400)] * 3, *sunday, *monday], WEDNESDAY)
    assert (unit, form) == ("week", {"bidding": [*[None] * 10, 0, 1]})


def test_only_recent_slips_made_twice_recur():
    slips = ["old"] * 2 + [""] * 200 + ["a", "b", "b", "b", "a", "once"]
    assert list(recurring_slips([given(slip=slip) for slip in slips]).items()) == [
        ("b", 3),
        ("a", 2),
    ]
