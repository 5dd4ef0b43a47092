"""Headings, notes and commentary, in every format and written out again."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oversix.engine.bridge.files import read, write_pbn
from oversix.engine.bridge.files.commentary import cards_shown, pages, readable
from oversix.engine.cards import Suit

DEAL = "N:AQ92.K73.A85.K64 J73.QJT4.K92.J75 K854.A62.Q4.A832 T6.985.JT763.QT9"
PBN = f"""{{About “Łódź” ♠}}
[Event "Tuesday \\"B\\" [class]"]
[North "Zoë"] [West "?"]
[Board "1"]
[Dealer "N"]
[Vulnerable "None"]
[Deal "{DEAL}"]
; A first line
; and a second
[Auction "N"]
1NT =1= Pass 2C =2= {{Asking}} Pass
2S Pass 4S! AP
[Note "1:15–17"]
[Note "2:Stayman"]
[Note "9:Never referred to"]
[Play "E"]
HQ =1= HA H5 H3 {{Won in dummy}}
S3 S4 {{Trumps}} S6 SQ
*
[Note "1:Top of a sequence"]

{{Of the next}}
[Event "#"]
[Board "2"]
[Deal "{DEAL}"]

{{Still of the second}}

"""
HANDS = "SK854HA62DQ4CA832", "ST6H985DJT763CQT9", "SAQ92HK73DA85CK64"
LIN = (
    f"pn|Sam,Wen,Zoë,~~M1|md|3{','.join(HANDS)}|nt|Count ♠ first|mb|1N!|an|15–17|mb|p|mb|2C!|"
    "mb|p|an|oops|ub|1|mb|p|mb|2S|an|4+ !S|mb|p|mb|4S|mb|ppp|pc|HQ|at|A safe lead|"
)
LINK = (
    "handviewer.html?s={}&w={}&n={}&sn=Sam&wn=Wen&nn=Zo%C3%AB&en=Robot&i=Count+%E2%99%A0+first"
    "&a=1n!(15–17)p2c!p2s%284%2B%20!S%29p4sppp&p=hq{{A safe lead}}"
).format(*HANDS)
(BOARD, SECOND) = read(PBN).boards


def said(board):
    return board.event, board.players, board.notes, board.commentary, board.passages


def test_pbn_keeps_each_remark_with_its_move():
    assert (BOARD.event, BOARD.players) == ('Tuesday "B" [class]', ("Zoë", "", "", ""))
    assert BOARD.notes == (
        (1, "15–17"),
        (3, "Stayman"),
        (7, "A good call."),
        (11, "Top of a sequence"),
        (None, "Never referred to"),
    )
    assert BOARD.passages == {
        0: "About “Łódź” ♠\n\nA first line\nand a second",
        3: "Asking",
        14: "Won in dummy",
        15: "Trumps",
    }
    assert (SECOND.event, SECOND.commentary) == (BOARD.event, "Of the next\n\nStill of the second")


def test_a_note_stays_with_its_call_when_passes_are_put_back():
    (board,) = read(
        f'[Dealer "W"][Deal "{DEAL}"][Declarer "N"][Auction "W"] 1NT =1= AP [Note "1:Strong"]'
    )
    assert [board.moves[after - 1] for after, _ in board.notes] == ["1NT"]


@pytest.mark.parametrize("source", [LIN, LINK, "handviewer.html?lin=" + LIN.replace("|", "%7C")])
def test_lin_and_links_keep_alerts_names_and_comments(source):
    (board,) = read(source)
    assert board.players == ("Zoë", "Robot", "Sam", "Wen")
    assert board.notes == ((1, "Alert. 15–17"), (3, "Alert."), (5, "4+ !S"))
    assert board.passages == {0: "Count ♠ first", 11: "A safe lead"}


def test_each_lin_board_has_its_own_players():
    md = f"md|3{','.join(HANDS)}|"
    found = read(f"pn|a,b,c,d|{md}\npn|e,f,g,h|{md}\n{md}")
    assert [board.players[2] for board in found] == ["a", "e", ""]
    found = read(f"vg|Cup,1,I,1,1,A,0,B,0|pn|a,b,c,d,e,f,g,h|qx|o1|{md}qx|c1|{md}")
    assert [(board.event, board.players[2]) for board in found] == [("Cup", "a"), ("Cup", "e")]


@pytest.mark.parametrize("auction", ["1np4sppp", "1np2c"])
def test_north_deals_in_a_link_that_names_no_dealer(auction):
    found = read("handviewer.html?s={}&w={}&n={}&b=2&a=".format(*HANDS) + auction)
    (board,) = found
    assert (board.dealer, board.calls[:2], found.warnings) == ("N", ("1NT", "pass"), ())
    assert board.declarer == ("S" if auction.endswith("p") else None)


def test_latin_1_is_pbns_own_code_page():
    (board,) = read(f'[Event "Café Noël"]\n[Deal "{DEAL}"]'.encode("latin-1"))
    assert board.event == "Café Noël"


@pytest.mark.parametrize(
    "north",
    [
        "SAQ92.HK73.DA85.CK64",
        "SAQ92HK73DA85CK64",
        "AQ92.HK73.A85.K64",
        "♠AQ92 ♥K73 ♦A85 ♣K64",
        "S AQ92 H K73 D A85 C K64",
        "S:AQ92 H:K73 D:A85 C:K64",
        "S AQ92.H K73.D A85.C K64",
        "SAQ92. HK73. DA85. CK64",
        "cK64.dA85.hK73.sAQ92",
        "SASQS9S2HKH7H3DAD8D5CKC6C4",
    ],
)
def test_a_hand_may_have_suit_letters(north):
    assert read(PBN.replace("AQ92.K73.A85.K64", north)).boards[0].hands == BOARD.hands


def test_suit_letters_beside_voids_and_hands_left_out():
    (board,) = read('[Deal "N:S - HAKQJT98 D765 C432 - SAKQJT98.H.DAKQ.CAKQ -"]')
    assert [hand and len(hand.of(Suit.SPADES)) for hand in board.hands] == [0, None, 7, None]


def test_all_that_is_said_is_written_and_read_again():
    boards = [BOARD, SECOND, *read(LIN), replace(BOARD, cards=(), notes=(), cues=())]
    text = write_pbn(boards)
    assert "\n" not in text.replace("\r\n", "")
    assert text.endswith("\r\n")
    assert list(map(said, read(text))) == list(map(said, boards))


@pytest.mark.filterwarnings("ignore")
def test_endplay_reads_our_notes_and_steps_over_our_comments():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    braced = replace(BOARD, commentary="a {b}\n\n{c", cues=())
    for theirs in pbn.loads(write_pbn([BOARD, braced]).replace("\r\n", "\n")):
        assert (theirs.auction[2].announcement, len(theirs.play)) == ("Stayman", 8)


SCRAPS = [*'{}[]";%\\#é♠“… ', "\n", "\n\n", '[Deal "N:', '"]', "=1=", "word", "\\S"]
TEXT = st.lists(st.sampled_from(SCRAPS), max_size=12).map(lambda s: f"a{''.join(s)}".strip())


@settings(derandomize=True, deadline=None, max_examples=80)
@given(TEXT, TEXT, TEXT)
def test_any_text_comes_back(first, second, line):
    line = " ".join(line.split())
    board = replace(
        BOARD,
        event=line,
        notes=((2, line),),
        commentary=f"{first}\n\n{second}",
        cues=((0, 0), (4, len(first) + 2)),
    )
    found = read(write_pbn([board, board]).encode())
    assert (list(map(said, found)), found.warnings) == ([said(board)] * 2, ())


def test_codes_are_dropped_and_the_authors_own_brackets_kept():
    text = "[show S]<b>Lead</b> the \\HK [sic], 5+ !C &amp; 2\\Ss.\\nWow!She <won> [choose-card HK]"
    assert readable(text) == "Lead the ♥K [sic], 5+ ♣ & 2♠s.\nWow!She <won>"


def test_a_lesson_is_cut_where_its_author_waits():
    text = "[show S] Your call? [BID 2\\C] Good. [show NS] Plan. [NEXT] [NEXT][show NESW] Done."
    assert [(p.text.split(), "".join(p.seats), p.call) for p in pages(text)] == [
        (["Your", "call?"], "S", "2C"),
        (["Good.", "Plan."], "NS", None),
        (["Done."], "NESW", None),
    ]
    assert pages("Nothing [show S] is asked.") == []


def test_cards_that_the_author_shows():
    text = "[showcards E:S7,H10 S:S5] West leads the \\DK. [PLAY N:D6,W:C2]"
    assert " ".join(map("".join, cards_shown(text))) == "E7S ETH S5S N6D W2C WKD"
