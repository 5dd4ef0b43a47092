"""What there is to say for and against each lead."""

from dataclasses import replace

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.odds import odds
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.phrases import Note, some, the
from oversix.engine.coach.whist.simulation.chances import Chances
from oversix.engine.whist.counting import LONG_SUIT
from oversix.engine.words import sentence

A_REAL_RISK = 0.1
EVEN = 0.5
FEW_TRUMPS = 2
NEAR_THE_TOP = 3  # a card with fewer better ones out may yet win


def lead_note(facts: Facts, chances: Chances, card: Card) -> Note:
    note, why = _lead(facts, chances, card), _why_not_trump(facts)
    if not why or facts.ranking.is_trump(card):
        return note
    return replace(note, merit=f"{why}. {sentence(note.merit)}")


def _why_not_trump(facts: Facts) -> str:
    """A bidder is taught to pull trump, so turning to a side suit needs explaining."""
    mine, out = facts.mine(facts.trump), facts.out(facts.trump)
    if facts.seat is not facts.bidder or not facts.trump or not mine:
        return ""
    if not facts.opponents_may_hold(facts.trump):
        return "the opponents have no trumps, so stop pulling"
    if len(out) == 1 and not facts.is_boss(mine[0]):
        return f"the last trump out is {the(out)}, which beats yours, so leave it be"
    if len(mine) <= min(FEW_TRUMPS, len(out)):
        return f"{_trumps_out(facts)}, so keep {the(mine)} to cut with"
    return ""


def _lead(facts: Facts, chances: Chances, card: Card) -> Note:
    suit = facts.ranking.suit_of(card)
    if suit is None:
        return Note(
            f"{the(card)} can't win in No Trump, but it gives up the lead without opening a suit",
            f"{the(card)} can't win in No Trump, and it lets the next player choose the suit",
            "gives up the lead without opening a suit",
        )
    if suit is facts.trump:
        return _trump(facts, card, suit)
    if facts.trump and (note := _cutting(facts, chances, card, suit)):
        return note
    if facts.trump is None and (note := _partnership(facts, card, suit)):
        return note
    return _winner(facts, chances, card, suit) if facts.is_boss(card) else _loser(facts, card, suit)


def _trumps_out(facts: Facts) -> str:
    number = len(facts.out(facts.trump))
    return f"{some(number, 'trump')} {'is' if number == 1 else 'are'} still out"


def _rivals(facts: Facts, card: Card) -> str:
    """The unseen cards that beat it."""
    better = facts.better_out(card)
    return the(better) if len(better) <= 2 else f"{some(len(better), 'better card')}"


def _trump(facts: Facts, card: Card, suit: Suit) -> Note:
    out, top = _trumps_out(facts), facts.mine(suit)[0]
    if not facts.opponents_may_hold(suit):
        pulls = facts.may_hold(facts.partner, suit)
        cost = (
            "can pull only partner's" if pulls else "spends one that could win you the lead later"
        )
        return Note(
            f"the opponents have no trumps, so {the(card)} is safe and makes them throw something",
            f"the opponents have no trumps left, so this {cost}",
            "can't lose, and makes the opponents throw something",
        )
    if not facts.declaring:
        if facts.is_boss(card):
            merit = f"{the(card)} is the best trump left, so it wins and keeps you on lead"
        else:
            merit = f"leading {the(card)} opens no side suit for {facts.bidder.label}"
        return Note(
            merit,
            f"leading {the(card)} helps {facts.bidder.label}, who wants trump pulled",
            "takes a sure book" if facts.is_boss(card) else "opens no side suit for the bidder",
        )
    if facts.is_boss(card):
        sides = [c for c in facts.hand if not facts.ranking.is_trump(c) and facts.is_boss(c)]
        guard = f" before one can cut your {sides[0].label}" if sides else " from the top"
        return Note(
            f"{out}, and none beats {the(card)}: pull trump{guard}",
            f"{the(card)} will win whenever you play it, and you may need it to cut with",
            "pulls trump without giving up the lead",
        )
    if facts.is_boss(top):
        return Note(
            f"{out}; {the(card)} pulls a round and keeps {the(top)} in charge",
            f"{the(card)} can lose to {_rivals(facts, card)}, when you hold {the(top)}",
            f"pulls a round of trump and keeps {the(top)} in charge",
        )
    drawback = (
        f"{the(card)} can lose to {_rivals(facts, card)}, and it is a trump you could cut with"
    )
    if facts.bidder is facts.partner:
        help_by = "lead trump back" if facts.opened(facts.partner) is suit else "help pull them"
        return Note(
            f"partner bought the contract and {out}, so {help_by}",
            drawback,
            "helps partner pull trump",
        )
    saves = f", saving your {top.label}" if facts.better_out(card) != facts.better_out(top) else ""
    return Note(
        f"{out}, and {the(card)} pulls a round even if it loses{saves}",
        drawback,
        "pulls a round of trump",
    )


def _cutting(facts: Facts, chances: Chances, card: Card, suit: Suit) -> Note | None:
    """When somebody is known to be out of the suit."""
    for seat in facts.opponents:
        if facts.may_cut(seat, suit) and chances.can_cut([seat], suit) >= A_REAL_RISK:
            who = seat.label
            return Note(
                f"{who} has no {suit.plural}, so it takes a trump for {who} to win this book",
                f"{_trumps_out(facts)}, and {who}, who has no {suit.plural}, "
                f"may cut your {card.label}",
                f"makes {who} spend a trump to win the book",
            )
    partner_cuts = chances.can_cut([facts.partner], suit) >= A_REAL_RISK
    if facts.may_cut(facts.partner, suit) and partner_cuts and not facts.is_boss(card):
        return Note(
            f"partner has no {suit.plural}, and may be able to cut {the(card)}",
            f"partner has no {suit.plural}, and would have to spend a trump to save {the(card)}",
            "gives partner a chance to cut",
        )
    return None


