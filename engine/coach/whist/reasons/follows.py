"""What there is to say for and against each card when somebody else has led."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.phrases import Note, some, the
from oversix.engine.coach.whist.simulation.chances import Chances
from oversix.engine.whist.counting import LONG_SUIT


def follow_note(facts: Facts, chances: Chances, card: Card) -> Note:
    suit = facts.ranking.suit_of(card)
    if suit is None:
        return Note(
            f"{the(card)} can never win in No Trump, so it is the card to throw",
            f"{the(card)} can never win, but it is a safe throw that you may need later",
            "can never win in No Trump, so it costs nothing",
        )
    if facts.takes_lead(card):
        if facts.trick.winner is facts.partner:
            return _over_partner(facts, card, suit)
        return _winning(facts, chances, card, suit)
    if suit is facts.trick.suit_led:
        return _under(facts, card, suit)
    return _discard(facts, card, suit)


def _winning_card(facts: Facts) -> str:
    winner = facts.trick.winner
    return f"{'partner' if winner is facts.partner else winner.label}'s {facts.trick.best.label}"


def _cheaper_winner(facts: Facts, card: Card) -> Card | None:
    """The weakest card that would also take the lead, unless it is this one's equal."""
    cheapest = min(filter(facts.takes_lead, facts.legal), key=facts.strength)
    return cheapest if facts.better_out(cheapest) != facts.better_out(card) else None


def _over_partner(facts: Facts, card: Card, suit: Suit) -> Note:
    theirs, behind = _winning_card(facts), facts.seat.left.label
    cuts = suit is not facts.trick.suit_led and suit is not facts.ranking.suit_of(facts.trick.best)
    waste = f"{theirs} is already winning, and this spends {'a trump' if cuts else the(card)} on it"
    if not facts.partner_has_it and not cuts and facts.better_out(card):
        weak = f"{the(card)} tops {theirs}, but {behind} may beat them both"
        waste = weak if facts.may_hold(facts.seat.left, suit) else waste
    if facts.partner_has_it:
        return Note(
            f"{theirs} is winning, but {the(card)} takes over so that you can lead next",
            waste,
            "takes over the lead from partner",
        )
    action = "cut" if cuts else "go up"
    return Note(
        f"{theirs} may not hold with {behind} still to play, so {action} with {the(card)}",
        waste,
        f"makes it harder for {behind} to take the book",
    )


def _winning(facts: Facts, chances: Chances, card: Card, suit: Suit) -> Note:
    theirs, behind = _winning_card(facts), facts.seat.left
    cuts, cheaper = suit is not facts.trick.suit_led, _cheaper_winner(facts, card)
    beats = (
        f"{'cuts' if cuts and not facts.ranking.is_trump(facts.trick.best) else 'beats'} {theirs}"
    )
    if cheaper:
        spent = f"{the(card)} is more than it takes, as {the(cheaper)} also {beats}"
    elif len(facts.trick.cards) == 1:
        spent = f"it spends {the(card)} while partner still has a chance to win this book"
    else:
        spent = f"{the(card)} {beats}, but it is worth more to you later"
    if len(facts.trick.cards) == 3:
        choice = sum(map(facts.takes_lead, facts.legal)) > 1
        price = " as cheaply as you can" if choice and not cheaper else ""
        return Note(
            f"you play last, and {the(card)} {beats}{price}", spent, f"{beats} and wins the book"
        )
    if cuts:
        assert facts.trick.suit_led
        if facts.may_cut(behind, facts.trick.suit_led) and not facts.is_boss(card):
            spent = (
                f"{behind.label} has no {facts.trick.suit_led.plural} either, and may cut higher"
            )
        return Note(
            f"you have no {facts.trick.suit_led.plural}, and {the(card)} {beats}", spent, beats
        )
    if facts.may_cut(behind, suit):
        spent = f"{behind.label} has no {suit.plural}, and may cut your {card.label}"
    if facts.is_boss(card) or not facts.may_hold(behind, suit):
        safe = (
            f"{behind.label} can have no better {'trump' if suit is facts.trump else suit.singular}"
        )
        return Note(f"{the(card)} {beats}, and {safe}", spent, f"{beats}, and {safe}")
    risk = chances.holds(behind, facts.better_out(card))
    beaten = f"{behind.label} can top it {odds(risk)}"
    if risk < RARE:
        return Note(f"{the(card)} {beats}, and should hold the book", spent, beats)
    return Note(
        f"{the(card)} {beats}, and {behind.label} must spend a better card to take the book",
        f"{the(card)} {beats}, but {beaten}",
        f"makes {behind.label} pay more for the book",
    )


