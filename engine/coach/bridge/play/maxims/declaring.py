"""Lessons 1, 8 and 9, on declarer's play."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.declarer_leads import Plan
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.suits import Combination, Way
from oversix.engine.coach.maxim import Found, in_play


def _plan(facts: Facts) -> Plan | None:
    return Plan(facts) if facts.declaring and facts.wanted > 0 else None


def _short(facts: Facts) -> Plan | None:
    """The plan of a declarer who has too few sure tricks."""
    plan = _plan(facts)
    return plan if plan and plan.sure < facts.wanted else None


def _top_trump(plan: Plan) -> list[Card]:
    trumps = plan.suits[plan.facts.trump] if plan.facts.trump else None
    if not (trumps and trumps.near and trumps.tops and plan.drawing):
        return []
    return [card for card in trumps.near if plan.facts.is_master(card)] or [trumps.lead().card]


def _third_hand(facts: Facts) -> Combination | None:
    """The suit in which declarer has led a small card and the next hand has followed low."""
    cards = facts.trick.cards
    small = all(card.suit is cards[0].suit and height(card) < TEN for card in cards)
    suit = Combination(facts, suit_of(cards[0]))
    return suit if small and len(cards) == 2 and len(suit.near) > 1 and _short(facts) else None


@in_play(Facts, 1, "play low when your other hand is winning", leading=False)
def low_under_a_winner(facts: Facts) -> Found:
    """Unless the card that is winning is the last one that leads to this hand's winners."""
    at = Contest(facts)
    mine = facts.mine(at.led)
    if not (_plan(facts) and mine and at.ours and at.holds(at.best)):
        return None
    stranded = not facts.partners(at.led) and at.winners and len(mine) > 1
    return None if stranded else mine[-1:]


@in_play(Facts, 8, "with enough tricks, draw trumps first", leading=True)
def draw_trumps(facts: Facts) -> Found:
    plan = _plan(facts)
    return _top_trump(plan) if plan and plan.sure >= facts.wanted else None


@in_play(Facts, 8, "draw trumps early", leading=True)
def draw_trumps_early(facts: Facts) -> Found:
    """Short of tricks, but with nothing to ruff in the hand with fewer trumps."""
    plan = _short(facts)
    return _top_trump(plan) if plan and not any(map(plan.ruffs, Suit)) else None


@in_play(Facts, 8, "stop when their trumps are gone", leading=True)
def stop_drawing(facts: Facts) -> Found:
    plan = _plan(facts)
    if not (plan and facts.trumps(facts.seat)) or plan.trumps_out or plan.sure < facts.wanted:
        return None
    sides = [each for each in plan.suits.values() if each.suit is not facts.trump and each.near]
    return [side.lead().card for side in sides if side.sure == side.length]


@in_play(Facts, 8, "high cards from the short hand first", leading=False)
def short_hand_first(facts: Facts) -> Found:
    """Second to play in a suit that is all winners."""
    suit = Combination(facts, suit_of(facts.trick.cards[0]))
    near, far = suit.near, suit.far
    if (
        not (_plan(facts) and near and far)
        or len(facts.trick.cards) != 1
        or suit.tops < suit.length
    ):
        return None
    if len(near) == len(far) or not (facts.is_master(near[0]) and facts.is_master(far[0])):
        return None
    return facts.run(near[0]) if len(near) < len(far) else near[-1:]


@in_play(Facts, 8, "ruff before drawing trumps", leading=True)
def ruff_first(facts: Facts) -> Found:
    """Short of tricks, when drawing trumps would leave the short hand none to ruff with."""
    plan = _short(facts)
    if not (plan and plan.trumps_out and plan.trumps_would_run_out and plan.ruffer is plan.far):
        return None
    suits = [plan.suits[suit] for suit in Suit if plan.ruffs(suit)]
    shortest = min(suits, key=lambda suit: len(suit.far))
    return [shortest.lead().card if shortest.far else shortest.near[-1]]


@in_play(Facts, 9, "take the finesse", leading=False)
def finesse(facts: Facts) -> Found:
    """Short of tricks, having led toward an honour that only one missing card can beat."""
    suit = _third_hand(facts)
    if not suit or not facts.is_master(suit.near[0]):
        return None
    key = suit.finesse_card(Contest(facts).winners, facts.may_hold(facts.seat.right, suit.suit))
    return [key] if key and len(facts.above(key)) == 1 else None


@in_play(Facts, 9, "lead toward the card that you hope will win", leading=True)
def lead_toward(facts: Facts) -> Found:
    """One trick short with their trumps gone, and no other suit that can give it."""
    plan = _short(facts)
    if not plan or plan.trumps_out or plan.sure + 1 < facts.wanted or any(map(plan.ruffs, Suit)):
        return None
    leads = {suit: suit.lead() for suit in plan.suits.values() if suit.near}
    toward = {suit: lead.card for suit, lead in leads.items() if lead.way is Way.FINESSE}
    others = [suit for suit in plan.suits.values() if suit not in toward]
    if len(toward) > 1 or any(suit.likely > suit.sure for suit in others):
        return None
    return toward.values()


@in_play(Facts, 9, "establish your long suit early", leading=True)
def establish_early(facts: Facts) -> Found:
    """At no trumps with the other suits stopped: the suit with most to gain from a sequence."""
    plan = _short(facts)
    if not plan or facts.trump:
        return None
    best = max(plan.suits.values(), key=lambda suit: suit.likely - suit.sure)
    stopped = all(suit.tops or not suit.out for suit in plan.suits.values() if suit is not best)
    if not (stopped and best.near and best.likely - best.sure > 1):
        return None
    return [best.lead().card] if best.lead().way is Way.DRIVE else None


@in_play(Facts, 9, "with no other entry, duck", leading=False)
def duck(facts: Facts) -> Found:
    """At no trumps, in a long suit that must lose a round, with a card left to lead to it."""
    suit = _third_hand(facts)
    if not suit or facts.trump or suit.runs or len(suit.near) < 4 or not suit.far:
        return None
    entries = [card for card in facts.seen[facts.seat] if len(facts.above(card)) <= 1]
    if set(entries) - set(suit.near) or len(entries) != suit.tops or len(suit.far) > suit.tops:
        return None
    return suit.near[-1:] if suit.likely > suit.tops + 1 else None
