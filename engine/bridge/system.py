"""The bidding system that a Bridge table plays."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.errors import BadInput
from oversix.engine.words import listed, quoted


def convention(title: str, name: str, *, usual: bool) -> bool:
    """A switch. The coach reads it, or loads the conventions module of the same name."""
    choices = {True: ("On", name), False: ("Off", f"no {name}")}
    return rule(title, {on: choices[on] for on in (usual, not usual)}, Part.BIDDING)


@dataclass(frozen=True, kw_only=True)
class System(Agreement):
    """What the calls mean, to all four players. By default it is Standard American Yellow Card."""

    stored_as = "bridge-system"
    usual = "Standard American Yellow Card"
    noun = "convention"

    no_trump: str = rule(
        "The 1NT opening",
        {
            f"{low}-{low + 2}": (f"{low} to {low + 2}", f"1NT with {low} to {low + 2} points")
            for low in (15, 16, 12)
        },
        Part.BIDDING,
    )
    # Where two conventions have a call for one hand, the earlier is chosen.
    transfers: bool = convention("Jacoby transfers", "transfers", usual=True)
    texas: bool = convention("Texas transfers", "Texas transfers", usual=False)
    key_card: bool = convention("Roman Key Card (1430)", "Roman Key Card Blackwood", usual=False)
    splinters: bool = convention("Splinters", "splinters", usual=False)
    jacoby_2nt: bool = convention("Jacoby 2NT", "Jacoby 2NT", usual=True)
    new_minor_forcing: bool = convention("New minor forcing", "new minor forcing", usual=False)
    negative_doubles: bool = convention("Negative doubles", "negative doubles", usual=True)
    michaels: bool = convention("Michaels and the unusual 2NT", "two-suited overcalls", usual=True)
    weak_twos: bool = convention("Weak twos", "weak twos", usual=True)
    ogust: bool = convention("Ogust answers to a weak two", "Ogust answers", usual=False)
    drury: bool = convention("Reverse Drury", "reverse Drury", usual=False)
    lebensohl: bool = convention("Lebensohl", "Lebensohl", usual=False)
    dont: bool = convention("DONT over their 1NT", "DONT over their 1NT", usual=False)

    @property
    def no_trump_range(self) -> tuple[int, int]:
        low, high = self.no_trump.split("-")
        return int(low), int(high)

    def __str__(self) -> str:
        changed = listed(map(self.words, self.changes))
        return f"{self.usual}, with {changed}" if changed else self.usual


SAYC = System()
PRESETS = {
    "A first course": System(jacoby_2nt=False, michaels=False),
    SAYC.usual: SAYC,
    "A club card": System(texas=True, key_card=True, splinters=True, new_minor_forcing=True),
}


def read_system(given: object) -> System:
    if not isinstance(given, System):
        raise BadInput(f"A system is made with bridge.System(), and {quoted(given)} is not one.")
    return given
