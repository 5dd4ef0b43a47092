"""A teacher's own hands as questions. The computer makes whatever moves lead up to the decision."""

from collections.abc import Iterable

from oversix.app.classroom.authoring.conditions import fitted
from oversix.app.classroom.authoring.games import SETTINGS, Form, has_a_choice, play_until
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import bridge
from oversix.engine.bridge.files import Board
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import GAMES, Deal
from oversix.engine.notation import assumed, read_hands, sized
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS, read_seat
from oversix.exercises import bridge as ask_bridge
from oversix.exercises.questions.decision import decide
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.search import deal_to_order

OTHER_PILES = {"kitty": "The kitty", **{str(seat): f"{seat.label}'s hand" for seat in SEATS}}
BOARD_ASKS = {
    **{f"call {seat}": f"{seat.label}'s first call" for seat in (YOU.after(n) for n in range(4))},
    "lead": "The opening lead",
    "declarer": "Declarer's first choice of card",
    "score": "The score",
}


def _item(deal: Deal, group: Class) -> Item:
    if not deal.actor or not has_a_choice(deal):
        raise BadInput("That leaves nothing to decide.")
    return fitted(Item.of(decide(deal)), group)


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
    notes = [*(assumed(texts[box], cards) for box, cards in piles.items()), doubt]
    return [_item(deal, group)], list(filter(None, dict.fromkeys(notes)))


def ordered(group: Class, game: str, form: Form, count: int, seed: Seed) -> list[Item]:
    found: list[Item] = []
    for attempt in range(count * 5):  # South may turn out to be dummy
        rules = group.rules_for(game)
        deal = deal_to_order(game, form.get("wishes", ""), f"{seed}/{attempt}", rules=rules)
        if form["ask"] != "call":
            deal = SETTINGS[game].onward(deal, form)
        if deal.actor:
            found.append(_item(deal, group))
        if len(found) == count:
            break
    return found


def _first_call(board: Board, seat: str, group: Class) -> Item:
    if not board.hands[read_seat(seat).place]:
        raise BadInput(f"The file gives no cards for {read_seat(seat).label}.")
    return _item(
        play_until(board.deal(board.index), lambda now: now.actor == seat, board.calls), group
    )


def _from_board(board: Board, ask: str, group: Class) -> Item:
    if ask.startswith("call"):
        return _first_call(board, ask[-1], group)
    if ask == "score":
        if not board.contract or board.score_ns is None:
            raise BadInput("The file gives no result to score.")
        contract, by, vulnerable = map(str, (board.contract, board.declarer, board.vulnerable))
        question = ask_bridge.Score(contract, board.tricks or 0, by=by, vulnerable=vulnerable)
        return fitted(Item.of(question), group)

    def there(now: bridge.Deal) -> bool:
        whose = ask == "lead" or now.actor is now.declarer
        return now.phase is Phase.PLAY and whose and has_a_choice(now)

    deal = play_until(board.deal(board.index), there, board.moves)
    if not deal.actor:
        raise BadInput("It is passed out.")
    if not board.hands[deal.actor.place]:
        raise BadInput(f"The file gives no cards for {deal.actor.label}.")
    return _item(deal, group)


def from_boards(group: Class, boards: Iterable[Board], ask: str) -> tuple[list[Item], list[str]]:
    """The questions, and why any board was left out."""
    found, left_out = [], []
    for board in boards:
        try:
            found.append(_from_board(board, ask, group))
        except (BadInput, IllegalMove) as why:
            left_out.append(f"{board.label} is left out. {why}")
    return found, left_out
