"""Standard American Yellow Card, a file for each part.

Each part yields its rules in order of priority, and nothing where it does not apply.
It may import the Bridge coach's rules, spot, meanings and valuation, but not the bidder.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace

from oversix.engine.bridge.calls import PASS
from oversix.engine.coach.bridge.rules import Force, Rule, Rules
from oversix.engine.coach.bridge.sayc import (
    controls,
    natural,
    no_trump_rebids,
    no_trumps,
    opener_rebids,
    openings,
    overcalls,
    preempts,
    responder_rebids,
    responses,
    slams,
    third_calls,
    two_clubs,
)
from oversix.engine.coach.bridge.sayc.contested import advances, competing, doubles, opener_competes
from oversix.engine.coach.bridge.spot import Spot

PARTS = (
    slams.answers,
    controls.answers,
    no_trump_rebids.answers,
    advances.answers,
    no_trumps.responses,
    two_clubs.rules,
    preempts.rules,
    responses.rules,
    opener_rebids.rules,
    opener_competes.rules,
    overcalls.rules,
    doubles.advances,
    advances.rules,
    controls.tries,
    slams.tries,
    no_trump_rebids.rebids,
    responder_rebids.rules,
    third_calls.rules,
    doubles.rebids,
    competing.rules,
    natural.rules,
)


def rules(at: Spot, conventions: Iterable[Callable[[Spot], Rules]]) -> tuple[Rule, ...]:
    if not at.auction.bids:
        return tuple(openings.rules(at))
    legal = set(at.auction.legal_calls()) - ({PASS} if at.forced else set())
    found: list[Rule] = []
    for part in (*conventions, *PARTS):
        found += _new(part(at), found, legal)
        if found and at.asked:
            break  # a question has its answers, and any other call is a slip
    return tuple(found)


def _new(offered: Rules, found: list[Rule], legal: set[str]) -> list[Rule]:
    """The first part to list a call settles its meaning; a later one can add only exceptions."""
    earlier, new = {rule.call for rule in found}, []
    firsts = {rule.call: rule for rule in reversed(found)}
    for rule in offered:
        if rule.call not in legal or rule.low > rule.high:
            continue
        first = firsts.setdefault(rule.call, rule)
        if rule.call not in earlier and (rule.rare or first.rare or rule.force == first.force):
            new.append(rule)
        elif rule.call != PASS and _can_stand_in(first, rule):
            new.append(replace(rule, rare=True))
    return new


def _can_stand_in(usual: Rule, other: Rule) -> bool:
    """Partner will answer the usual meaning, which must do the other hand no harm."""
    if usual.artificial or other.artificial:
        return False
    return usual.force == other.force or max(usual.force, other.force) < Force.ROUND
