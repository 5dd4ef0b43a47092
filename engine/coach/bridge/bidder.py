"""Reading an auction by the system, and choosing a call by the same rules."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.view import View
from oversix.engine.coach.bridge import conventions, sayc
from oversix.engine.coach.bridge.meanings import Meaning, Shown
from oversix.engine.coach.bridge.part_scores import to_the_score
from oversix.engine.coach.bridge.rules import MOST, Rule, is_bid
from oversix.engine.coach.bridge.spot import Spot
from oversix.engine.coach.bridge.unlisted import unlisted
from oversix.engine.coach.bridge.valuation import Valued
from oversix.engine.seats import read_seat


@lru_cache(maxsize=512)
def spot(auction: Auction) -> Spot:
    if not auction.calls:
        return Spot(auction, ())
    before = replace(auction, calls=auction.calls[:-1])
    return Spot(auction, (*spot(before).said, _meaning(before, auction.calls[-1])))


@lru_cache(maxsize=512)
def rules(auction: Auction) -> tuple[Rule, ...]:
    """The rules in force for the next call, in order of priority."""
    at = spot(auction)
    found = sayc.rules(at, [each.rules for each in conventions.in_use(auction.system)])
    return to_the_score(at, found) if at.carried else found


def rules_for(auction: Auction, call: str) -> list[Rule]:
    return [rule for rule in rules(auction) if rule.call == call] or [unlisted(spot(auction), call)]


def meaning(auction: Auction, call: str) -> Meaning:
    """What this call would mean as the next of the auction. IllegalMove if it cannot be made."""
    return _meaning(auction, auction.check(call))


def _meaning(auction: Auction, call: str) -> Meaning:
    found = Meaning.of(rules_for(auction, call))
    if found.high == MOST:
        return found
    # A limit is easier to read with the floor that earlier calls have set.
    return replace(found, low=max(found.low, min(spot(auction).me.low, found.high)))


def explain(auction: Auction) -> tuple[Meaning, ...]:
    """The meaning of each call made so far."""
    return spot(auction).said


def shown(auction: Auction, seat: str) -> Shown:
    """All that this seat's calls have promised."""
    next_to_call = auction.dealer.after(len(auction.calls))
    return spot(auction).shown((next_to_call.place - read_seat(seat).place) % 4)


def pick(choices: Sequence[Rule], hand: Valued, stretch: int = 0) -> Rule:
    """The first rule that fits. Failing that a pass or, if partner wants a bid, the least lie."""
    if fitting := next((rule for rule in choices if rule.fits(hand, stretch)), None):
        return fitting
    passes = [rule for rule in choices if rule.call == PASS and not rule.needs]
    return min(passes or choices, key=lambda rule: rule.miss(hand, stretch) + _risk(rule))


def _risk(rule: Rule) -> float:
    """A lie is safer at a low level, and in a call that partner takes at face value."""
    return (int(rule.call[0]) if is_bid(rule.call) else 4) + 2 * rule.artificial


def valued(view: View) -> Valued:
    return Valued(view.hand, view.vulnerable.includes(view.seat.side))


def choose_call(view: View) -> str:
    return view.auction.check(pick(rules(view.auction), valued(view)).call)
