"""The letters after a link's #."""

import zlib
from base64 import b32encode
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.exercises import bank
from oversix.exercises.bank import sharing
from oversix.exercises.links import code
from oversix.exercises.links.code import read_code, write_code
from oversix.exercises.links.contents import read_deal, read_rules, write_deal
from oversix.exercises.study.skills import SKILLS

DATA = ["hand", {"deal": write_deal(GAMES["whist"].deal(GAMES["whist"].standard, "N", 1))}]
CODE = write_code(DATA)


def forged(text):
    """With a true check, as somebody who has read the format could write it."""
    packer = zlib.compressobj(9, wbits=-15)
    packed = packer.compress(text) + packer.flush()
    return "v1" + b32encode(zlib.crc32(packed).to_bytes(4) + packed).decode().rstrip("=")


@given(st.dictionaries(st.text('abc[{"\\'), st.text('♠ <b>[{"\\😀') | st.integers(), max_size=9))
def test_data_comes_back_from_letters_and_digits(data):
    assert write_code(data).isalnum()
    assert read_code(write_code(data)) == data


@pytest.mark.parametrize("added", [".", ")", ").", "?utm_source=chat", "&fbclid=Iw2", "%20hi", "_"])
def test_what_a_chat_app_adds_does_no_harm(added):
    assert read_code(CODE + added) == read_code(CODE.upper()) == DATA


def test_no_cut_and_no_changed_letter_opens_anything_else():
    cut = [CODE[:n] for n in range(len(CODE))] + [CODE[:n] + CODE[n + 1 :] for n in range(99)]
    letters = ascii_lowercase + "0127 "
    changed = [CODE[:n] + new + CODE[n + 1 :] for n in range(len(CODE) - 1) for new in letters]
    for mangled in {*cut, *changed, CODE + "thanks"} - {CODE}:
        with pytest.raises(BadInput, match=r"That link has been (cut short or )?changed"):
            read_code(mangled)


@pytest.mark.parametrize(
    "fragment",
    [
        "v1" + "a" * 10**7,
        "v2" + CODE[2:],
        forged(b'"' + b"a" * 10**6 + b'"'),
        forged(b"[" * 5000 + b"]" * 5000),
        forged(b"1" * 5000),
        forged(rb'"\ud800"'),
        forged(rb'"\u0000"'),
        forged(b"\xff"),
        forged(b"__import__('os')"),
    ],
    ids=range(9),
)
def test_what_is_huge_deep_or_no_data_is_refused(fragment):
    with pytest.raises(BadInput, match="newer oversix"):
        read_code(fragment)


def test_the_words_that_links_are_packed_against_never_change():
    assert zlib.crc32(code.WORDS) == 3439711898


def test_a_rule_that_is_not_known_here_is_refused():
    assert read_rules("whist", {"jokers": "1"}).rules.jokers == 1
    for unknown in {"jokers": "3"}, {"wild_deuces": "True"}:
        with pytest.raises(ValueError, match=r"jokers|wild"):
            read_rules("whist", unknown)


@pytest.mark.parametrize("jokers", "012")
def test_a_deal_comes_back_with_any_pack(jokers):
    deal = GAMES["whist"].deal(
        read_rules("whist", {}).with_choices({"jokers": jokers}).rules, "E", 2
    )
    assert read_deal(write_deal(deal.after(["4U"]))) == deal.after(["4U"])


@pytest.mark.parametrize("skill", SKILLS)
def test_a_banked_hand_is_found_again_by_its_cards_from_a_short_code(skill):
    for entry in bank.entries(skill)[::30]:
        letters = write_code(["hand", sharing.write_hand(skill, entry.ask(), graded=True)])
        assert len(letters) < 300
        assert sharing.banked(skill, sharing.read_hand(read_code(letters)[1])) == entry
