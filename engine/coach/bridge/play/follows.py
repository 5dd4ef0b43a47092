"""Following suit: second hand low, third hand high, and win as cheaply as you can."""

from dataclasses import replace

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.bridge.play import signals
from oversix.engine.coach.bridge.play.contest import Contest
from oversix.engine.coach.bridge.play.facts import JACK, TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import Note, bare, the
from oversix.engine.coach.bridge.play.suits import Combination


def note(facts: Facts, card: Card) -> Note:
    at = Contest(facts)
    low = facts.mine(at.led)[-1]
    if by_eleven := _eleven(at, card):
        return by_eleven
    if card not in at.winners or (at.ours and low in facts.run(card)):
        return _under(at, card, low)
    cheaper = [
        c for c in at.winners if height(c) < height(card) and at.threats(c) == at.threats(card)
    ]
    if cheaper and cheaper[-1] not in facts.run(card):
        does = f"{'overtakes' if at.ours else 'beats'} {at.holder}, keeping {the(cheaper[-1])}"
        risk = f"is higher than need be: {the(cheaper[-1])} does the same job on this trick"
        return Note(10 - height(card) / 10, does, risk, cheaper)
    if waiting := _waits_by_count(at, card):
        return waiting
    if at.ours and (at.holds(at.best) or at.threats(card) == at.threats(at.best)):
        return _overtake(at, card)
    found = (_second, _third, _fourth)[at.place - 2](at, card)
    return replace(found, liking=found.liking - height(card) / 10)


def _eleven(at: Contest, card: Card) -> Note | None:
    """Where the next hand can have no card above the lead, the cheapest card that wins will do."""
    facts, lead = at.facts, at.trick.cards[0]
    if facts.eleven != 0 or not at.next or not (at.ours or at.winners):
        return None
    mine = facts.mine(at.led)
    enough = mine[-1] if at.ours else at.winners[-1]
    if facts.is_master(enough) or mine[0] in facts.run(enough) or height(card) < height(enough):
        return None
    rule = (
        f"by the Rule of Eleven, if {the(lead)} is fourth best, "
        f"{facts.who(at.next)} has no higher {at.led.singular}"
    )
    if enough in facts.run(card):
        return Note(80 - height(card) / 10, f"is enough: {rule}")
    return Note(30 - height(card) / 10, "is higher than need be", f"is higher than need be: {rule}")


def _keeping(facts: Facts, card: Card) -> str:
    """Words for the honour that a low card leaves in the hand, if there is one."""
    top = facts.mine(suit_of(card))[0]
    return f", keeping {the(top)}" if top not in facts.run(card) and height(top) >= TEN else ""


def _under(at: Contest, card: Card, low: Card) -> Note:
    """A card that does not try for the trick."""
    facts, mine = at.facts, at.facts.mine(at.led)
    if low not in facts.run(card):
        does = f"goes under {at.holder}, keeping {the(low)}"
        if height(card) >= TEN and len(facts.partners(at.led)) >= len(mine):
            does = f"unblocks {at.led.plural}, keeping the lower {bare(low)}"
        risk = f"is wasted under {at.holder}, when {the(low)} would do"
        too_low = "" if at.ours else f"does not beat {at.holder}"
        return Note(20 - height(card), does, risk, mine[mine.index(card) :], too_low)
    liking, kept = 50 - height(card) / 10, _keeping(facts, card)
    if at.ours and card in at.winners:
        return Note(liking, f"is as low as {facts.who(facts.seat)} can play{kept}")
    if at.ours:
        threats = at.threats(at.best)
        if at.winners and threats and at.next and at.threats(at.winners[0]) != threats:
            risk = (
                f"leaves {at.holder} to be beaten if {facts.who(at.next)} plays {the(threats[-1])}"
            )
            return Note(liking, f"lets {at.holder} run{kept}", risk, at.winners)
        keeps_lead = at.winners and at.holds(at.best)
        risk = f"leaves the lead with {facts.who(facts.seat.partner)}" if keeps_lead else ""
        return Note(liking, f"stays low under {at.holder}{kept}", risk)
    if suit_of(at.best) is not at.led:
        return Note(liking, f"follows low{kept}, as the trick has been ruffed")
    if not at.winners:
        why = f"no {at.led.singular} in {facts.who(facts.seat)} beats {at.holder}"
        return Note(liking, f"follows low{kept}, as {why}")
    cheapest = the(at.winners[-1])
    if at.place == 2:
        risk = f"lets {at.holder} go uncovered" if height(at.best) >= TEN else ""
        risk = risk or f"stays low, so {facts.who(facts.seat.left)} may win cheaply"
        does = f"is second hand low{kept}, with {facts.who(facts.seat.partner)} still to play"
        if _short_hand_wins(at):
            opposite = f"{facts.whose(facts.seat.partner)} {bare(facts.partners(at.led)[0])}"
            does = f"lets {opposite} win: high cards from the short hand first"
        return Note(liking, does, risk, at.winners)
    does, theirs = f"ducks{kept}", at.trick.leader.side is not facts.seat.side
    if theirs and facts.is_master(mine[0]) and not facts.trump and _linked(at):
        does = f"holds up {the(mine[0])}, to cut the opponents' link in {at.led.plural}"
    elif _ducks_for_an_entry(at):
        far = facts.who(facts.seat.partner)
        does = f"ducks a round now, while {far} has a {at.led.singular} to lead to {the(mine[0])}"
    risk = f"leaves the trick to {at.holder} when {cheapest} could beat it"
    return Note(liking, does, risk, at.winners)


