"""Out of the suit led: ruff, or throw the card that is needed least."""

from dataclasses import replace

from oversix.engine.cards import Card
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.facts import TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import Note, bare, some, the
from oversix.engine.coach.bridge.play.suits import Combination

WHOLE = "keeps the other suits whole"


def note(facts: Facts, card: Card) -> Note:
    at = Contest(facts)
    if suit_of(card) is facts.trump:
        return _ruff(at, card)
    found = _discard(at, card)
    if not at.winners:
        return found
    if all(each.suit in (card.suit, facts.trump) for each in facts.legal) and found.brief == WHOLE:
        found = replace(found, does=f"lets go a {suit_of(card).singular}", brief="saves a trump")
    does = found.does if at.partner_will_win or at.ours else f"does not ruff, but {found.does}"
    risk = f"passes up a ruff with {the(at.winners[-1])}"
    found = replace(found, brief=found.short)
    return replace(found, does=does, risk=risk, rivals=at.winners, otherwise=found.risk)


def _ruff(at: Contest, card: Card) -> Note:
    facts, slight = at.facts, height(card) / 10
    if card not in at.winners:
        does = f"throws a trump under {at.holder}, keeping every side card"
        return Note(-20 - slight, does, f"throws a trump under {at.holder}")
    if at.partner_will_win:
        partner = facts.who(facts.seat.partner)
        risk = f"spends a trump on a trick that {partner} could win"
        if at.ours:
            risk = f"ruffs {at.holder}, which was winning"
        return Note(5 - slight, f"ruffs, to put the lead in {facts.who(facts.seat)}", risk)
    ruffed = suit_of(at.best) is facts.trump
    verb = f"overruffs {at.holder}" if ruffed else f"ruffs the {at.led.singular}"
    cheapest = at.winners[-1]
    if at.next and at.threats(cheapest) and at.holds(card):
        rival = f"{facts.who(at.next)}, also out of {at.led.plural}"
        does = f"{verb} high enough that {rival}, cannot overruff"
        liking = 85 if len(facts.run(card)) > 1 or facts.wanted == 1 else 70
        return Note(liking - slight, does, "spends a top trump that would have won a trick anyway")
    if cheapest not in facts.run(card):
        risk = f"is a higher trump than need be when {the(cheapest)} would ruff"
        return Note(60 - slight, f"{verb} high, keeping {the(cheapest)}", risk)
    risk = f"uses up one of {facts.whose(facts.seat)} trumps"
    if at.next and (threats := at.threats(card)):
        risk = f"can be overruffed if {facts.who(at.next)} plays {the(threats[-1])}"
    # A defender's partner may yet win a low lead.
    waits = (
        not facts.declaring
        and at.place == 2
        and len(facts.above(at.best, facts.seat.partner)) > 1
        and height(facts.trumps(facts.seat)[0]) > TEN
    )
    does = f"{verb} with the cheapest trump that will do"
    return Note((40 if waits else 80) - slight, does, risk)


def _discard(at: Contest, card: Card) -> Note:
    facts, suit = at.facts, suit_of(card)
    mine = facts.mine(suit)
    if mine[-1] not in facts.run(card):
        if facts.is_master(card):
            risk = f"throws away a top {suit.singular}, with {the(mine[-1])} to spare"
            return Note(-25, f"gets a top {suit.singular} out of the way", risk)
        risk = f"throws a higher {suit.singular} than need be, with {the(mine[-1])} to spare"
        return Note(-5 - height(card), f"lets go a {suit.singular}, keeping {the(mine[-1])}", risk)
    found = (_declarers if facts.declaring else _defenders)(facts, card)
    return replace(found, liking=found.liking - height(card) / 10)


def _guard(facts: Facts, card: Card) -> Note | None:
    """The card is a winner, or is needed to keep an honour from falling."""
    suit = suit_of(card)
    mine, out = facts.mine(suit), facts.against(suit)
    if facts.is_master(card):
        does = f"lets go a {suit.singular} winner, to keep the other suits"
        risk = f"throws away a {suit.singular} that the opponents cannot beat"
        return Note(12 + len(mine), does, risk, brief=WHOLE)
    for place, honour in enumerate(mine[:-1]):
        above = len(facts.above(honour))
        just_guarded = 0 < above < len(out) and above + place == len(mine) - 1
        if just_guarded and height(honour) > TEN and honour not in facts.run(card):
            does = f"gives up a guard to {the(honour)}, to keep the other suits"
            risk = f"leaves {the(honour)} with too few guards against {the(facts.above(honour))}"
            return Note(20 + 2 * above, does, risk, brief=WHOLE)
    return None


