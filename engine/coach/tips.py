"""The four tips, as a word in a learner's ear during the play. Both games use them."""

from oversix.engine import bridge, whist
from oversix.engine.cards import Card
from oversix.engine.coach.bridge import beginner
from oversix.engine.coach.card_sense import GOOD_CARD, Turn
from oversix.engine.coach.whist import beginner as whist_beginner
from oversix.engine.games import View
from oversix.engine.position import Phase
from oversix.engine.words import counted


def _turn(view: View) -> tuple[Turn, str]:
    if isinstance(view, whist.View):
        return whist_beginner.turn_of(view), "book"
    return beginner.turn_of(view), "trick"


def idea(view: View) -> str:
    """What to think about now, without saying which card."""
    if view.play is None:
        return _whist_idea(view) if isinstance(view, whist.View) else _bridge_idea(view)
    turn, word = _turn(view)
    if view.play.trick.cards:
        if turn.partner_has_it:
            return f"Look at who is winning this {word} before you spend anything on it."
        if turn.winners:
            return f"Can you win this {word}? If so, what is the least that will do it?"
        return f"You can't win this {word}. Which card will you miss least?"
    if turn.declaring and turn.ranking.trumps(turn.hand) and turn.opponents_may_hold_trumps:
        return "The other side may still hold trumps. What could those do to your winners?"
    return "Which of your cards can no longer be beaten? Which suit could grow a winner?"


def _whist_idea(view: whist.View) -> str:
    if view.bid is None:
        count = "Find your best suit and direction, and add its trumps to your sure books."
        if any(view.standing):
            return f"{count} Then look at the score: what would a make or a set do to the game?"
        if view.auction.bidder is view.seat.partner:
            return f"{count} Is that clearly more than partner has promised?"
        return (
            f"{count} As dealer, how much do you need to say?"
            if view.seat is view.dealer
            else count
        )
    if view.bid.kind.direction is None:
        if view.phase is Phase.NAMING:
            return "Count your sure books going high, and then going low."
        return "Nothing can be cut. Which cards can never win, and which guard a good one?"
    if view.phase is Phase.NAMING:
        return "Compare the suits by length first. Top cards can win without being trump."
    return "Leave your trumps and aces alone. Which side suit could you be rid of altogether?"


def _bridge_idea(view: bridge.View) -> str:
    bidders = [seat for seat, _ in view.auction.bids]
    if not bidders:
        return (
            "Count 4 for an ace, 3 for a king, 2 for a queen and 1 for a jack. Then see your shape."
        )
    if view.seat in bidders:
        return "What have you shown already, and what has partner? Is game still possible?"
    if view.seat.partner in bidders:
        return "Add your points to what partner has promised. Do you have a fit in a major?"
    return "To come in you need a good suit of your own, or support for all the unbid ones."


def nudge(view: View, card: Card) -> str | None:
    """Why this card goes against a tip, if it plainly does."""
    turn, word = _turn(view)
    trick, ranking = turn.play.trick, turn.ranking
    if not trick.cards:
        # A Bridge declarer often has reason to wait, so only Bid Whist leads are questioned.
        return _lead(turn, card) if word == "book" and turn.declaring else None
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
