"""Reading PBN, LIN and hand-viewer links."""

from pathlib import Path
from urllib.parse import quote

import pytest

from oversix.engine import BadInput
from oversix.engine.bridge.files import MOST_BYTES, deal_text, read, reading

DEAL = "N:AKQT4.K32.T4.Q32 J9.QJT9.AK32.J54 8765.A54.Q65.AK6 32.876.J987.T987"
PBN = f"""[Event "Café night"]
[Board "3"]
[Dealer "S"]
[Vulnerable "EW"]
[Deal "{DEAL}"]
[Declarer "N"]
[Contract "4S"]
[Result "10"]
[Auction "S"]
1C Pass 1S X
2S Pass 4S Pass
Pass Pass
[Play "E"]
DA D5 D7 D4
HQ HA H6 H2
S9 S5 S2 SA
*
"""
SOUTH, WEST, NORTH = "S8765HA54DQ65CAK6", "S32H876DJ987CT987", "SAKQT4HK32DT4CQ32"
MD = f"md|1{SOUTH},{WEST},{NORTH},|"
CALLS = "1C pass 1S X 2S pass 4S pass pass pass"
CARDS = "AD 5D 7D 4D QH AH 6H 2H 5S 2S AS 9S"
BIDDING = "mb|1C|mb|p|mb|1S|mb|d|mb|2S|mb|p|mb|4S|mb|p|mb|p|mb|p|"
PLAY = "".join(f"pc|{card[::-1]}|" for card in CARDS.split())
LIN = f"pn|a,b,c,d|st||{MD}rh||ah|Board 3|sv|e|{BIDDING}pg||{PLAY}mc|10|"
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
LINK = (
    f"{VIEWER}s={SOUTH}&w={WEST}&n={NORTH}&d=s&v=e&b=3&a=1cp1sd2sp4sppp"
    "&p=dad5d7d4hqhah6h2s5s2sas9&c=10"
)
(BOARD,) = read(PBN).boards


def edit(text, *changes):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def without(text, *tags):
    starts = tuple(f"[{tag} " for tag in tags)
    return "".join(line for line in text.splitlines(True) if not line.startswith(starts))


def result(board):
    return " ".join(map(str, (board.contract, board.declarer, board.tricks, board.score_ns)))


def replayed(board):
    deal = board.deal()
    for move in board.moves:
        deal = deal.apply(move)
    return deal


def test_a_board():
    assert (BOARD.index, BOARD.number, BOARD.dealer, BOARD.vulnerable) == (0, "3", "S", "EW")
    assert deal_text(BOARD) == DEAL
    assert (" ".join(BOARD.calls), " ".join(BOARD.cards)) == (CALLS, CARDS)
    assert result(BOARD) == "4S N 10 420"
    assert not BOARD.auction_supplied
    assert (replayed(BOARD).turn, BOARD.deal().scoring) == ("N", "duplicate")


