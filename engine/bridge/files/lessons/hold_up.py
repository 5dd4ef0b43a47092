"""Whether to win the defenders' suit or hold up, where a plan says so but marks no card."""

import re
from collections.abc import Iterator

from oversix.engine.bridge.deal import Deal
from oversix.engine.bridge.files.lessons import wording
from oversix.engine.bridge.files.lessons.story import holder, retold
from oversix.engine.cards import Card, Suit

_HOLD_UP = r"h[oe]ld[- ]?up"
_YOU = r"(?:^(?:So |Just )?|\byou (?:should |must |just |simply |(?:have|need) to (?:do is )?)?)"
_HOLD = re.compile(
    rf"{_YOU}(?:{_HOLD_UP}|duck(?= (?:the|your|this)\b)|let (?:\w+) (?:have|hold|win))\b", re.I
)
_WIN = re.compile(
    rf"\b(?:don't|do not|must not|should not|no need to|no reason to|can't afford to) {_HOLD_UP}"
    rf"|{_YOU}(?:win|take|grab|go up|rise)(?= (?:with )?(?:the|your|dummy's) (?:first|[♠♥♦♣]))",
    re.I,
)
_NO_ADVICE = re.compile(
    r"\?|\b(?:if|suppose|would|may|might|could|whether|usually|normally)\b", re.I
)
_ROUNDS = {"first": 1, "opening": 1, "second": 2, "third": 3}


def _advice(plan: str, suit: Suit | None, trick: int) -> Iterator[tuple[bool, str]]:
    """Each sentence that says what to do at this trick: whether to hold up, and its words."""
    for each in wording.sentences(plan):
        found = min(filter(None, (_HOLD.search(each), _WIN.search(each))), key=_start, default=None)
        if not found or _NO_ADVICE.search(each) or "when" in each[: found.start()].lower():
            continue
        clause = re.split(r",| (?:and|then|until|when|so|to)\b", each[found.end() :])[0]
        rounds = {number for word, number in _ROUNDS.items() if word in clause}
        if set(re.findall("[♠♥♦♣]", clause)) <= {suit and suit.symbol} and rounds <= {trick}:
            yield found.re is _HOLD, found[0] + clause


def _start(found: re.Match[str]) -> int:
    return found.start()


def decision(bid: Deal, lead: Card, story: str, plan: str) -> tuple[Deal, list[Card]] | None:
    """Where the story leaves declarer's stopper to play, and every card that keeps to the plan.

    None unless the plan talks of holding up, and is of one mind about it.
    """
    if not (bid.play and bid.declarer and re.search(_HOLD_UP, plan, re.I)):
        return None
    ours = [card for seat in (bid.declarer, bid.declarer.partner) for card in bid.hand(seat)]
    ranking = bid.play.ranking
    if not (suit := ranking.holding(ours, lead.suit)) or wording.skips_tricks(story):
        return None
    stopper = holder(bid, suit[0])
    deal = retold(bid, [lead, *wording.cards_played(story)], (), lambda now: now.turn is stopper)
    if not (deal and deal.play and deal.play.trick.suit_led is lead.suit):
        return None
    trick, held = deal.play.trick, ranking.holding(deal.hand(stopper), lead.suit)
    winning = [card for card in held if trick.after(card).best == card]
    low = [card for card in held if card not in winning] or list(held[-1:])
    said = list(_advice(plan, lead.suit, len(deal.play.finished) + 1))
    if not (said and winning and held[1:]):
        return None
    holds, words = said[0]
    # A plan that holds up goes on to win a later round, which is no change of mind.
    if any(other != holds and re.search(_HOLD_UP, its, re.I) for other, its in said):
        return None
    if holds:
        return deal, low[::-1]
    named = next((card for card in wording.cards_in(words) if card in ours), None)
    if named and named in winning:  # with any card that is its equal
        order = ranking.holding([card for hand in bid.dealt for card in hand], lead.suit)
        gap = {card: order.index(card) - winning.index(card) for card in winning}
        return deal, [
            named,
            *(card for card in winning if card != named and gap[card] == gap[named]),
        ]
    return (deal, winning) if not named and len(winning) < len(held) else None
