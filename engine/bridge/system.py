"""The bidding system that a Bridge table plays."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.errors import BadInput
from oversix.engine.words import quoted


def convention(title: str, name: str, *, usual: bool) -> bool:
    """A switch. The coach looks for its rules in the module of the field's name."""
    choices = {True: ("On", name), False: ("Off", f"no {name}")}
    return rule(title, {on: choices[on] for on in (usual, not usual)}, Part.BIDDING)


@dataclass(frozen=True, kw_only=True)
class System(Agreement):
    """What the calls mean, to all four players. By default it is Standard American Yellow Card."""

    stored_as = "bridge-system"
    usual = "Standard American Yellow Card"
    noun = "convention"

    michaels: bool = convention("Michaels and the unusual 2NT", "two-suited overcalls", usual=True)


SAYC = System()


def read_system(given: object) -> System:
    if not isinstance(given, System):
        raise BadInput(f"A system is made with bridge.System(), and {quoted(given)} is not one.")
    return given
