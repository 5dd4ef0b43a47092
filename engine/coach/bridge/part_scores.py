"""Bidding to the score: with a part-score carried, game is lower, and nobody goes past it."""

from collections.abc import Iterable
from dataclasses import replace

from oversix.engine.bridge.calls import PASS, Bid
from oversix.engine.coach.bridge.rules import Force, Need, Rule, game_in, strain_of
from oversix.engine.coach.bridge.sayc.opener_rebids import GAME_TRY
from oversix.engine.coach.bridge.spot import Spot


def to_the_score(at: Spot, rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """A bid that is only meant to reach game gives way to the lowest call that does."""
    rules = tuple(rules)
    if not at.partners:
        return rules
    taken = {rule.call for rule in rules if rule.artificial or rule.force >= Force.ROUND}
    kept, needless = [], []
    for rule in rules:
        strain = (at.agreed or "") if rule.name == GAME_TRY else _to_play(at, rule)
        lowest = _lowest_game(at, strain) if strain else None
        if lowest is None or lowest in taken or _is_short(at, rule, strain):
            kept.append(rule)
            continue
        why = _already(at, at.standing if lowest == PASS else Bid(lowest))
        says = f"stops, since {why}" if lowest == PASS else f"is game, with {at.carried} on"
        if lowest == rule.call:
            kept.append(replace(rule, force=Force.NONE, says=says))
            continue
        kept.append(replace(rule, call=lowest, force=Force.NONE, name="", says=says))
        risk = Need("", f"{why}, so going higher risks it for nothing", lambda hand: False)
        needless.append(replace(rule, needs=(risk,), needless=True))
    if _is_home(at):
        kept.append(Rule(PASS, says=f"stops, since {_already(at, at.standing)}", rare=True))
    calls = {rule.call for rule in kept}
    return (*kept, *(rule for rule in needless if rule.call not in calls))


def _to_play(at: Spot, rule: Rule) -> str:
    """The strain of a natural bid, up to the usual game, that partner may pass."""
    strain = strain_of(rule.call)
    if not strain or rule.artificial or rule.force >= Force.ROUND or rule.firm:
        return ""
    # A weak hand's jump is there to take up room, whatever the score.
    weak = rule.high < 10 and at.partner.low < 15
    return "" if weak or rule.call[0] > game_in(strain)[0] else strain


def _is_short(at: Spot, rule: Rule, strain: str) -> bool:
    return rule.name != GAME_TRY and int(rule.call[0]) < at.game_level(strain)


def _already(at: Spot, game: Bid) -> str:
    return f"{game.label} is game already, with {at.carried} on"


def _is_home(at: Spot) -> bool:
    """Our side has bid game, and may stay there."""
    return at.ours and at.standing.level >= at.game_level(at.standing.strain) and not at.forced


def _lowest_game(at: Spot, strain: str) -> str:
    level = max(at.game_level(strain), at.level(strain))
    # A better strain is worth a step, but not the four level.
    if _is_home(at) and (at.standing.strain == strain or level > 3):
        return PASS
    return f"{level}{strain}"
