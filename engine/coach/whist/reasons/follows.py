"""What a card does when somebody else has led, and how two such cards differ."""

from oversix.engine.cards import Card
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.phrases import NOTICEABLE, Contrast, the
from oversix.engine.coach.whist.simulation.lines import Line
from oversix.engine.words import sentence

LIKELY = 0.75


def _ahead(facts: Facts) -> str:
    """The card that is winning so far."""
    winner = facts.trick.winner
    return f"{'partner' if winner is facts.partner else winner.label}'s {facts.trick.best.label}"


def _tops(facts: Facts, card: Card) -> str:
    """What a card that takes the lead does to the one that had it."""
    if facts.ranking.suit_of(card) is not facts.ranking.suit_of(facts.trick.best):
        return f"cuts {_ahead(facts)}"
    return f"{'overtakes' if facts.trick.winner is facts.partner else 'beats'} {_ahead(facts)}"


def _takes(line: Line) -> str:
    chance = line.wins[line.card]
    if chance > 1 - RARE:
        return "wins the book" if chance == 1 else "should win the book"
    return "will hardly ever hold" if chance < RARE else f"wins the book {odds(chance)}"


def deed(facts: Facts, line: Line) -> str:
    card, suit = line.card, facts.ranking.suit_of(line.card)
    if suit is None:
        return "can never win in No Trump, so it costs nothing"
    if facts.takes_lead(card):
        return f"{_tops(facts, card)} and {_takes(line)}"
    if suit is facts.trump and suit is not facts.trick.suit_led:
        return f"can't beat {_ahead(facts)}, but lets you keep your other cards"
    if suit is not facts.trick.suit_led:
        return _discard(facts, card)
    if facts.trick.winner is facts.partner:
        return f"leaves the book to {_ahead(facts)}"
    if any(map(facts.takes_lead, facts.legal)):
        return f"lets {_ahead(facts)} go and saves your {facts.mine(suit)[0].label}"
    return f"goes under {_ahead(facts)}, which you can't beat"


def _discard(facts: Facts, card: Card) -> str:
    assert card.suit
    mine = facts.mine(card.suit)
    if len(mine) == 1:
        cutting = ", so that you can cut them" if facts.trumps else ""
        return f"empties your {card.suit.plural}{cutting}"
    rest = mine.without([card])
    if card != mine[0] and facts.is_boss(mine[0]):
        return f"still leaves you the best {card.suit.singular}, {the(mine[0])}"
    if card != mine[0] and 0 < len(facts.better_out(mine[0])) < min(len(rest), 3):
        return f"still leaves your {mine[0].label} guarded"
    if len(facts.better_out(card)) > 2 * len(mine):
        return f"is a {card.suit.singular} with little hope of a book"
    return f"leaves you {the(rest)}"


def either(facts: Facts, one: Line, other: Line) -> str | None:
    """Why it hardly matters which of two cards is played, when this book goes the same way."""
    cards = one.card, other.card
    this, that = map(the, cards)
    both_win = all(map(facts.takes_lead, cards)) and other.wins[other.card] > 1 - RARE
    if both_win and facts.strength(one.card) > facts.strength(other.card):
        return f"{sentence(this)} is more than it takes, as {that} wins too, but it costs little."
    if any(map(facts.takes_lead, cards)):
        return None
    later = other.wins[one.card], one.wins[other.card]
    neither = f"Neither {this} nor {that} can beat {_ahead(facts)}"
    if facts.trick.winner is facts.partner:
        neither = f"{sentence(this)} leaves {_ahead(facts)} ahead, and so does {that}"
    if max(later) < NOTICEABLE:
        return f"{neither}. Neither is likely to win later, so either can go."
    if abs(later[0] - later[1]) < NOTICEABLE:
        return f"{neither}. Whichever you keep is about as likely to win later."
    # Within a suit, the play-outs' choice among equals can make the weaker card look the winner.
    one_suit = len(set(map(facts.ranking.suit_of, cards))) == 1
    if facts.strength(one.card) < facts.strength(other.card) if one_suit else later[0] < later[1]:
        return f"{neither}. {sentence(that)} is the one more likely to win later, so keep it."
    return (
        f"{neither}. {sentence(that)} is the natural card to part with, but here it gains little."
    )