def _short_hand_wins(at: Contest) -> bool:
    """Declarer's other hand, still to play, has fewer of the suit and can win this trick."""
    if not at.facts.declaring or not at.partner_will_win:
        return False
    suit = Combination(at.facts, at.led)
    return len(suit.far) < len(suit.near) and suit.tops > len(suit.far)


def _linked(at: Contest) -> bool:
    """Both opponents may have another card of the suit led."""
    facts = at.facts
    both = all(facts.may_hold(seat, at.led) for seat in (facts.seat.left, facts.seat.right))
    return both and len(facts.against(at.led)) > 1


def _ducks_for_an_entry(at: Contest) -> bool:
    suit = Combination(at.facts, at.led)
    long = len(suit.near) > 3 and suit.likely > suit.tops and not suit.runs
    return at.facts.declaring and long and bool(suit.far) and at.facts.is_master(suit.near[0])


def _waits_by_count(at: Contest, card: Card) -> Note | None:
    """A defender keeps the one stopper in dummy's long suit until declarer's last card of it."""
    facts, dummys = at.facts, at.facts.may_hold(at.facts.dummy, at.led)
    stopper = facts.is_master(card) and len(facts.run(card)) == 1 < len(facts.mine(at.led))
    if facts.declaring or facts.trump or facts.wanted == 1 or not stopper or len(dummys) < 3:
        return None
    entries = [c for c in facts.seen[facts.dummy] if c not in dummys and height(c) > JACK]
    if entries or at.trick.leader is not facts.declarer or height(dummys[0]) < TEN:
        return None
    if not signals.declarers_length(facts, at.led):
        return None
    more = f"partner's count leaves declarer another {at.led.singular} to lead to dummy"
    return Note(35, f"wins {at.holder} at once", f"wins too soon: {more}")


