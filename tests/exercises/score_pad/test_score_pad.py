import re

import pytest
from support.pressing import Browser

from oversix.exercises.score_pad import page
from oversix.exercises.score_pad.page import ScorePad
from oversix.exercises.session.visit import this_visit
from oversix.exercises.study.next_step import next_step
from oversix.lessons import course

NAMES = {"N": "Ann", "E": "Bo", "S": "Cy", "W": "Dee"}


def opened(browser=None, game=""):
    return (browser or Browser()).open(ScorePad, f"app/score-pad.ipynb#{game}")


def write(pad, by, bid, taken, **more):
    return pad.press("write", by=by, level=bid[0], kind=bid[1:], taken=str(taken), **more)


def test_bid_whist_is_kept_across_a_reload_and_won_in_the_players_names():
    pad = opened().press("start", **NAMES, dealer="W")
    assert "Hand 1: Dee deals" in pad.text
    assert "+5 for Ann & Cy" in write(pad, "S", "4U", 11).text
    pad = opened(pad.browser)
    assert "Ann & Cy 5 Bo & Dee 0 Hand 2: Ann deals" in pad.text
    assert "11 books is 5 beyond six" in pad.text
    assert "Ann & Cy win! Bo & Dee went out" in write(pad, "E", "4NT", 9).text
    assert not pad.offered("write")
    assert "Total 5 −8" in write(pad, "E", "7NT", 13).text  # a late tap changes nothing


def test_house_rules_score_the_sheet_and_can_change_midway():
    pad = opened().press("start", NS="Aces", extra_books_score="False", game="11")
    assert "Aces 3 East–West 0" in write(pad, "NS", "3U", 12).text
    assert "Hand 1 was bid lower" in pad.press("settings").press("start", lowest_bid="4").text
    assert "Aces 6" in pad.press("start", NS="Aces", extra_books_score="True").text


def test_a_chicago_with_a_pass_out_a_double_and_honours():
    pad = opened(game="bridge").press("start", **NAMES, dealer="E")
    assert "Deal 1 of 4: Bo deals again. Nobody is" in pad.press("passed").text
    assert "60 toward game" in write(pad, "N", "2H", 8).text
    assert "Deal 2 of 4: Cy deals. Ann & Cy are vulnerable" in pad.text
    assert "540 for Ann & Cy" in write(pad, "S", "1NT", 7).text
    write(pad, "W", "4S", 8, doubles="X", honours="100")
    assert "500 for Ann & Cy and 100 for Bo & Dee" in pad.text
    assert "Both sides are vulnerable" in pad.text
    assert "Ann & Cy win by 400!" in write(pad, "E", "3NT", 9).text


def test_a_rubber_can_be_stopped_and_taken_up_again():
    pad = write(opened(game="bridge").press("start", scoring="rubber"), "EW", "4S", 10)
    assert "East–West win by 420!" in pad.press("stop").text
    pad = opened(pad.browser).press("stop")
    assert "East–West win by 920!" in write(pad, "EW", "3NT", 9).text


def test_duplicate_follows_the_boards():
    pad = opened(game="bridge").press("start", scoring="duplicate", dealer="W").press("passed")
    assert "Board 2: East deals. North–South are vulnerable" in pad.text
    assert "Honours" not in pad.text


def test_a_correction_rescores_what_follows_and_loses_no_line():
    pad = opened().press("start")
    write(write(pad, "NS", "4U", 10), "EW", "5D", 11)
    write(pad.press("line", 0), "NS", "4NT", 10)
    assert "North–South win!" in pad.text
    assert "Not counted: the game was over by then 5 Downtown" in pad.text
    assert "Total 4 5" in pad.press("undo").text
    assert "Total 0 5" in pad.press("line", 0).press("rub").text


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"by": "NS", "kind": "H"}, "Tap the level and the tricks taken first"),
        ({"by": "NS", "level": "9", "kind": "H", "taken": "9"}, "Tap the level first"),
        ({"by": "NS", "level": "3", "kind": "NT", "taken": "9", "honours": "100"}, "four aces"),
    ],
)
def test_a_refused_result_leaves_its_keys_down(keys, cause):
    pad = opened(game="bridge").press("start").press("write", **keys)
    assert cause in pad.text
    assert f'value="{keys["kind"]}" checked' in pad.html
    assert "Deal 1 of 4" in pad.text


