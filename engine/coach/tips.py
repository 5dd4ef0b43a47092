"""The four tips, as a word in a learner's ear during the play. Both games use them."""

from oversix.engine.cards import Card
from oversix.engine.coach.by_game import coaching
from oversix.engine.coach.card_sense import GOOD_CARD, Turn
from oversix.engine.games import View, game_of
from oversix.engine.words import counted


def idea(view: View) -> str:
    """What to think about now, without saying which card."""
    if view.play is None:
        return coaching(view).idea(view)
    turn, word = coaching(view).turn_of(view), game_of(view).trick
    may_wait = not coaching(view).PULLS_TRUMP_AT_ONCE
    if view.play.trick.cards:
        if may_wait and _could_hold_up(turn):
            return "Count your sure tricks first. Is this the best time to win one?"
        return _following(turn, word)
    if not (turn.declaring or turn.play.cards):
        return "Which suits were bid, and by whom? Choose the suit first, and then the card."
    trumps = turn.ranking.trumps(turn.hand)
    if turn.declaring and trumps and turn.opponents_may_hold_trumps:
        if may_wait:
            return "Count your sure tricks. Can you draw trumps now, or is there work to do first?"
        if len(trumps) <= 2 and not turn.is_master(trumps[0]):
            return "How many trumps are out, and who may have the best one?"
        return "The other side may still hold trumps. What could those do to your winners?"
    return "Which of your cards can no longer be beaten? Which suit could grow a winner?"


def _could_hold_up(turn: Turn) -> bool:
    """Declarer has one stopper in their suit at no trumps, and need not play it yet."""
    trick, winners = turn.play.trick, turn.winners
    theirs = turn.declaring and not turn.ranking.trump and trick.leader.side is not trick.turn.side
    return theirs and len(winners) == 1 < len(turn.legal) and turn.is_master(winners[0])


def _following(turn: Turn, word: str) -> str:
    trick = turn.play.trick
    if turn.partner_has_it:
        return f"Look at who is winning this {word} before you spend anything on it."
    if not turn.winners:
        return f"You can't win this {word}. Which card will you miss least?"
    # Winning cheaply is for the last hand, and for a cut: second plays low, and third high.
    if len(trick.cards) == 3 or turn.ranking.suit_of(turn.winners[0]) is not trick.suit_led:
        return f"Can you win this {word}? If so, what is the least that will do it?"
    if len(trick.cards) == 1:
        return f"Partner plays last to this {word}. What would a good card of yours gain now?"
    return f"You are your side's last chance in this {word}. What might the next player hold?"


def nudge(view: View, card: Card) -> str | None:
    """Why this card goes against a tip, if it plainly does."""
    turn, word = coaching(view).turn_of(view), game_of(view).trick
    trick, ranking = turn.play.trick, turn.ranking
    if not trick.cards:
        return _lead(turn, card) if coaching(view).PULLS_TRUMP_AT_ONCE and turn.declaring else None
    last = len(trick.cards) == 3
    may_be_cut = not last and trick.suit_led in turn.play.voids(trick.turn.left)
    if turn.partner_has_it and not may_be_cut:
        weakest = turn.weakest
        spent = (
            ranking.is_trump(card) > ranking.is_trump(weakest)
            or turn.is_master(card) > turn.is_master(weakest)
            or ranking.strength(card) >= max(GOOD_CARD, ranking.strength(weakest) + 3)
        )
        if spent:
            return (
                f"Your side's {trick.best.label} was already winning that {word}, so the "
                f"{card.label} was spent for nothing. The {weakest.label} would have done."
            )
    elif last and turn.winners and card not in turn.winners:
        return f"You were last to play, and the {turn.winners[0].label} would have won that {word}."
    return None


def _lead(turn: Turn, card: Card) -> str | None:
    ranking = turn.ranking
    trumps, out = ranking.trumps(turn.hand), len(ranking.trumps(turn.against))
    if not trumps:
        return None
    if turn.opponents_may_hold_trumps:
        if turn.is_master(trumps[0]) and not ranking.is_trump(card) and turn.is_master(card):
            return (
                f"With {counted(out, 'trump')} still out, the {card.label} could be cut. "
                f"Pull trump first, starting with the {trumps[0].label}."
            )
    elif ranking.is_trump(card) and out and len(trumps) < len(turn.hand):
        return "Both opponents are out of trumps, so a trump lead can only pull partner's."
    return None
