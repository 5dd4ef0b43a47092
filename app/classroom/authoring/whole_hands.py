"""Whole hands for a class to bid and play: typed in, dealt to order, or left to chance."""

from oversix.app.classroom.authoring import own_hands
from oversix.app.classroom.authoring.games import SETTINGS, Form, play_until
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.engine.dealing import Seed
from oversix.engine.games import GAMES, Deal
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS
from oversix.exercises.to_order.search import understood

TRIES = 10


def _by_chance(group: Class, game: str, number: int, seed: Seed) -> Deal:
    """The deal passes round, and one that nobody would bid is thrown in."""
    for attempt in range(TRIES):
        dealer, rules = SEATS[number % len(SEATS)], group.rules_for(game)
        deal = GAMES[game].deal(rules, dealer, f"{seed}/{number}/{attempt}")
        deal = SETTINGS[game].on_card(deal, group.system)
        if play_until(deal, lambda now: now.phase is not Phase.AUCTION).goal:
            break
    return deal


def dealt(
    group: Class, game: str, form: Form, count: int, seed: Seed
) -> tuple[list[Item], list[str]]:
    """With anything that the teacher should know about them."""
    asked = {"ask": "call", "hand": form.get("hand", ""), "wishes": form.get("wishes", "")}
    if asked["hand"].strip():
        firsts, notes = own_hands.typed(group, game, asked, seed)
    elif asked["wishes"].strip():
        firsts = own_hands.ordered(group, game, asked, count, seed)
        notes = [f"Dealt to this order: {understood(game, asked['wishes'])}"]
    else:
        deals = [_by_chance(group, game, number, seed) for number in range(count)]
        return [Item.of(WholeHand(deal)) for deal in deals], []
    return [Item.of(WholeHand(first.deal)) for first in firsts if first.deal], notes
