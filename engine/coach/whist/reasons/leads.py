"""What a lead does, and how two leads differ."""

from oversix.engine.cards import Card, Suit
from oversix.engine.coach.odds import RARE, odds
from oversix.engine.coach.whist.facts import Facts
from oversix.engine.coach.whist.reasons.phrases import NOTICEABLE, Contrast, some, the
from oversix.engine.coach.whist.simulation.lines import Line
from oversix.engine.seats import Seat
from oversix.engine.whist.counting import LONG_SUIT

EVEN = 0.5
NAMED = 2  # more better cards than this are not worth naming


def _trumps_out(facts: Facts) -> str:
    return f"{some(len(facts.out(facts.trump)), 'trump')} still out"


def _cutter(facts: Facts, line: Line) -> Seat | None:
    """An opponent who has shown out of the suit, and is likely enough to cut it."""
    suit = facts.ranking.suit_of(line.card)
    known = (seat for seat in facts.opponents if suit in facts.play.voids(seat))
    cutters = [seat for seat in known if facts.may_cut(seat, suit)]
    return cutters[0] if cutters and line.cut_now >= NOTICEABLE else None


def _empties(facts: Facts, card: Card) -> bool:
    """It is the last of a side suit, and there is a trump to cut with."""
    return bool(facts.trumps) and card not in facts.trumps and len(facts.mine(card.suit)) == 1


def deed(facts: Facts, line: Line) -> str:
    suit = facts.ranking.suit_of(line.card)
    if suit is None:
        return "gives up the lead without opening a suit"
    if suit is facts.trump:
        return _trump_deed(facts, line, suit)
    if line.cut_now >= EVEN:
        cutter = _cutter(facts, line)
        who, chance = cutter.label if cutter else "them", line.wins[line.card]
        if chance >= NOTICEABLE:
            return f"wins {odds(chance)}, and otherwise costs {who} a trump"
        return f"makes {who} spend a trump to win it"
    return _winner_deed(facts, line, suit) if facts.is_boss(line.card) else _loser_deed(facts, line)


def _trump_deed(facts: Facts, line: Line, suit: Suit) -> str:
    card, better = line.card, facts.better_out(line.card)
    if not facts.opponents_may_hold(suit):
        return "makes the opponents throw a card while you keep your side suits"
    if not facts.declaring:
        return "wins and takes out their trumps" if not better else "opens no side suit for them"
    if not better:
        return "pulls trump without giving up the lead"
    if facts.bidder is facts.partner:
        returned = facts.opened(facts.partner) is suit
        return "returns partner's trump lead" if returned else "helps partner pull trump"
    top = facts.mine(suit)[0]
    if card not in facts.peers(top):
        return f"pulls a round of trump cheaply, saving {the(top)}"
    return (
        f"pulls trump and can lose only to {the(better)}"
        if len(better) <= NAMED
        else ("pulls a round of trump")
    )


def _winner_deed(facts: Facts, line: Line, suit: Suit) -> str:
    mine = facts.mine(suit)
    if line.cut_now >= RARE:
        return f"is the best {suit.singular} left and gets through {odds(1 - line.cut_now)}"
    if len(mine) >= LONG_SUIT:
        return f"wins and starts on your long {suit.plural}"
    return f"cashes a winning {suit.singular} and keeps the lead"


def _loser_deed(facts: Facts, line: Line) -> str:
    card, suit, better = line.card, line.card.suit, facts.better_out(line.card)
    assert suit
    mine = facts.mine(suit)
    if line.partner_cuts_now >= 2 * NOTICEABLE:
        return f"gives partner a cut {odds(line.partner_cuts_now)}"
    returned = facts.opened(facts.partner) is suit and facts.may_hold(facts.partner, suit)
    if returned and not facts.trump:
        return f"returns partner's {suit.plural}"
    if not facts.opponents_may_hold(suit):
        return f"leads {suit.plural}, which neither opponent holds"
    if card in facts.peers(mine[0]) and len(facts.peers(card)) > 1 and len(better) <= NAMED:
        return f"works to drive out {the(better)}"
    if _empties(facts, card):
        return f"empties your {suit.plural} for a cut"
    if len(mine) >= LONG_SUIT:
        return f"starts setting up your {some(len(mine), suit.singular)}"
    if line.holds - line.wins[card] >= EVEN:
        return f"puts partner on lead {odds(line.holds - line.wins[card])}"
    if line.wins[card] >= EVEN:
        return f"wins this book {odds(line.wins[card])}"
    if card not in facts.peers(mine[0]) and len(facts.better_out(mine[0])) <= NAMED:
        return f"plays a round of {suit.plural} and saves {the(mine[0])}"
    return f"gives up the lead in {suit.plural}, where you have little to lose"