def _overtake(at: Contest, card: Card) -> Note:
    facts, mine = at.facts, at.facts.mine(at.led)
    does = f"overtakes {at.holder}"
    if at.holds(card):
        does += f", to put the lead in {facts.who(facts.seat)}"
    stranded = facts.declaring and not facts.partners(at.led) and len(mine) > 1
    solid = all(map(facts.is_master, mine[: len(facts.against(at.led)) // 2 + 2]))
    why = "needed no help" if at.holds(at.best) else "was just as hard to beat"
    risk = f"overtakes {at.holder}, which {why}"
    return Note(55 if stranded and solid and not facts.trump else 12, does, risk)


def _second(at: Contest, card: Card) -> Note:
    facts, mine = at.facts, at.facts.mine(at.led)
    assert at.next
    partner = facts.who(facts.seat.partner)
    if mine[-1] in facts.run(card):
        does = f"is second hand low{_keeping(facts, card)}, and still beats {at.holder}"
        leaves = facts.declaring and at.partner_will_win and not at.holds(card)
        return Note(50, does, f"leaves {partner} to win the trick, and lead next" if leaves else "")
    if at.holds(card):
        does = f"goes up while {facts.who(at.next)} has no {at.led.singular} to beat it"
        risk = f"spends a top card on {at.holder} before {partner} has played"
        if _short_hand_wins(at):
            risk = f"is a top card from the long hand, which can block the {at.led.plural}"
        if facts.declaring:
            last = facts.partners(at.led)
            honour_last = last and height(last[0]) >= JACK and len(facts.above(last[0])) <= 1
            free_ride = honour_last and len(mine) > 1
            tenace = len(mine) > 2 and len(facts.above(mine[1])) == 1
            wait = at.partner_will_win or free_ride or tenace or _holds_up(at)
            return Note(40 if wait else 60, does, risk)
        if facts.wanted == 1:
            return Note(90, f"{does}, as one more trick beats the contract", risk)
        if height(at.best) >= TEN:
            return Note(62, f"captures {at.holder}", f"releases your top {at.led.singular} early")
        short = facts.trump not in (None, at.led) and len(facts.may_hold(facts.dummy, at.led)) <= (
            at.next is facts.dummy
        )
        return Note(
            60 if short or len(facts.run(card)) > 1 or not facts.is_master(card) else 35, does, risk
        )
    threats = at.threats(card)
    if height(at.best) >= TEN:
        leader = facts.seat.right
        touching = leader is facts.dummy and any(
            height(c) == height(at.best) - 1 for c in facts.may_hold(leader, at.led)
        )
        useless = at.partner_will_win or touching or (at.led is facts.trump and len(mine) > 2)
        does = f"covers {at.holder}, so that it costs the opponents two high cards to win the trick"
        if not threats:
            does = f"covers {at.holder}, so that {facts.who(at.next)} must ruff to win the trick"
        risk = f"covers {at.holder} and can be beaten by {the(threats[-1])}" if threats else ""
        return Note(40 if useless else 58, does, risk)
    risk = f"can be ruffed by {facts.who(at.next)}"
    if threats:
        risk = f"is second hand high, and can fall to {the(threats[-1])}"
    if height(card) < TEN:
        risk = risk if not threats else f"spends a middle card that {the(threats[-1])} can beat"
        return Note(30, f"puts in a middle card, to make {facts.who(at.next)} play higher", risk)
    if facts.declaring and len(threats) == 1 and not at.partner_will_win:
        worth_it = len(mine) == 2 or facts.is_master(mine[0]) or len(facts.run(card)) > 1
        helped = any(height(c) >= TEN for c in facts.partners(at.led))
        right = facts.who(facts.seat.right)
        does = f"tries for the trick, hoping that {right} has led away from {the(threats)}"
        return Note(56 if worth_it and not helped else 38, does, risk)
    if len(facts.run(card)) > 1:
        honours = f"{facts.whose(facts.seat)} {bare(facts.run(card))}"
        does = f"splits {honours}, so that the trick cannot be won cheaply"
        return Note(53 if len(threats) == 1 and not at.partner_will_win else 40, does, risk)
    return Note(25, "stops the trick from being won cheaply", risk)


def _holds_up(at: Contest) -> bool:
    """At no trumps a lone ace waits until one defender is out of the suit: the rule of seven."""
    facts = at.facts
    if facts.trump or not facts.declaring or at.trick.leader.side is facts.seat.side:
        return False
    suit = Combination(facts, at.led)
    sure = sum(Combination(facts, side).sure for side in Suit)
    if any(not Combination(facts, side).likely and facts.against(side) for side in Suit):
        return False  # a switch would be worse
    return (
        suit.tops == 1 == suit.likely
        and len(suit.out) >= 4
        and sure < facts.wanted
        and facts.tricks_left - facts.wanted > 2
    )


def _third(at: Contest, card: Card) -> Note:
    facts, threats = at.facts, at.threats(card)
    assert at.next
    last = facts.who(at.next)
    if not threats and not at.holds(card):
        does = f"makes {last} ruff to win the trick"
        return Note(45, does, f"can be ruffed by {last}, who has no {at.led.plural}")
    if facts.declaring:
        return _declarers_third(at, card)
    partners_honour = at.ours and height(at.best) >= TEN
    if partners_honour and len(at.threats(at.best)) == 1 and at.next is facts.dummy:
        does = f"takes the trick from {at.holder}"
        return Note(35, does, f"goes up while dummy still holds {the(at.threats(at.best))}")
    if not threats:
        does = f"is third hand high, and {last} has no {at.led.singular} to beat it"
        if facts.mine(at.led)[0] not in facts.run(card):
            does = f"is just high enough, as {last} has no {at.led.singular} to beat it"
        return Note(70, does, f"releases {the(card)} early")
    if at.next is facts.dummy:
        does = f"makes dummy spend {the(threats[-1])} to win the trick"
        risk = f"can be captured by dummy's {bare(threats[-1])}"
        return Note(max(52, 60 - 2 * len(threats)), does, risk)
    mine, dummys = facts.mine(at.led), facts.may_hold(facts.dummy, at.led)
    if mine[0] in facts.run(card):
        run = facts.run(card)
        equal = f", the lowest of your {bare(run)}" if len(run) > 1 and card == run[-1] else ""
        does = f"is third hand high{equal}, so that declarer cannot win cheaply"
        return Note(45 if partners_honour else 62, does, f"can lose to {the(threats[-1])}")
    if height(card) >= TEN - 1 and dummys and height(card) < height(dummys[0]) < height(mine[0]):
        does = f"keeps {the(mine[0])} over dummy's {bare(dummys[0])}"
        risk = f"lets declarer win with {the(threats[-1])}, if declarer has it"
        return Note(72 if len(threats) <= 2 else 55, does, risk)
    risk = f"is not third hand high, so declarer may win with a card below {the(mine[0])}"
    return Note(30, f"tries a middle card, keeping {the(mine[0])}", risk)


def _declarers_third(at: Contest, card: Card) -> Note:
    facts, threats = at.facts, at.threats(card)
    assert at.next
    suit, last = Combination(facts, at.led), facts.who(at.next)
    running = at.ours and height(at.best) >= TEN - 1 and len(at.threats(at.best)) == 1
    # The finesse is on when the missing card may be with the defender who has just played low.
    over = facts.may_hold(facts.seat.right, at.led)
    key = suit.finesse_card(at.winners, over) if len(suit.out) > 1 else None
    if not threats:
        risk = f"spends a top {at.led.singular} early"
        if key:
            risk = f"passes up the finesse against {the(facts.above(key))}"
        does = f"is high enough that {last} has no {at.led.singular} to beat it"
        if facts.is_master(card):
            does = f"goes up with a top {at.led.singular}, so that {last} has none to beat it"
            if not at.ours and height(at.best) >= TEN:
                does = f"goes up with a top {at.led.singular} to capture {at.holder}"
        return Note(45 if running and not suit.runs else 65, does, risk)
    either = the(threats) if len(threats) == 1 else f"{the(threats[0])} or another higher card"
    risk = f"loses if {last} has {either}"
    if key and key in facts.run(card) and not running:
        does = f"takes the finesse, which wins if {facts.who(facts.seat.right)} has {the(threats)}"
        if len(threats) == 1 and not suit.tops and len(suit.equals(card)) > 1:
            does = f"either wins or forces out {the(threats)}"
        return Note(70, does, risk)
    if facts.mine(at.led)[0] in facts.run(card):
        does = f"makes {last} pay at least {the(threats[-1])} for the trick"
        return Note(55 if height(card) >= TEN - 1 and not running else 49, does, risk)
    tries = "is a deep finesse" if height(card) >= TEN - 1 else "tries a middle card"
    return Note(30, f"{tries}, keeping {the(facts.mine(at.led)[0])}", risk)


def _fourth(at: Contest, card: Card) -> Note:
    facts = at.facts
    does = f"wins the trick as cheaply as you can, over {at.holder}"
    if facts.wanted == 1:
        does = f"takes the trick that {'makes' if facts.declaring else 'beats'} the contract"
        return Note(90, does, brief="wins the trick")
    only = facts.is_master(card) and len(facts.run(card)) == 1 and bool(facts.against(at.led))
    risk = ""
    if only and _linked(at):
        top = f"{facts.whose(facts.seat)} top {at.led.singular}"
        risk = f"spends {top} while the opponents can still lead the suit to each other"
    return Note(40 if only and _holds_up(at) else 70, does, risk)
