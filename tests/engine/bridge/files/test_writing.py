"""Boards written and read again, mangled text, and real files."""

import csv
import random
from dataclasses import replace
from functools import cache
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oversix.engine import BadInput, bridge
from oversix.engine.bridge.files import Board, deal_text, read, write_pbn


@cache
def played(seed, moves=200):
    chance = random.Random(seed)
    vulnerable = chance.choice(["None", "NS", "EW", "All"])
    deal = bridge.deal(
        seed, dealer=chance.choice("NESW"), vulnerable=vulnerable, scoring="duplicate"
    )
    while not deal.over and len(deal.moves) < moves:
        legal = deal.legal_moves()
        deal = deal.apply(chance.choice(legal if deal.play else (*legal[:6], *["pass"] * 6)))
    return deal


def lin_hands(board):
    hands = deal_text(board, board.dealer.after(2 - board.dealer.place))[2:].split()
    return ["S{}H{}D{}C{}".format(*hand.split(".")) for hand in hands]


def lin_calls(board):
    return [{"pass": "p", "X": "d", "XX": "r"}.get(call, call[:2]) for call in board.calls]


def as_lin(board):
    return (
        f"md|{'SWNE'.index(board.dealer) + 1}{','.join(lin_hands(board))}|ah|Board {board.number}|"
        f"sv|{board.vulnerable}|"
        + "".join(f"mb|{call}|" for call in lin_calls(board))
        + "".join(f"pc|{card[::-1]}|" for card in board.cards)
    )


def as_link(board):
    return (
        "handviewer.html?s={}&w={}&n={}&e={}".format(*lin_hands(board))
        + f"&d={board.dealer}&v={board.vulnerable}&b={board.number}"
        + f"&a={''.join(lin_calls(board))}&p={''.join(card[::-1] for card in board.cards)}"
    )


def as_pbn(board):
    return write_pbn([board])


def replay(board):
    deal = board.deal()
    for move in board.moves:
        deal = deal.apply(move)
    return deal


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(0, 10_000), st.integers(0, 90))
def test_a_deal_played_here_comes_back_the_same(seed, moves):
    deal = played(seed, moves)
    board = Board.of(deal, number="7")
    for write in (as_pbn, as_lin, as_link):
        found = read(write(board))
        assert (found.boards, found.warnings) == ((board,), ())
    assert replay(board) == deal
    if deal.over:
        assert board.score_ns == deal.score().points("NS") - deal.score().points("EW")


SCRAPS = [*'[]{}"|;%#*+-^=&?:.,\n 019²AKSNXé\0', "\n\n", "md|", "qx|o1|", "up|9|", "AP", '[Deal "']
CUTS = st.tuples(st.integers(0, 999), st.integers(0, 12), st.sampled_from(["", *SCRAPS]))


@settings(derandomize=True, deadline=None, max_examples=250)
@given(st.sampled_from([as_pbn, as_lin, as_link]), st.integers(0, 3), st.lists(CUTS, max_size=5))
def test_mangled_text_is_refused_or_can_be_replayed(write, seed, cuts):
    text = write(Board.of(played(seed, 24), number="7"))
    for place, length, scrap in cuts:
        place %= len(text)
        text = text[:place] + scrap + text[place + length :]
    try:
        found = read(text)
    except BadInput:
        return
    write_pbn(found)
    for board in found:
        if board.complete:
            assert board.declarer in (None, replay(board).declarer)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.binary() | st.text())
def test_noise_is_refused(noise):
    with pytest.raises(BadInput):
        read(noise)


@pytest.mark.filterwarnings("ignore")
def test_endplay_reads_what_we_write():
    pbn = pytest.importorskip("endplay.parsers.pbn")
    ours = [Board.of(played(seed, moves)) for seed in range(8) for moves in (0, 2, 31, 200)]
    ours.append(replace(ours[-1], calls=(), number="Extra"))
    for board, theirs in zip(ours, pbn.loads(write_pbn(ours)), strict=True):
        assert theirs.deal.to_pbn() == deal_text(board)
        assert theirs.dealer.abbr == board.dealer
        assert len(theirs.auction) == len(board.calls)
        assert [card.rank.abbr + card.suit.name[0].upper() for card in theirs.play] == [
            *board.cards
        ]
        if board.tricks is not None:
            sign = 1 if board.declarer.side == "NS" else -1
            assert sign * theirs.contract.score(theirs.vul) == board.score_ns


def row(board):
    contract = "Pass" if board.passed_out else board.contract
    heading = board.index, board.dealer, board.vulnerable, deal_text(board)
    values = (*heading, contract, board.declarer, board.tricks, board.score_ns)
    return ["" if value is None else str(value) for value in values]


def test_real_files(outside_data):
    with (outside_data / "bridge" / "boards.csv").open() as table:
        rows = list(csv.reader(table))[1:]
    for name, expected in groupby(rows, lambda row: row[0]):
        found = read((outside_data / "bridge" / "files" / name).read_bytes())
        assert list(map(row, found)) == [each[1:] for each in expected], name
        again = read(write_pbn(found))
        assert [(*row(b)[:-1], b.cards) for b in again] == [(*row(b)[:-1], b.cards) for b in found]
        for board in found.boards[:3]:
            assert board.declarer in (None, replay(board).declarer), name
