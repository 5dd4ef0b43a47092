import subprocess
import sys

import pytest

from oversix.engine import BadInput, bridge, coach
from oversix.engine.bridge.system import PRESETS
from oversix.engine.coach.bridge import conventions, explain
from oversix.engine.serialise import pack, unpack

PLAIN = bridge.System(michaels=False)


def test_the_system_travels_with_the_deal_to_the_bidder():
    hands = {"E": "KQJ84.AJ952.4.83"}
    usual, plain = (bridge.deal(1, hands=hands, system=s) for s in (bridge.System(), PLAIN))
    assert coach.player("club").choose(usual.apply("1D").view("E")) == "2D"
    assert coach.player("club").choose(plain.apply("1D").view("E")) == "1S"
    calls = ["1D", "2D", "pass", "2S"]
    assert explain(usual.after(calls).auction)[1].name == "Michaels cue bid"
    assert explain(plain.after(calls).auction)[1].name == "Cue bid"


def test_every_deal_of_a_match_has_its_system():
    assert bridge.Match(system=PLAIN).record("1NT", "N", 7).deal(1).view("S").system == PLAIN


def test_only_an_unusual_system_is_stored():
    assert "system" not in pack(bridge.deal(1))
    deal = bridge.deal(1, system=PLAIN).apply("1C")
    assert pack(deal)["system"] == {"michaels": False}
    assert unpack(pack(deal)) == deal
    assert unpack(pack(PLAIN)) == PLAIN


def test_a_system_says_how_it_differs():
    assert str(PRESETS["A first course"]).endswith("with no Jacoby 2NT and no two-suited overcalls")
    assert "System" not in str(bridge.deal(1))
    assert "with Texas transfers" in str(bridge.deal(1, system=bridge.System(texas=True)).view("N"))


def test_what_is_not_a_system_is_refused():
    with pytest.raises(BadInput, match="The convention michaels is True or False, not 'yes'"):
        bridge.System(michaels="yes")
    for make in (bridge.deal, bridge.Match):
        with pytest.raises(BadInput, match=r"made with bridge\.System"):
            make(system="Acol")


def test_each_convention_is_named_for_a_switch():
    assert set(conventions.MODULES) <= set(bridge.System.described())


def test_the_beginner_comes_without_the_system():
    script = (
        "import sys, oversix.engine.coach.bridge.beginner\n"
        "assert 'oversix.engine.coach.bridge.sayc' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