def _under(facts: Facts, card: Card, suit: Suit) -> Note:
    theirs, mine = _winning_card(facts), facts.mine(suit)
    name = "trump" if suit is facts.trump else suit.singular
    if card == mine[-1]:
        played, aim = f"{the(card)} is your weakest {name}", f"saves your {mine[0].label}"
    else:
        aim = f"keeps {the(mine[-1])} to give up the lead with later"
        played = f"{the(card)} {aim}"
    wasted = f"{the(card)} can't beat {theirs}, so it is spent for nothing"
    winners = [each for each in mine if facts.takes_lead(each)]
    if facts.trick.winner is facts.partner:
        if card != mine[-1]:
            wasted = f"{theirs} is ahead already, so {the(card)} is spent for nothing"
        elif not facts.partner_has_it:
            wasted = f"{theirs} may not hold with {facts.seat.left.label} still to play"
        else:
            wasted = f"{the(card)} leaves partner on lead, when the next lead is better from you"
        tip = "spend nothing: " if card == mine[-1] else ""
        return Note(f"{theirs} is winning, so {tip}{played}", wasted, aim)
    if not winners:
        if card == mine[-1]:
            wasted = f"keeping {the(mine[0])} may leave you stuck with the lead later"
        return Note(f"you can't beat {theirs}, and {played}", wasted, aim)
    ducks = f"{the(card)} leaves {theirs} winning, when you could beat it"
    if len(facts.trick.cards) == 1:
        return Note(
            f"partner plays last, so you can play low and save your {mine[0].label}", ducks, aim
        )
    return Note(f"letting {theirs} go saves your {mine[0].label} for a later book", ducks, aim)


def _kept_instead(facts: Facts, card: Card) -> str:
    """The most promising side suit of those that throwing this card spares."""
    others = [facts.mine(suit) for suit in Suit if suit not in (card.suit, facts.trump)]
    if not any(others):
        if rest := facts.mine(card.suit).without([card]):
            return f"keeps your {rest.label}"
        return "keeps your trumps" if facts.mine(facts.trump) else "holds the joker back"
    kept = min(filter(None, others), key=lambda cards: len(facts.better_out(cards[0])))
    return f"keeps your {kept.label}{' together' if len(kept) > 1 else ''}"


def _discard(facts: Facts, card: Card, suit: Suit) -> Note:
    theirs, mine = _winning_card(facts), facts.mine(suit)
    top, better = mine[0], facts.better_out(mine[0])
    if suit is facts.trump:
        return Note(
            f"{the(card)} can't beat {theirs}, but it lets you keep your other cards",
            f"{the(card)} can't beat {theirs}, so it throws a trump away",
            "keeps your other cards",
        )
    could_cut = any(map(facts.takes_lead, facts.legal))
    if facts.trick.winner is facts.partner:
        why = f"{theirs} is winning"
    else:
        why = "you can save your trumps" if could_cut else f"you can't beat {theirs}"
    if len(mine) == 1 and facts.mine(facts.trump):
        aim = f"empties your {suit.plural} so that you can cut them"
    elif card != top and facts.is_boss(top):
        aim = f"keeps your {top.label} as a winner"
    elif facts.is_boss(card):
        aim = _kept_instead(facts, card)
    elif card != top and 0 < len(better) < len(mine) - 1:
        aim = f"still leaves your {top.label} guarded"
    else:
        aim = _kept_instead(facts, card)

    if could_cut and not facts.partner_has_it:
        drawback = f"{the(card)} leaves the book to {theirs}, when you could cut"
    elif facts.is_boss(card):
        drawback = f"no {suit.singular} still out beats {the(card)}, so this throws away a winner"
    elif len(better) == len(mine) - 1 and card != top:
        drawback = f"without {the(card)}, your {top.label} can fall to {the(better)}"
    elif facts.is_wasteful(card):
        drawback = f"{the(card)} is a better {suit.singular} than {the(mine[-1])}, which you keep"
    elif card == top and len(better) == 1:
        drawback = f"{the(card)} would be a winner once {the(better)} has gone"
    elif len(mine) >= LONG_SUIT:
        drawback = f"it shortens your {some(len(mine), suit.singular)}, which could win late"
    elif len(mine) == 1 and facts.opened(facts.partner) is suit:
        drawback = f"{the(card)} is your last way back to partner's {suit.plural}"
    elif len(mine) == 1:
        drawback = (
            f"{the(card)} is your last {suit.singular}, and could matter once the better ones go"
        )
    else:
        drawback = f"it weakens your {mine.label}, which you may need to hold the suit"
    return Note(f"{why}, and throwing {the(card)} {aim}", drawback, aim)