def _partnership(facts: Facts, card: Card, suit: Suit) -> Note | None:
    """No Trump, where the first suit a seat leads is the one it wants."""
    if facts.is_boss(card):
        return None
    if not facts.may_hold(facts.partner, suit) and facts.bidder is facts.partner:
        return Note(
            f"partner has no {suit.plural}, but {the(card)} gives up none of your other suits",
            f"partner has no {suit.plural}, so {the(card)} can't put the bidder back on lead",
            "keeps your other suits intact",
        )
    if facts.opened(facts.partner) is suit and facts.may_hold(facts.partner, suit):
        return Note(
            f"partner began with {suit.plural}, so lead them back",
            f"{the(card)} returns partner's suit, but it can lose to {_rivals(facts, card)}",
            "returns partner's suit",
        )
    for seat in facts.opponents:
        if facts.opened(seat) is suit and facts.may_hold(seat, suit):
            return Note(
                f"{seat.label} has already led {suit.plural}, so {the(card)} opens no new suit",
                f"{seat.label} began with {suit.plural}, so {the(card)} plays into their hands",
                "opens no new suit",
            )
    return None


def _winner(facts: Facts, chances: Chances, card: Card, suit: Suit) -> Note:
    best = f"no {suit.singular} still out beats {the(card)}"
    if facts.opponents_may_hold(facts.trump):
        risk = chances.can_cut(facts.opponents, suit)
        if risk >= A_REAL_RISK:
            drawback = (
                f"{_trumps_out(facts)}, and an opponent can cut your {card.label} {odds(risk)}"
            )
        elif facts.declaring:
            drawback = f"{_trumps_out(facts)}, and {the(card)} can wait until they are pulled"
        else:
            drawback = (
                f"{the(card)} may catch only small cards now, and it sets up their {suit.plural}"
            )
        if risk > EVEN:
            merit = f"{best}, so it takes a trump for them to win this book"
            return Note(merit, drawback, "wins unless they spend a trump on it")
        merit = f"{best}, and it gets past a cut {odds(1 - risk)}"
        return Note(merit, drawback, "cashes a likely winner")
    mine = facts.mine(suit)
    if facts.trump:
        merit = best if _why_not_trump(facts) else f"the opponents have no trumps, and {best}"
    elif len(mine) >= LONG_SUIT:
        merit = f"{best}, and it runs your long suit, {mine.label}"
    else:
        merit = f"{best}, so it wins and keeps you on lead"
    if sum(map(facts.is_boss, mine)) == 1 and facts.opponents_may_hold(suit):
        drawback = f"{the(card)} wins now, but it is your only sure way back in with {suit.plural}"
    else:
        drawback = f"{the(card)} wins now, but it could wait while you attend to another suit"
    return Note(merit, drawback, "takes a sure book and keeps the lead")


def _loser(facts: Facts, card: Card, suit: Suit) -> Note:
    mine, rivals = facts.mine(suit), _rivals(facts, card)
    top, risk = mine[0], f"{the(card)} can lose to {rivals}"
    if not facts.opponents_may_hold(suit):
        return Note(
            f"neither opponent has any {suit.plural}, so only partner can top {the(card)}",
            f"neither opponent has any {suit.plural}, but partner may have to take over the lead",
            "leads a suit that neither opponent holds",
        )
    if facts.declaring and facts.opponents_may_hold(facts.trump) and facts.mine(facts.trump):
        risk += f", and {_trumps_out(facts)}"
    if facts.is_boss(top):
        return Note(
            f"leading {the(card)} works on {suit.plural} and keeps {the(top)} to get back in",
            f"{the(card)} can lose to {rivals}, when you hold {the(top)}",
            f"works on {suit.plural} and keeps {the(top)} to get back in",
        )
    equals = Hand(each for each in mine if facts.better_out(each) == facts.better_out(card))
    if top in equals and len(equals) > 1 and len(facts.better_out(card)) <= 2:
        return Note(
            f"from {equals.label} you can force out {rivals} and set up the rest",
            risk,
            f"works to force out {rivals}",
        )
    if len(mine) == 1 and facts.mine(facts.trump):
        return Note(
            f"{the(card)} is your only {suit.singular}, so after it you can cut the suit",
            risk,
            f"empties your {suit.plural} so that you can cut them",
        )
    if len(mine) >= LONG_SUIT and (facts.trump is None or facts.seat is facts.bidder):
        return Note(
            f"with {some(len(mine), suit.singular)}, giving up a book now helps set up the rest",
            risk,
            f"starts setting up your {some(len(mine), suit.singular)}",
        )
    if card != top and len(facts.better_out(top)) == 1:
        boss = the(facts.better_out(top))
        return Note(
            f"{the(card)} may bring out {boss}, and then your {top.label} is a winner",
            f"it leads away from your {top.label} with {boss} still out",
            f"may bring out {boss} and set up your {top.label}",
        )
    if len(mine) == 1 and facts.trump is None:
        risk = f"{the(card)} is your only {suit.singular}, so it opens a suit that you can't stop"
    others = [each for each in facts.hand if each.suit not in (None, suit, facts.trump)]
    kept = min(others or [top], key=lambda each: len(facts.better_out(each)))
    if kept != card and len(facts.better_out(kept)) < min(
        len(facts.better_out(card)), NEAR_THE_TOP
    ):
        aim = f"saves your {kept.label} for later"
    else:
        aim = f"gives partner a chance to win a {suit.singular}"
        if not facts.may_hold(facts.partner, suit):
            aim = "gives up the lead cheaply"
    return Note(f"{the(card)} is no sure winner, but leading it {aim}", risk, aim)