def contrast(facts: Facts, better: Line, worse: Line) -> Contrast:
    suit = facts.ranking.suit_of(worse.card)
    if suit is None:
        lets = "can't win in No Trump, and lets the next player choose the suit"
        return Contrast(deed(facts, better), lets, whole=True)
    if suit is facts.ranking.suit_of(better.card):
        return _high_or_low(facts, better, worse)
    against = _trump_drawback if suit is facts.trump else _side_drawback
    if stale := _goes_stale(facts, better, worse):
        loses = f"gives up the lead {odds(1 - worse.holds)}"
        drawback = loses if worse.holds < EVEN else against(facts, better, worse, suit)
        return Contrast(stale, drawback, whole=True)
    drawback, led = against(facts, better, worse, suit), better.card.suit
    if better.partner_cuts_now >= 2 * NOTICEABLE:
        return Contrast(deed(facts, better), drawback, whole=True)
    if _empties(facts, better.card) and not facts.is_boss(better.card) and led:
        if better.cuts - worse.cuts >= NOTICEABLE / 2:
            return Contrast(f"empties your {led.plural}, so you cut more often", drawback, True)
        if better.cut_now < EVEN:
            ours = f"leads {led.plural}, where your side takes this book {odds(better.holds)}"
            return Contrast(ours, drawback, whole=True)
    return Contrast(deed(facts, better), drawback)


def _goes_stale(facts: Facts, better: Line, worse: Line) -> str | None:
    """Said of a side winner that may never make unless it is led now."""
    card = better.card
    if facts.is_boss(card) and not facts.ranking.is_trump(card):
        lost = better.wins[card] - worse.wins[card]
        if lost >= NOTICEABLE and better.wins[card] > EVEN:
            return f"takes its book now; left till later, it fails {odds(1 - worse.wins[card])}"
    return None


def _high_or_low(facts: Facts, better: Line, worse: Line) -> Contrast:
    """Two cards of one suit."""
    card, rivals = worse.card, facts.better_out(worse.card)
    if facts.strength(better.card) > facts.strength(card):
        forced = facts.better_out(better.card)
        if better.holds - worse.holds < NOTICEABLE:
            if stale := _goes_stale(facts, better, worse):
                return Contrast(stale, f"leaves {the(better.card)} uncashed", whole=True)
            if 0 < len(forced) <= NAMED:
                cheap = f"lets them play low and keep {the(forced, 'or')}"
                return Contrast(f"works to drive out {the(forced)}", cheap)
            if worse.holds - worse.wins[card] >= 2 * NOTICEABLE:
                return Contrast("spares partner's good cards", "makes partner spend a good card")
            return Contrast("does more to drive out their best cards", "lets them play cheaply")
        drawback = f"lets them win this book {odds(1 - worse.holds)}"
        if facts.is_boss(better.card):
            return Contrast(deed(facts, better), drawback, whole=True)
        price = the(forced, "or") if len(forced) <= NAMED else "a better card"
        return Contrast(f"makes them spend {price} to beat it", drawback)
    merit = f"saves {the(card)}, which wins later {odds(better.wins[card])}"
    if worse.cut_now >= 2 * NOTICEABLE and better.wins[card] > worse.wins[card]:
        return Contrast(merit, f"is cut {odds(worse.cut_now)}", whole=True)
    if better.wins[card] - worse.wins[card] >= NOTICEABLE and rivals:
        rival = the(rivals, "or") if len(rivals) <= NAMED else "a better card"
        return Contrast(merit, f"falls to {rival} {odds(1 - worse.wins[card])}", whole=True)
    spent = "gives up control of the suit" if not rivals else "spends a good card too early"
    return Contrast(f"plays a round of the suit while you still hold {the(card)}", spent)