def _declarers(facts: Facts, card: Card) -> Note:
    suit = suit_of(card)
    ours, mine = Combination(facts, suit), facts.mine(suit)
    if len(mine) > len(ours.far) and ours.runs and not facts.is_master(card):
        does = f"lets go a long {suit.singular}, to keep the other suits"
        return Note(16, does, f"throws a long {suit.singular} that is likely to become a trick")
    if len(mine) > len(ours.far) and (guard := _guard(facts, card)):
        return guard
    if len(mine) > len(ours.far) and ours.likely > ours.tops:
        does = f"lets go a {suit.singular} that would take work to set up"
        return Note(34, does, f"shortens {suit.plural} that could yield another trick")
    if facts.is_master(card):
        does = f"gets {the(card)} out of the way of {facts.whose(facts.seat.partner)} {suit.plural}"
        return Note(13, does, f"throws a top {suit.singular}")
    partner = facts.who(facts.seat.partner)
    opposite = f"{facts.whose(facts.seat.partner)} {bare(ours.far)}"
    if ours.runs and len(mine) > 1:
        does = f"can be spared, as {opposite} can look after the suit"
        return Note(47, does, f"leaves fewer {suit.plural} to lead to {partner}")
    if len(mine) == 1 and ours.far and ours.likely:
        does = f"is the lone {suit.singular} opposite {opposite}, and can be spared"
        return Note(38, does, f"throws the last {suit.singular} that can be led to {partner}")
    shortens = bool(facts.trumps(facts.seat)) and not ours.runs and len(mine) <= len(ours.far)
    kept = f", keeping {the(mine[0])}" if height(mine[0]) >= TEN and mine[0] != card else ""
    does = f"throws a {'spare' if height(card) >= TEN else 'losing'} {suit.singular}" + (
        f", which brings a {suit.singular} ruff nearer" if shortens else kept
    )
    only = "only " if len(mine) > 1 else ""
    risk = f"leaves {only}{some(len(mine) - 1, suit.singular)} in {facts.who(facts.seat)}"
    return Note(48 + 4 * shortens - 2 * bool(ours.tops), does, risk)


def _defenders(facts: Facts, card: Card) -> Note:
    suit = suit_of(card)
    mine, dummys = facts.mine(suit), facts.may_hold(facts.dummy, suit)
    if not facts.against(suit) and facts.trumps_against:
        return Note(55, f"throws a {suit.singular}, a suit that declarer and dummy are out of")
    if guard := _guard(facts, card):
        return guard
    if len(dummys) >= len(mine) >= 3 and height(mine[0]) > height(dummys[len(mine) - 1]):
        does = f"gives up a guard against dummy's {suit.plural}, to keep the other suits whole"
        return Note(30, does, f"stops guarding dummy's {bare(dummys)}", brief=WHOLE)
    if len(mine) == 1 and suit in facts.led_by(facts.seat.partner) and not facts.trump:
        risk = f"throws your last {suit.singular}, so you cannot return partner's suit"
        return Note(36, f"lets go your last {suit.singular}", risk)
    if not facts.trump and suit in facts.led_by(facts.seat) and len(mine) > 1:
        does = f"lets go a {suit.singular} that you may never get to cash"
        return Note(38, does, "shortens the suit that you have been setting up")
    if height(mine[0]) >= TEN and len(mine) > 1:
        does = f"is a spare {suit.singular}, leaving you {the(mine.without([card]))}"
        return Note(44 + len(mine), does, f"shortens your {bare(mine)}")
    does = f"comes from {bare(mine)}, which holds no high card"
    if len(mine) == 1:
        does = f"gives up only a lone {suit.singular}, with {the(facts.above(card)[0])} still out"
    risk = f"leaves you {some(len(mine) - 1, suit.singular)}, and partner to guard the suit"
    return Note(47 + len(mine) / 2, does, risk, brief=f"lets go an idle {suit.singular}")
