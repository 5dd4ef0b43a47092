from support.pressing import Browser

from oversix.exercises.score_pad import page


def opened(browser):
    return browser.open(page.ScorePad, "app/score-pad.ipynb#whist")


def win(pad, by):
    return pad.press("write", by=by, level="7", kind="U", taken="13").press("new")


def test_finished_games_count_by_name_even_after_their_sheets_have_gone(monkeypatch):
    monkeypatch.setattr(page, "MOST_SHEETS", 2)
    pad = opened(Browser()).press("start", N="ann", E="Bo", S="Cy", W="Dee")
    assert "ladder" not in pad.text
    win(pad, "N").press("start", N="Cy", E="Bo", S="Ann", W="Dee")
    win(pad, "N").press("start", N="Ann", E="Cy", S="Bo", W="Dee")
    pad.press("write", by="E", level="4", kind="U", taken="10")  # left unfinished
    pad.press("new").press("start", N="Ann", E="Cy", S="Bo", W="Dee")
    win(pad, "N").press("start")
    assert (
        "Player Won Lost Ann 3 0 Cy 2 1 Bo 1 2 Dee 0 3 "
        "Partners Won Lost Ann & Cy 2 0 Ann & Bo 1 0 Cy & Dee 0 1 Bo & Dee 0 2 3 finished games."
    ) in opened(pad.browser).text
    assert "ladder" not in pad.press("game", "bridge").press("start").text


def test_a_tie_is_neither_won_nor_lost_and_a_team_is_a_partnership():
    pad = opened(Browser()).press("start", NS="<Aces>", EW="Kings", game="2 hands")
    for side in ("NS", "EW"):
        pad.press("write", by=side, level="4", kind="U", taken="10")
    assert "The ladder Partners Won Lost Tied <Aces> 0 0 1 Kings 0 0 1" in pad.text
