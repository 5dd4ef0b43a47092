"""Setting up a Bridge deal in one line. The seed deals whatever is not given."""

from collections.abc import Mapping
from functools import reduce

from oversix.engine import bridge
from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE, read_contract
from oversix.engine.dealing import Seed
from oversix.engine.notation import Cards, read_hand
from oversix.exercises.setting import YOU, calls_in


def auction(calls: str, dealer: str = "N", *, seed: Seed = 0) -> bridge.Deal:
    """A deal after these calls."""
    return reduce(bridge.Deal.apply, calls_in(calls), bridge.deal(seed, dealer=dealer))


def to_call(
    hand: Cards, after: str = "", *, vulnerable: str = "None", seed: Seed = 0
) -> bridge.Deal:
    """South's turn to call, `after` these calls, which begin with the dealer's."""
    calls = calls_in(after)
    deal = bridge.deal(
        seed, hands={YOU: hand}, dealer=YOU.after(-len(calls)), vulnerable=vulnerable
    )
    return reduce(bridge.Deal.apply, calls, deal)


def contract(
    text: str,
    hands: Mapping[str, Cards],
    *,
    by: str = "S",
    played: Cards = "",
    vulnerable: str = "None",
    seed: Seed = 0,
) -> bridge.Deal:
    """The play of a contract, after the cards `played` so far."""
    final = read_contract(text)
    calls = (final.bid, *(DOUBLE, REDOUBLE)[: final.doubles], PASS, PASS, PASS)
    deal = bridge.deal(seed, hands=hands, dealer=by, vulnerable=vulnerable)
    return reduce(bridge.Deal.apply, (*calls, *read_hand(played)), deal)