SAME = {
    **{
        codec: PBN.encode(codec)
        for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp850")
    },
    **{repr(end): PBN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", " ", " \t\n")},
    "lower case": PBN.lower(),
    "upper case": PBN.upper(),
    "tens": edit(PBN, "AKQT4.K32.T4", "4AKQ10.K32.104"),
    "spaces": edit(PBN, "[", " [ ", "]", " ]", ".", " . "),
    "word processor": edit(PBN, ' "', "\xa0“", '"]', "”]").encode("cp1252"),
    "symbols": edit(PBN, "1C", "1♣", "DA", "♦A", '"4S"', '"4♠"'),
    "fourth hand a dash": edit(PBN, "32.876.J987.T987", "-"),
    "fourth hand left out": edit(PBN, " 32.876.J987.T987", ""),
    "wrapped deal": edit(PBN, "J54 ", "J54\n"),
    "all pass": edit(PBN, "Pass\nPass Pass", "AP"),
    "star": edit(PBN, "Pass\nPass Pass", "*"),
    "notes": edit(PBN, "1C", "1C! =1= $25", "HQ", "HQ?!=2=", "[Play", '[Note "1:{or] ;"]\n[Play'),
    "comments": edit(PBN, "1S X\n", '1S {a\n\n[Dealer "W"]} X ; 7NT {\n{b}\n% c\n'),
    "stray text": f'Dear "Pat,\n\n{edit(PBN, "*", "")}\nGenerated 9 hands\n\x1a',
    "columns from West": edit(PBN, '[Auction "S"]\n', '[Auction "W"]\n- - - '),
    "our tricks": edit(PBN, '"10"', '"NS 10"'),
    "their tricks": edit(PBN, '"10"', '"EW 3"'),
    "both sides' tricks": edit(PBN, '"10"', '"EW 3 NS 10"'),
    "made": edit(PBN, '"10"', '"="'),
    "declarer's score": PBN + '[Score "+420"]',
    "only the auction": without(PBN, "Contract", "Declarer", "Dealer"),
    "blank lines inside": edit(PBN, "[Auction", "\n[Auction", "[Dealer", "\n[Dealer"),
    "tag twice": edit(PBN, "[Result", '[Event "x"]\n[Contract "4S"]\n[Result'),
    "link in a comment": f"{{{LINK}}}\n{PBN}",
    "lin": LIN,
    "lin upper case": LIN.upper(),
    "lin lower case": LIN.lower(),
    "lin wrapped": "\r\n".join(LIN[start : start + 37] for start in range(0, len(LIN), 37)),
    "lin spaced": LIN.replace("|", " | "),
    "lin alerts": edit(LIN, "mb|1C|", f"mb|1C!|an|pc|nt|a | b|ok|nt|{LINK}|"),
    "lin calls run together": edit(LIN, BIDDING, "mb|-1Cp1Sd2Sp4Sppp|"),
    "lin undo": edit(LIN, "mb|2S|", "mb|3S|mb|p|ub|2|mb|2S|", "pc|HQ|", "pc|DK|up|1|pc|HQ|"),
    "lin stray text": f"Try this one: {LIN}\nCheers",
    "lin encoded": quote(LIN),
    "link": LINK,
    "link in a sentence": f"Look (at {LINK}). What would you do?",
    "link in a page": f'<iframe src="{LINK.replace("&", "&amp;")}" width="9"></iframe>',
    "link with remarks": edit(
        LINK, "1cp", "1c!(may%20be%20short)p{pass or bid?}", "&d", "&sn=A B&d"
    ),
    "link inside a link": f"https://mail.example/?url={quote(LINK, safe='')}&data=1",
    "link with lin": f"{VIEWER}bbo=y&lin={LIN}",
    "link with encoded lin": f"{VIEWER}lin={quote(LIN)}&tbt=y",
    "link encoded twice": f"{VIEWER}lin={quote(quote(LIN))}",
}


@pytest.mark.parametrize("source", SAME.values(), ids=SAME)
def test_spelling_makes_no_difference(source):
    found = read(source)
    assert (found.boards, found.warnings) == ((BOARD,), ())


@pytest.mark.parametrize("gap", ["", "\n", "\nNext:\n\n"])
@pytest.mark.parametrize("one", [PBN, LIN, LINK + " "], ids=["pbn", "lin", "link"])
def test_boards_are_told_apart(one, gap):
    found = read(gap.join([one] * 3))
    assert [(board.index, board.moves) for board in found] == [(n, BOARD.moves) for n in range(3)]
    assert not found.warnings


UNBID = PBN.partition("[Auction")[0]
FAULTS = [
    (edit(PBN, "Pass Pass", "Pass Pass Pass"), "4S N 10 420", "more passes"),
    (edit(PBN, "2S", "1H"), "4S N 10 420", "Call 5, 1♥, is not legal"),
    (edit(PBN, "2S", "^I 1H"), "4S N 10 420", "insufficient bid"),
    (edit(PBN, "2S", "2Z"), "4S N 10 420", "“2Z”"),
    (edit(PBN, '"4S"', '"4H"'), "None None None None", "neither is taken"),
    (edit(PBN, '"4S"', '"9S"'), "4S N 10 420", "“9S”"),
    (edit(PBN, '"10"', '"14"'), "4S N None None", "“14”"),
    (edit(PBN, '"10"', '"13"'), "4S N 13 510", "cards give declarer 2 with 10 to play"),
    (edit(PBN, '"10"', '"NS 10 EW 4"'), "4S N None None", "result"),
    (edit(PBN, '"EW"', '"Us"'), "4S N 10 None", "vulnerable"),
    (edit(PBN, "DA D5 D7 D4", "D4 DA D5 D7"), "4S N 10 420", "wrong seat"),
    (
        edit(PBN, "HA H6", "HA C7"),
        "4S N 10 420",
        "trick 2, where West plays the ♣7, which is a rev",
    ),
    (edit(PBN, "HA H6", "HA ^R C7"), "4S N 10 420", "a revoke"),
    (edit(PBN, "HQ", "DA"), "4S N 10 420", "played already"),
    (edit(PBN, '[Dealer "S"]', '[Dealer "E"]'), "4S N 10 420", "opening passes"),
    (PBN + '[Score "NS 450"]', "4S N 10 420", "“NS 450”"),
    (edit(PBN, "[Auction", '[Result "9"]\n[Auction'), "4S N 10 420", "again as “9”"),
    (edit(PBN, "[Declarer", "{oh\n[Declarer"), "4S N 10 420", "never closed"),
    (edit(PBN, "[Declarer", "{oh\n[Declarer") + "{no}", "4S N 10 420", "never closed"),
    (UNBID.removesuffix('0"]\n'), "4S N None None", "cut short"),
    (without(UNBID, "Declarer"), "4S None 10 None", "No declarer"),
    (edit(LIN, "pc|HQ|", "pc|HK|"), "4S N 10 420", "not in that hand"),
    (LIN.removesuffix("0|"), "4S N None None", "cut short"),
    (edit(LIN, "mb|4S|", "mb|1S|"), "None None None None", "not legal"),
]


@pytest.mark.parametrize(("source", "expected", "cause"), FAULTS, ids=[row[2] for row in FAULTS])
def test_a_fault_is_named_and_the_rest_is_kept(source, expected, cause):
    found = read(source)
    (board,) = found.boards
    assert result(board) == expected
    assert found.warnings[0].startswith("Board 3 (index 0): ")
    assert cause in found.warnings[0]
    assert board.declarer in (None, replayed(board).declarer)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("AKQT4", "AKQJ4", "the ♠J twice"),
        ("AKQT4", "AKQT", "North has 12 cards"),
        ("AKQT4", "AKQZ4", "North's hand"),
        ("N:", "", "does not start with a seat"),
        (f'[Deal "{DEAL}"]', "", "no hands"),
    ],
)
def test_an_impossible_deal_is_left_out_and_keeps_its_place(old, new, cause):
    faulty = edit(PBN.partition("[Declarer")[0], old, new, '"3"', '"4"')
    found = read("\n".join([PBN, faulty, PBN]))
    assert [board.index for board in found] == [0, 2]
    (warning,) = found.warnings
    assert warning.startswith("Board 4 (index 1): ")
    assert cause in warning