def test_names_stay_text_and_have_a_limit():
    pad = opened()
    assert "24 letters at most" in pad.press("start", N="x" * 25).text
    assert "the same name" in pad.press("start", NS="Us", EW="Us").text
    assert "is not a seat" in pad.press("start", dealer="Q").text
    assert "<img src=x>" in pad.press("start", N="<img src=x>").text
    assert "<img" not in pad.html


def test_a_new_game_keeps_the_old_one_and_each_game_has_its_own_sheet():
    pad = write(opened().press("start", **NAMES), "N", "4U", 10)
    assert "Total 4 0" in pad.press("new").press("back").text
    assert "Ann & Cy 0 Bo & Dee 0 Hand 1: Bo deals" in pad.press("new").press("start", **NAMES).text
    pad.press("game", "bridge").press("start").press("passed")
    assert "deals again" in opened(pad.browser).text
    assert "Total 4 0" in opened(pad.browser, "whist").press("open", 1).text


def test_a_full_sheet_says_so(monkeypatch):
    monkeypatch.setattr(page, "MOST_LINES", 1)
    pad = opened(game="bridge").press("start").press("passed").press("passed")
    assert "Start a new game to go on" in pad.text


def test_a_stale_tab_does_not_write_over_a_newer_line():
    stale = opened().press("start")
    write(opened(stale.browser), "NS", "4U", 10)
    assert "changed in another tab" in write(stale, "EW", "3U", 9).text
    assert "Total 4 3" in write(stale, "EW", "3U", 9).text


def test_a_sheet_stored_by_the_first_release_opens():
    pad = opened(game="bridge").press("start")
    sheet = {
        **{"game": "bridge", "began": "2026-12-25", "rules": {}, "scoring": "rubber"},
        **{"first_dealer": "E", "players": ["Ann", "", "", ""], "teams": ["", "Owls"]},
        "entries": [{"bid": "2HX", "by": "N", "taken": 8, "honours": -100}],
        "stopped": True,
    }
    place = {"page": "app/score-pad.ipynb", "done": True, "version": 1, "sheets": [sheet]}
    this_visit().keep(pad.panel, "score-pad", place)
    assert "Ann & South 470 Winners Owls 100" in opened(pad.browser).text


def test_keeping_score_does_not_lose_a_learners_place():
    pad, lesson = opened(), course()[3]
    place = {"page": lesson.page, "done": False, "finished": 1, "of": 8}
    this_visit().keep(pad.panel, lesson.page, place)
    pad.press("start")
    assert next_step(course(), this_visit().places(), [])[1] == lesson.page


def test_a_renege_is_written_kept_and_taken_back():
    pad = write(opened().press("start"), "NS", "4U", 12, renege="bidders")
    assert "12 books, and the bidders reneged: −4 for North–South" in pad.text
    pad = opened(pad.browser)
    assert "give up 3 books. 4 Uptown needs 10 books. With 9 books" in pad.text
    assert re.search(r'<input(?=[^>]*value="bidders")[^>]* checked', pad.press("line", 0).html)
    assert "Total 6 0" in write(pad, "NS", "4U", 12, renege="").text
    assert "+3 for East–West" in write(pad, "EW", "3D", 6, renege="defenders").text


def test_two_hands_with_bids_from_one_and_sets_to_the_defenders_can_tie():
    pad = opened().press("start", game="2 hands", lowest_bid="1", set_to_defenders="True")
    assert "2 hands to play" in pad.text
    assert "+2 for East–West" in write(pad, "NS", "1NT", 6).text
    assert "Last hand: the higher score wins." in pad.text
    assert "A tie." in write(pad, "NS", "1U", 8).text
    assert "North–South win!" in write(pad.press("line", 1), "NS", "1U", 9).text


