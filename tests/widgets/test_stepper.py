from oversix.widgets.stepper import Stepper


def test_a_stepper_stops_at_its_ends():
    steps, seen = Stepper(2), []
    for way in ("back", "on", "on", "on", "sideways", "back", "start", "end"):
        steps = steps.go(way)
        seen.append(steps.at)
    assert seen == [0, 1, 2, 2, 2, 1, 0, 2]


def test_a_button_that_leads_nowhere_is_greyed():
    greyed = [["disabled" in str(b) for b in Stepper(2, at).buttons("x", "On")] for at in range(3)]
    assert greyed == [[True, False], [False, False], [False, True]]