def test_omitted_opening_passes_are_put_back():
    (board,) = read(edit(PBN, '[Dealer "S"]', '[Dealer "N"]', '[Auction "S"]', '[Auction "N"]'))
    assert board.calls == ("pass", "pass", *BOARD.calls)


@pytest.mark.parametrize("declarer", "NESW")
@pytest.mark.parametrize("contract", ["1NT", "4SX", "7CXX"])
def test_a_bare_contract_gets_the_shortest_auction(contract, declarer):
    (board,) = read(edit(UNBID, '"4S"', f'"{contract}"', '"N"', f'"{declarer}"'))
    assert board.auction_supplied
    assert not board.calls
    assert (str(replayed(board).contract), replayed(board).declarer) == (contract, declarer)


def test_a_pass_out():
    for source in (edit(UNBID, '"4S"', '"Pass"'), f"{MD}mb|p|mb|p|mb|p|mb|p|"):
        (board,) = read(source)
        assert (board.passed_out, result(board)) == (True, "None None None 0")
        assert replayed(board).over


def test_a_result_so_far_is_no_result():
    assert result(*read(edit(PBN, "*", "- - - +", '"10"', '"2"'))) == "4S N None None"


def test_hands_that_are_not_given():
    (board,) = read(edit(PBN, "J9.QJT9.AK32.J54", "-", "32.876.J987.T987", "-"))
    assert (board.complete, board.cards) == (False, BOARD.cards)
    with pytest.raises(BadInput, match="no cards for East and West"):
        board.deal()


@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_second_table_leans_on_the_first(gap):
    second = '[Declarer "S"]\n[Contract "3NT"]\n[Result "8"]\n'
    first = without(UNBID, "Event")
    found = read(gap.join([first, second, edit(first, '"3"', '"4"')]))
    assert [(board.number, result(board)) for board in found] == [
        ("3", "4S N 10 420"),
        ("3", "3NT S 8 -50"),
        ("4", "4S N 10 420"),
    ]
    assert all(board.hands == BOARD.hands for board in found)