def contrast(facts: Facts, better: Line, worse: Line) -> Contrast:
    if facts.takes_lead(better.card) and better.holds - worse.holds >= NOTICEABLE:
        return _fighting(facts, better, worse)
    if facts.takes_lead(worse.card):
        return _spending(facts, better, worse)
    if facts.takes_lead(better.card):
        return _taking_over(facts, better, worse)
    if facts.ranking.suit_of(better.card) is facts.ranking.suit_of(worse.card):
        return _same_suit(facts, better, worse)
    return _throwing(facts, better, worse)


def _fighting(facts: Facts, better: Line, worse: Line) -> Contrast:
    """The better card wins this book more often."""
    merit = f"{_tops(facts, better.card)}, and you get the book {odds(better.holds)}"
    if better.wins[better.card] > 1 - RARE:
        merit = deed(facts, better)
    rarely = "hardly ever" if worse.holds < RARE else f"only {odds(worse.holds)}"
    if facts.takes_lead(worse.card):
        merit = f"is harder to beat, and {_loses(better)}"
        drawback = f"loses this book {odds(1 - worse.holds)}"
    elif facts.trick.winner is facts.partner:
        drawback = f"trusts {_ahead(facts)}, which holds {rarely}"
    elif worse.holds < RARE:
        drawback = f"gives up the book to {_ahead(facts)}"
    else:
        drawback = f"leaves the book to partner, who wins it {rarely}"
    return Contrast(merit, drawback, whole=True)


def _loses(line: Line) -> str:
    return "hardly ever loses" if line.holds > 1 - RARE else f"loses {odds(1 - line.holds)}"


def _keeps(better: Line, card: Card, needed: float = 0.0) -> tuple[str, bool]:
    """What a saved card is good for, and whether that is enough to explain saving it."""
    later = better.wins[card]
    if later >= max(needed, 0) + RARE:
        return f"saves {the(card)}, which wins a later book {odds(later)}", True
    return f"saves {the(card)}", False


def _spending(facts: Facts, better: Line, worse: Line) -> Contrast:
    """The poorer card takes the lead, at too high a price."""
    card, extra = worse.card, worse.holds - better.holds
    merit, whole = _keeps(better, card, extra)
    if facts.takes_lead(better.card) and facts.strength(better.card) > facts.strength(card):
        if facts.is_boss(better.card) and (later := worse.wins[better.card]) < 1 - NOTICEABLE:
            stale = f"leaves {the(better.card)} for later, when it fails {odds(1 - later)}"
            return Contrast("takes its book while it can", stale, whole=True)
        return _out_of_the_way(better, worse)
    if better.wins[better.card] >= LIKELY:
        drawback = f"is more than it takes to beat {_ahead(facts)}{_nobody_behind(facts)}"
        if facts.trick.winner is facts.partner and facts.partner_has_it:
            drawback = f"is wasted, as {_ahead(facts)} was winning already"
    elif facts.trick.winner is facts.partner and better.holds - better.wins[better.card] >= LIKELY:
        anyway = "has won already" if len(facts.trick.cards) == 3 else f"holds {odds(better.holds)}"
        drawback = f"{_tops(facts, card)}, which {anyway}"
    elif worse.wins[card] < LIKELY:
        drawback = f"{_tops(facts, card)}, but then loses {odds(1 - worse.wins[card])}"
    elif better.holds >= NOTICEABLE:
        drawback = f"takes a book that your side gets anyway {odds(better.holds)}"
    else:
        drawback = f"takes this book, but {_needed_for(facts, card)}"
    return Contrast(merit, drawback, whole)


def _nobody_behind(facts: Facts) -> str:
    left, led = facts.seat.left, facts.trick.suit_led
    if not led or len(facts.trick.cards) == 3 or led not in facts.play.voids(left):
        return ""
    return f", as {left.label} is out of {'trumps' if led is facts.trump else led.plural}"