def _trump_drawback(facts: Facts, better: Line, worse: Line, suit: Suit) -> str:
    if not facts.opponents_may_hold(suit):
        if facts.may_hold(facts.partner, suit):
            return "can pull only partner's trumps, since the opponents have none"
        return "has nothing left to pull, and spends your way back in"
    if not facts.declaring and facts.may_hold(facts.bidder, suit):
        return f"helps {facts.bidder.label}, who wants trump pulled"
    yours, partners = better.cuts - worse.cuts, better.partner_cuts - worse.partner_cuts
    if max(yours, partners) >= NOTICEABLE:
        if yours >= partners:
            return "spends a trump that you could cut with"
        return "pulls a trump that partner could cut with"
    if facts.is_boss(worse.card):
        return "pulls a round, but would win just as well later"
    return f"loses the lead {odds(1 - worse.holds)}, and a trump with it"


def _side_drawback(facts: Facts, better: Line, worse: Line, suit: Suit) -> str:
    card, mine = worse.card, facts.mine(suit)
    pulling = facts.ranking.is_trump(better.card) and facts.opponents_may_hold(facts.trump)
    if cutter := _cutter(facts, worse):
        return f"is cut {odds(worse.cut_now)}, as {cutter.label} has no {suit.plural}"
    if worse.cut_now >= NOTICEABLE / 2 and facts.is_boss(card):
        return f"is cut {odds(worse.cut_now)}, with {_trumps_out(facts)}"
    if pulling and facts.declaring:
        if facts.is_boss(card):
            return f"can wait, and leaves {_trumps_out(facts)}"
        if better.holds - worse.holds >= 2 * NOTICEABLE:
            return f"loses the lead {odds(1 - worse.holds)}, with {_trumps_out(facts)}"
        return f"starts on {suit.plural} too soon, with {_trumps_out(facts)}"
    if facts.is_boss(card):
        if len(facts.peers(card)) == 1 and facts.opponents_may_hold(suit):
            return f"wins now, but spends your only sure stopper in {suit.plural}"
        return "wins now, but it could wait, and spends a way back in"
    return _loser_drawback(facts, better, worse, suit, mine[0])


def _books(facts: Facts, line: Line, suit: Suit) -> float:
    return sum(line.wins[card] for card in facts.mine(suit)) + line.partner_wins[suit]


def _loser_drawback(facts: Facts, better: Line, worse: Line, suit: Suit, top: Card) -> str:
    card, rivals = worse.card, facts.better_out(top)
    if not facts.trump and suit in facts.play.voids(facts.partner):
        return f"can't reach partner, who has no {suit.plural}"
    for seat in () if facts.trump else facts.opponents:
        if facts.opened(seat) is suit and facts.may_hold(seat, suit):
            return f"plays into {seat.label}'s {suit.plural}"
    if 0 < len(rivals) <= NAMED and better.wins[top] - worse.wins[top] >= NOTICEABLE:
        if card in facts.peers(top):
            return f"wins more often if somebody else leads {suit.plural}"
        return f"leads away from your {top.label}, which then wins less often"
    if better.holds - worse.holds < 1.5 * NOTICEABLE:
        if _books(facts, better, suit) - _books(facts, worse, suit) >= NOTICEABLE / 2:
            return f"opens {suit.plural}, where your side does better if they lead"
        if better.cut_now - worse.cut_now >= 2 * NOTICEABLE:
            return "is less likely to cost them a trump"
        if worse.holds < EVEN and not facts.ranking.is_trump(better.card) and better.card.suit:
            return f"gives up the lead with nothing done about {better.card.suit.plural}"
    if worse.holds < 1 - NOTICEABLE:
        held = "" if rivals else f", though you hold {the(top)}"
        return f"gives them this book {odds(1 - worse.holds)}{held}"
    if worse.partner_cuts_now >= EVEN:
        return "makes partner spend a trump"
    if worse.wins[card] < EVEN:
        return f"makes partner spend a good {suit.singular} now"
    return "should win, but it could wait"