def test_hashes_repeat_earlier_tags():
    first = edit(UNBID, '"EW"', '"##All"')
    found = read("\n".join([first, edit(without(UNBID, "Vulnerable"), DEAL, "#", '"3"', '"#"')]))
    assert [(b.number, b.hands, b.score_ns) for b in found] == [("3", BOARD.hands, 620)] * 2


def test_lin_headings_stay_with_their_own_deal():
    before = f"ah|Board 1|sv|b|{MD}{BIDDING}ah|Board 2|sv|n|{MD}\n"
    after = f"{MD}ah|Board 3|{BIDDING}\nsv|e|{MD}\n{MD}{BIDDING}sv|b|"
    assert [(board.number, board.vulnerable) for board in read(before + after)] == [
        ("1", "All"),
        ("2", "NS"),
        ("3", "None"),
        (None, "EW"),
        (None, "All"),
    ]


def test_a_vugraph_list_of_results_fills_gaps_and_is_checked():
    found = read(
        "vg|Cup,Final,I,3,4,Us,0,Them,0|\nrs|4SN+1,3NSx-1,PASS,4SN-1|\n"
        f"qx|o3|{MD}sv|e|{BIDDING}\nqx|c3|\nmb|1N|\nqx|o4|{MD}\nqx|c4|{MD}{BIDDING}mc|10|"
    )
    results = ["4S N 11 450", "3NTX S 8 -100", "None None None 0", "4S N 10 420"]
    assert list(map(result, found)) == results
    (warning,) = found.warnings
    assert warning.startswith("Board 4 (index 3): The list of results has “4SN-1”")


def test_a_link_may_give_only_the_contract_or_no_dealer():
    assert result(*read(edit(LINK, "1cp1sd2sp4sppp", "-4sn"))) == "4S N 10 420"
    assert read(edit(LINK, "&d=s", "")).boards == (BOARD,)


@pytest.mark.parametrize(
    ("source", "why"),
    [
        (b"", "empty"),
        ("\ufeff \n", "empty"),
        (b"\x89PNG\r\n\x1a\n\0\0", "no Bridge deals"),
        ("a,b\n1,2\n", "no Bridge deals"),
        ('[Deal "N:AK"]', "No board could be read. Board 1"),
        (VIEWER + "linurl=https://example.org/a.lin", "never opened"),
    ],
)
def test_refusals(source, why):
    with pytest.raises(BadInput, match=why):
        read(source)


def test_endless_scraps_are_given_up(monkeypatch):
    monkeypatch.setattr(reading, "MOST_BOARDS", 2)
    monkeypatch.setattr(reading, "MOST_LEFT_OUT", 2)
    with pytest.raises(BadInput, match="more than 2 boards"):
        read(LIN * 3)
    monkeypatch.setattr(reading, "MOST_BOARDS", 10)
    with pytest.raises(BadInput, match="More than 2 boards can't be read"):
        read(LIN + "md|1SA|" * 3)


@pytest.mark.parametrize(
    "board",
    [
        '[Deal "N:AKQJT98765432... - - -"]\n',
        '[Board "1"]\n[CONTRACT "1S"]\n\n',
        "md|3SAKQJT98765432|\n",
        "https://www.bridgebase.com/tools/handviewer.html?s=sakqjt98765432\n",
    ],
)
def test_too_many_boards_are_refused_before_any_is_parsed(board, monkeypatch):
    monkeypatch.setattr(reading, "MOST_BOARDS", 3)
    assert len(read(board * 3)) == 3
    for reader in ("pbn_records", "lin_records", "link_records"):
        monkeypatch.delattr(reading, reader)
    with pytest.raises(BadInput, match="more than 3 boards"):
        read(board * 4)


def test_the_size_limit_counts_bytes():
    for source in (b" " * (MOST_BYTES + 1), "é" * (MOST_BYTES // 2 + 1)):
        with pytest.raises(BadInput, match="more than 20 MB"):
            read(source)


@pytest.mark.parametrize(
    "path", sorted((Path(__file__).parent / "reported").iterdir()), ids=lambda path: path.name
)
def test_files_that_broke_other_readers(path):
    expected = {
        "fully_played": "7S N 13 1510",
        "unfinished_trick": "7S N None None",
        "double_then_bid": "2S N None None",
    }
    found = read(path.read_bytes())
    (board,) = found.boards
    assert deal_text(board).startswith("N:AKQJT98765432... ")
    assert result(board) == expected.get(path.stem, "None None None None")
    assert not found.warnings