def _needed_for(facts: Facts, card: Card) -> str:
    if facts.ranking.is_trump(card):
        left = len(facts.trumps) - 1
        return "weakens your trumps" if left else "is your last trump"
    assert card.suit
    return f"gives up your hold on {card.suit.plural} too soon"


def _taking_over(facts: Facts, better: Line, worse: Line) -> Contrast:
    """This book goes the same way after either card, so it is a matter of who wins it and how."""
    if better.holds < 1 - LIKELY:
        merit = f"makes {facts.seat.left.label} spend a better card"
        return Contrast(merit, "lets them have this book cheaply")
    if better.wins[better.card] < LIKELY:
        return Contrast(f"makes {facts.seat.left.label} pay more", "makes no fight for this book")
    merit = f"{_tops(facts, better.card)} so that you lead next"
    if facts.trick.winner is facts.partner:
        return Contrast(merit, "leaves partner on lead")
    return Contrast(merit, "leaves partner to spend a winner on this book")


def _out_of_the_way(better: Line, worse: Line) -> Contrast:
    stuck = f"leaves you {the(better.card)}, which can win the lead when you don't want it"
    return Contrast(f"keeps {the(worse.card)} to give up the lead with", stuck)


def _same_suit(facts: Facts, better: Line, worse: Line) -> Contrast:
    if facts.strength(better.card) > facts.strength(worse.card):
        return _out_of_the_way(better, worse)
    merit, whole = _keeps(better, worse.card)
    if facts.ranking.suit_of(worse.card) is not facts.trick.suit_led:
        return Contrast(merit, "throws away the better card of the two", whole)
    if facts.trick.winner is facts.partner:
        return Contrast(merit, f"is wasted under {_ahead(facts)}", whole)
    return Contrast(merit, f"can't beat {_ahead(facts)}, so it is spent for nothing", whole)


def _throwing(facts: Facts, better: Line, worse: Line) -> Contrast:
    """Cards of two suits, neither of which can win this book."""
    card, suit = worse.card, facts.ranking.suit_of(worse.card)
    merit = deed(facts, better)
    if suit is None:
        return Contrast(merit, "is a safe throw that you will need later")
    top, later, spared = facts.mine(suit)[0], better.wins[card], worse.wins[better.card]
    guarded = better.wins[top] - worse.wins[top]
    if facts.ranking.suit_of(better.card) and spared < later - NOTICEABLE / 2:
        wins = "hardly ever wins" if spared < RARE else "wins less often"
        merit = f"is easier to spare, as it {wins}"
    if suit is facts.trump:
        return Contrast(merit, f"can't beat {_ahead(facts)}, so it throws a trump away", True)
    if (
        card != top
        and 0 < len(facts.better_out(top)) <= 2
        and guarded >= max(later, NOTICEABLE / 3)
    ):
        falls = f"takes a guard from your {top.label}, which then falls more often"
        return Contrast(deed(facts, better), falls, whole=True)
    if later >= NOTICEABLE / 2 and later > spared:
        return Contrast(merit, f"is worth keeping: it wins a later book {odds(later)}", whole=True)
    if facts.is_wasteful(card):
        return Contrast(
            merit, f"is a better {suit.singular} than {the(facts.mine(suit)[-1])}, which you keep"
        )
    if facts.opened(facts.partner) is suit and len(facts.mine(suit)) == 1:
        return Contrast(merit, f"is your last way back to partner's {suit.plural}")
    if better.cuts - worse.cuts >= NOTICEABLE / 3 and better.card.suit:
        plural = better.card.suit.plural
        return Contrast(f"shortens your {plural}", f"leaves you following suit in {plural}")
    signals = not facts.has_discarded and facts.seat is not facts.bidder and not facts.is_boss(top)
    winner = facts.mine(better.card.suit)[0]
    if signals and winner != better.card and facts.is_boss(winner):
        asks = f"asks for the suit of your {winner.label}"
        return Contrast(asks, f"asks partner for {suit.plural}, as your first discard", whole=True)
    if len(facts.mine(suit)) == 1:
        return Contrast(merit, f"leaves you no {suit.singular} to lead or to follow with")
    return Contrast(merit, f"weakens your {facts.mine(suit).label}")
