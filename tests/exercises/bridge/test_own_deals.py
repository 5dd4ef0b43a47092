from support.pressing import Browser

from oversix.engine import bridge, coach
from oversix.engine.bridge import files
from oversix.exercises.bridge.own_deals import OwnDeals


def played(seed):
    deal = bridge.deal(seed, vulnerable="NS", scoring="duplicate")
    while deal.actor:
        deal = deal.apply(coach.player("beginner").choose(deal.view(deal.actor)))
    return deal


DEALS = [played(seed) for seed in (1, 2, 3)]
PBN = files.write_pbn(files.Board.of(deal, index=n) for n, deal in enumerate(DEALS))


def test_stepping_through_a_board():
    page = Browser().open(OwnDeals).press("upload", len(PBN), file=PBN.encode("utf-16"))
    page.press("board", board="2")
    assert f"{DEALS[1].contract.label} by {DEALS[1].declarer.label}" in page.text
    assert "In Standard American: North" in page.press("step", "on").text
    assert page.press("step", "end").cards == list(DEALS[1].play.finished[-1].cards)
    assert "from 1 to 3" in page.press("board", board="4").text


def test_replaying_a_board_hides_the_other_hands():
    page = Browser().open(OwnDeals).press("paste", text=PBN)
    leader = DEALS[0].declarer.left
    page.press("replay", "contract", seat=leader)
    assert set(page.cards) == set(DEALS[0].dealt[leader.place])
    while moves := page.offered("play_move"):
        page.press("play_move", moves[0])
    assert "In the file:" in page.text


def test_a_quiz_on_the_scores_and_saving():
    browser = Browser()
    page = browser.open(OwnDeals).press("paste", text=PBN).press("save").press("quiz")
    assert browser.downloads["boards.pbn"] == PBN
    asked = []
    for _ in DEALS:
        asked.append(page.panel.attempt.question.truth)
        page.answer().press("next")
    assert sorted(asked) == sorted(deal.score().total for deal in DEALS)
    assert "3 of 3 right" in page.text


def test_bad_files_get_a_sentence():
    page = Browser().open(OwnDeals)
    assert "20 MB" in page.press("upload", files.MOST_BYTES * 2).text
    assert "o6-problem" in page.press("paste", text="my shopping list").html
    assert "Open a file first" in page.press("step", "on").text
