import pytest
from hypothesis import given
from hypothesis import strategies as st

from oversix.engine import BadInput
from oversix.engine.games import BRIDGE, WHIST


@pytest.mark.parametrize(
    ("game", "calls", "texts"),
    [
        (BRIDGE, "1H pass 1S pass", ["1H-P-1S-P", "1♥️ – Pass – 1♠️ – Pass – ?", "1hp1sp"]),
        (BRIDGE, "1H pass 1S pass", ["1H (P) 1S (P)", "1!H-(p); 1!S-(p)", "1♥—no bid—1♠—no"]),
        (BRIDGE, "1H pass 1S pass", ["one heart, pass, 1 spade pass", "— 1H / P / 1S* / P."]),
        (BRIDGE, "1NT pass", ["1 NT pass", "1 no trump, p", "one no pass", "1N (15-17) P"]),
        (BRIDGE, "4S", ["4 spades", "4-spades", "4 ♠", "(4S)", "4(s)"]),
        (BRIDGE, "1D X XX", ["1D dbl rdbl", "1 d D R", "1♦-X-XX", "1D, double, x x", "1D * **"]),
        (BRIDGE, "1D X X", ["1D X X"]),
        (BRIDGE, "1NT pass pass pass", ["1NT AP", "1NT-P-all pass", "1NT ppp", "1NT (All Pass)"]),
        (BRIDGE, "pass pass pass pass", ["all pass", "P passed out"]),
        (WHIST, "pass 4D 5U", ["pass 4 special five", "P-4D-5U", "by me, (4 low), 5 up town"]),
        (WHIST, "3D 4NT pass", ["3 low four no pass", "3 low – 4 no-trump high – I pass"]),
        (WHIST, "3U 4U", ["3 4 straight", "3-4", "three, 4 uptown in spades"]),
        (WHIST, "pass pass pass", ["all pass", "ppp", "pass AP"]),
        (WHIST, "", ["", " ", "?"]),
    ],
)
def test_calls_as_they_are_written(game, calls, texts):
    assert {text: " ".join(game.read_calls(text)) for text in texts} == dict.fromkeys(texts, calls)


@pytest.mark.parametrize(
    ("game", "text", "why"),
    [
        (BRIDGE, "1H - - 1S", "a pass or only a gap"),
        (BRIDGE, "1H, -, 1S", "a pass or only a gap"),
        (BRIDGE, "1H pas 1S", "can't read “pas”"),
        (BRIDGE, "1H 2 pass", "“2” needs a strain"),
        (BRIDGE, "1 harts", "“1 harts”"),
        (BRIDGE, "1H 8S", "1 to 7"),
        (BRIDGE, "1HX", "is two calls"),
        (WHIST, "pass 4 spades", "Uptown, Downtown or No Trump"),
        (WHIST, "4 dwon", "“4 dwon”"),
    ],
)
def test_what_is_unclear_is_refused_with_its_cause(game, text, why):
    with pytest.raises(BadInput, match=why):
        game.read_calls(text)


@pytest.mark.parametrize(
    ("text", "calls", "said"),
    [
        ("1H (P) 1S (2C)", "1H pass 1S 2C", ""),
        ("(1H) 1S", "1H 1S pass", "left out as passing"),
        ("(1H)-(2H)", "1H pass 2H", "left out as passing"),
        ("1C (1H) 1S 2S", "1C 1H 1S pass 2S pass", "left out as passing"),
        ("1H-1S", "1H 1S", "one to a player"),
        ("1H-P-1S-P", "1H pass 1S pass", ""),
    ],
)
def test_the_calls_before_yours_say_what_was_assumed(text, calls, said):
    read, assumed = BRIDGE.read_calls.before_you(text)
    assert " ".join(read) == calls
    assert said in assumed if said else not assumed


@given(st.text("1479hsdnuptxa ,-()*!♠", max_size=14) | st.text(max_size=8))
def test_any_text_is_read_or_refused(text):
    for game in (WHIST, BRIDGE):
        try:
            calls, _ = game.read_calls.before_you(text)
        except BadInput:
            continue
        assert game.read_calls(" ".join(calls)) == calls
