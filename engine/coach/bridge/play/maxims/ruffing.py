"""Lesson 16, on counting losers and ruffing in dummy."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.declarer_leads import Plan
from oversix.engine.coach.bridge.play.facts import Facts, height
from oversix.engine.coach.bridge.play.suits import Combination
from oversix.engine.coach.maxim import Found, in_play


def losers(facts: Facts, suit: Suit, thrown: int = 0) -> int:
    """The cards in declarer's own hand that no high card in either hand takes care of."""
    combination, lost = Combination(facts, suit), 0
    theirs = list(combination.out[: combination.rounds])
    for card in combination.ours[: len(facts.may_hold(facts.declarer, suit)) - thrown]:
        beaten = bool(theirs) and height(theirs[0]) > height(card)
        lost += beaten
        theirs = theirs[1:] if beaten else theirs[:-1]
    return lost


def _plan(facts: Facts) -> Plan | None:
    """For a declarer with too many losers, whose own hand has the longer trumps."""
    if not (facts.declaring and facts.trump and facts.wanted > 0):
        return None
    plan, afford = Plan(facts), facts.tricks_left - facts.wanted
    longer = len(facts.trumps(facts.declarer)) > len(facts.trumps(facts.dummy))
    too_many = sum(losers(facts, suit) for suit in Suit) > afford
    return plan if longer and too_many and plan.sure < facts.wanted else None


def _with_losers(facts: Facts) -> list[Suit]:
    return [suit for suit in Suit if suit is not facts.trump and losers(facts, suit)]


@in_play(Facts, 16, "ruff your losers in dummy", leading=True)
def ruff_a_loser(facts: Facts) -> Found:
    """Once dummy has run out of the suit, unless the next defender has too."""
    plan = _plan(facts)
    if not plan or facts.seat is facts.dummy or (plan.trumps_out and not plan.ruffs_first):
        return None
    suits = [suit for suit in _with_losers(facts) if facts.can_ruff(facts.dummy, suit)]
    if any(facts.can_ruff(facts.seat.right, suit) for suit in suits):
        return None
    return [facts.mine(suit)[-1] for suit in suits if plan.ruffs(suit)]


@in_play(Facts, 16, "ruff high when you can spare it", leading=False)
def ruff_high(facts: Facts) -> Found:
    """In dummy, on the third round of a suit, with top trumps enough in hand to draw theirs."""
    led, trumps = facts.trick.suit_led, facts.trumps(facts.seat)
    if not (led and facts.trump and facts.seat is facts.dummy and facts.can_ruff(facts.seat, led)):
        return None
    at, rounds = Contest(facts), sum(trick.suit_led is led for trick in facts.play.finished)
    if not at.next or at.partner_will_win or rounds < 2 or not facts.trumps(at.next):
        return None
    in_hand = sum(map(facts.is_master, facts.trumps(facts.declarer)))
    spare = in_hand >= Combination(facts, facts.trump).rounds and not facts.is_master(trumps[-1])
    return [card for card in trumps if facts.is_master(card)] if spare else None


@in_play(Facts, 16, "throw a loser on dummy's winner", leading=False)
def discard_a_loser(facts: Facts) -> Found:
    """One that dummy cannot ruff, and first from a suit that the defenders could cash."""
    led = facts.trick.suit_led
    plan = _plan(facts) if led and facts.seat is facts.declarer and not facts.mine(led) else None
    if not (plan and Contest(facts).ours and facts.is_master(facts.trick.best)):
        return None
    if facts.trick.best.suit is not led:
        return None
    suits = [suit for suit in _with_losers(facts) if not plan.ruffs(suit)]
    suits = [suit for suit in suits if losers(facts, suit, thrown=1) < losers(facts, suit)]
    suits = [suit for suit in suits if not plan.suits[suit].tops] or suits
    return facts.mine(suits[0])[-1:] if len(suits) == 1 else None


@in_play(Facts, 16, "throw a loser before you give up the lead", leading=True)
def discard_first(facts: Facts) -> Found:
    """When they have the top trump, and enough other winners to beat you as soon as they are in."""
    plan = _plan(facts)
    if not (plan and facts.trump and plan.trumps_out) or plan.suits[facts.trump].tops:
        return None
    unguarded = [suit for suit in Suit if not plan.suits[suit].tops]
    at_once = sum(min(losers(facts, suit), _their_tops(plan, suit)) for suit in unguarded)
    if at_once != facts.tricks_left - facts.wanted + 1:
        return None
    found: list[Card] = []
    for suit, each in plan.suits.items():
        spare = each.tops > len(facts.may_hold(facts.declarer, suit))
        if suit is not facts.trump and each.near and spare:
            found.append(each.lead().card)
    return found


def _their_tops(plan: Plan, suit: Suit) -> int:
    """Cards that the defenders could cash before dummy can ruff."""
    each, dummys = plan.suits[suit], plan.facts.may_hold(plan.facts.dummy, suit)
    tops = len(plan.facts.above(each.ours[0])) if each.ours else 0
    return tops if suit is plan.facts.trump else min(tops, len(dummys))
