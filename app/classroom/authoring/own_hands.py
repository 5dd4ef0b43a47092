"""A teacher's own hands as questions. The computer makes whatever moves lead up to the decision."""

from collections.abc import Callable
from typing import Any

from oversix.app.classroom.authoring.conditions import fitted
from oversix.app.classroom.authoring.games import SETTINGS, Form, has_a_choice
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES, Deal
from oversix.engine.notation import assumed, read_hands, sized
from oversix.engine.seats import SEATS
from oversix.exercises.questions.decision import decide
from oversix.exercises.questions.question import Question
from oversix.exercises.to_order.search import deal_to_order

OTHER_PILES = {"kitty": "The kitty", **{str(seat): f"{seat.label}'s hand" for seat in SEATS}}


def _item(deal: Deal, group: Class, ask: Callable[[Any], Question] = decide) -> Item:
    if not deal.actor or not has_a_choice(deal):
        raise BadInput("That leaves nothing to decide.")
    return fitted(Item.of(ask(deal)), group)


def typed(group: Class, game: str, form: Form, seed: Seed) -> tuple[list[Item], list[str]]:
    """The question, and whatever was assumed in reading the form.

    The pupil sits South, and the seed deals whatever cards are not given.
    """
    if not form.get("hand", "").strip():
        raise BadInput("Type South's cards first, or tap them in.")
    playing, calling = GAMES[game], form["ask"] == "call"
    boxes = {"hand": "That hand"} | ({} if calling else OTHER_PILES)
    texts = {box: form[box] for box in boxes if form.get(box, "").strip()}
    read = read_hands({boxes[box]: text for box, text in texts.items()}, playing.small)
    piles = dict(zip(texts, read.values(), strict=True))
    hand = sized(piles["hand"], playing.hand_size, boxes["hand"])
    calls, doubt = playing.read_calls.before_you(form.get("calls", "") if calling else "")
    exact = {**form, **{box: str(cards) for box, cards in piles.items()}, "calls": " ".join(calls)}
    deal = SETTINGS[game].typed(hand, exact, group.rules_for(game), seed)
    deal = SETTINGS[game].on_card(deal, group.system)
    notes = [*(assumed(texts[box], cards) for box, cards in piles.items()), doubt]
    return [_item(deal, group, SETTINGS[game].ask_typed)], list(filter(None, dict.fromkeys(notes)))


def ordered(group: Class, game: str, form: Form, count: int, seed: Seed) -> list[Item]:
    found: list[Item] = []
    for attempt in range(count * 5):  # South may turn out to be dummy
        rules = group.rules_for(game)
        deal = deal_to_order(game, form.get("wishes", ""), f"{seed}/{attempt}", rules=rules)
        deal = SETTINGS[game].on_card(deal, group.system)
        if form["ask"] != "call":
            deal = SETTINGS[game].onward(deal, form)
        if deal.actor:
            found.append(_item(deal, group))
        if len(found) == count:
            break
    return found
