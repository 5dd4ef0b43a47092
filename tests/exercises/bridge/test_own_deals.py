import re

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


LESSON = """[Event "Asking <script>"][Dealer "N"][Deal "N:AQ92.K73.A85.K64 - K854.A62.Q4.A832 -"]
{[show S] Your call? [BID 2\\C] Partner has four \\Ss. And now? [BID 4\\S]
[show NS] Game it is. <img src=x>}
[Auction "N"] 1NT =1= P 2C =2= P 2S P 4S AP [Note "1:Strong"] [Note "2:Stayman"]"""


def test_a_lesson_gives_no_answer_before_its_question():
    page = Browser().open(OwnDeals).press("paste", text=LESSON)
    assert all(each in page.text for each in ("Your call?", "Strong", "K 8 5 4"))
    assert not any(each in page.html for each in ("2♣", "4♠", "Stayman", "A Q 9 2", "[show", "BID"))
    assert page.html.count("o6-marked") == 1
    page.press("page", "on")
    assert "The author's call: 2♣" in page.text
    assert not any(each in page.html for each in ("4♠", "Game it is", "A Q 9 2"))
    page.press("page", "on")
    assert all(each in page.text for each in ("4♠ by North", "<img src=x>", "East and West"))
    assert "<img" not in page.html
    assert "<script" not in page.html
    assert "In the file: North, 1NT: Strong" in page.press("step", "start").press("step", "on").text
    assert page.text != page.press("redeal").text


def test_a_board_with_two_hands_is_played_before_its_author_speaks():
    page = Browser().open(OwnDeals).press("paste", text=LESSON)
    page.press("replay", "contract", seat="N")
    while moves := page.offered("play_move"):
        assert "Game it is" not in page.text
        page.press("play_move", moves[0])
    assert "Game it is" in page.text


def test_a_lesson_on_defence_seats_the_pupil_as_the_defender_whose_hand_it_shows():
    text = """[Dealer "S"][Declarer "S"][Contract "3NT"]
[Deal "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"]
{[show\xa0NE] Your card? [NEXT] [show NESW] Win it.}"""
    page = Browser().open(OwnDeals).press("paste", text=text)
    assert "[show" not in page.text
    assert re.findall(r'<input[^>]*value="([NESW])"[^>]* checked', page.html) == ["E"]


def test_a_replay_starts_with_the_files_lead_unless_the_lead_is_yours():
    text = """[Dealer "S"][Declarer "S"][Contract "3NT"][Play "W"] D2
[Deal "N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ"]"""
    page = Browser().open(OwnDeals).press("paste", text=text)
    assert set(page.press("replay", "contract", seat="E").offered("play_move")) == {
        "TD",
        "9D",
        "8D",
    }
    assert len(page.press("back").press("replay", "contract", seat="W").offered("play_move")) == 13


def test_a_comment_comes_with_its_move():
    text = LESSON.split("{")[0] + '[Auction "N"] 1NT P {East had nothing to say} AP'
    page = Browser().open(OwnDeals).press("paste", text=text)
    assert "nothing to say" not in page.press("step", "on").text
    assert "nothing to say" in page.press("step", "on").text