def test_home_chicago_with_the_non_dealer_vulnerable():
    rules = {"scoring": "home-chicago", "vulnerable_side": "non-dealer"}
    pad = opened(game="bridge").press("start", **NAMES, **rules, dealer="N")
    assert "Home Chicago scoring" in pad.text
    assert "110 for Ann & Cy" in write(pad, "N", "2H", 8).text
    pad = opened(pad.browser, "bridge")
    assert "Deal 2 of 4: Bo deals. Ann & Cy are vulnerable" in pad.text
    assert "Home Chicago" in pad.text
    assert "toward game" not in pad.text


def down(pad):
    checked = re.findall(r'name="(\w+)" value="([^"]+)" checked', pad.html)
    return {name: value for name, value in checked if value != "0"}


def test_a_half_entered_line_waits_through_other_screens_and_a_reload():
    pad = write(opened().press("start"), "NS", "4U", 10)
    half, drawn = {"by": "EW", "level": "5"}, pad.panel.shown["drawn"]
    assert pad.press("change", "level", **half).panel.shown["drawn"] == drawn
    assert down(pad.press("settings").press("back")) == half
    assert down(pad.press("settings").press("start", NS="Aces")) == half
    assert down(write(pad.press("line", 0), "NS", "4U", 11)) == half
    pad.press("game", "bridge").press("start").press("change", "kind", kind="NT")
    pad = opened(pad.browser)
    assert down(pad) == {"kind": "NT"}
    assert down(pad.press("game", "whist")) == down(opened(pad.browser)) == half
    assert down(write(pad, "EW", "5D", 11)) == down(opened(pad.browser)) == {}


def test_a_half_made_correction_or_new_game_waits_too():
    pad = write(opened().press("start"), "NS", "4U", 10)
    pad.press("line", 0).press("change", "taken", by="NS", level="4", kind="U", taken="12")
    pad = opened(pad.browser)
    assert ("Change a line" in pad.text, down(pad)["taken"]) == (True, "12")
    assert "Change a line" not in opened(pad.press("back").browser).text

    pad.press("game", "bridge").press("change", "scoring", N="Ann", scoring="rubber")
    pad = opened(pad.press("game", "whist").browser, "bridge")
    assert 'value="Ann"' in pad.html
    assert 'value="rubber" selected' in pad.html


def test_a_line_refused_for_another_tab_s_sake_keeps_its_keys():
    stale = opened().press("start")
    write(opened(stale.browser), "NS", "4U", 10)
    keys = {"by": "EW", "level": "3", "kind": "U", "taken": "9"}
    assert down(stale.press("write", **keys)) == keys


def test_a_rubber_is_followed_by_a_rubber_until_the_learner_s_own_scoring_changes():
    def choose(**chosen):
        mine = this_visit().my_rules("bridge").with_choices(chosen)
        this_visit().keep_rules(pad.panel, "bridge", mine)

    pad = opened(game="bridge").press("start", scoring="rubber").press("passed")
    choose(no_trump="12-14")
    assert "Rubber scoring." in pad.press("new").press("start").text
    choose(scoring="duplicate")
    assert "Duplicate scoring." in pad.press("new").press("start").text
    pad.press("settings").press("start", scoring="rubber")
    pad = opened(pad.browser)
    assert "Rubber scoring." in pad.press("new").press("start").text


def test_two_players_of_one_name_must_be_told_apart():
    assert "Two players are called Ann" in opened().press("start", N="Ann", W="ann").text


def test_a_sheet_under_rules_from_a_later_version_is_refused_and_left_alone():
    pad = opened().press("start", **NAMES, game="11")
    write(pad, "S", "4U", 11)
    visit = this_visit()
    place = visit.place(page.PLACE)
    place["sheets"][0]["rules"]["game"] = 13
    visit.records.keep_place(visit.learner.id, page.PLACE, place)
    pad = opened(pad.browser)
    assert "saved with “13”" in pad.text
    pad.press("start", **NAMES)
    assert this_visit().place(page.PLACE) == place
