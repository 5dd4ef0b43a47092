"""A teacher's own hands as questions. The computer makes whatever moves lead up to the decision."""

from collections.abc import Callable, Iterable, Mapping

from oversix.app.classroom.authoring.conditions import fitted
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine import bridge, coach, whist
from oversix.engine.bridge.files import Board
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.games import BRIDGE, WHIST, Deal
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS, read_seat
from oversix.engine.whist.bids import PASS
from oversix.exercises import bridge as ask_bridge
from oversix.exercises import whist as ask_whist
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.search import deal_to_order

ASKS: dict[str, dict[str, str]] = {
    WHIST: {"call": "Bid", "name": "Trump", "bury": "Bury", "card": "Lead"},
    BRIDGE: {"call": "A call", "card": "A card"},
}
BOARD_ASKS = {
    **{f"call {seat}": f"{seat.label}'s first call" for seat in (YOU.after(n) for n in range(4))},
    "lead": "The opening lead",
    "declarer": "Declarer's first choice of card",
    "score": "The score",
}
WHIST_PHASES = {"name": Phase.NAMING, "bury": Phase.BURYING, "card": Phase.PLAY}
Form = Mapping[str, str]


def _play_until(deal: Deal, there: Callable[[Deal], object], script: Iterable[str] = ()) -> Deal:
    """By the moves of the script while it lasts, and then as a club player would."""
    moves, player = iter(script), coach.player("club", seed=1)
    while deal.actor and not there(deal):
        deal = deal.apply(next(moves, "") or player.choose(deal.view(deal.actor)))
    return deal


def _has_a_choice(deal: Deal) -> bool:
    return len(deal.legal_moves()) > 1


def _souths_card(deal: Deal) -> bool:
    return deal.phase is Phase.PLAY and deal.actor is YOU and _has_a_choice(deal)


def _item(deal: Deal, group: Class) -> Item:
    if not deal.actor or not _has_a_choice(deal):
        raise BadInput("That leaves nothing to decide.")
    question = ask_whist.Decide(deal) if isinstance(deal, whist.Deal) else ask_bridge.Decide(deal)
    return fitted(Item.of(question), group)


def _bought(deal: Deal, form: Form) -> Deal:
    """South, who speaks first, wins the bid and goes on as far as the question."""
    named = [form["named"]] if form.get("named") and form["ask"] != "name" else []
    won = deal.after((form["bid"], PASS, PASS, PASS, *named))
    return _play_until(won, lambda now: now.phase is WHIST_PHASES[form["ask"]])


def _typed_whist(group: Class, form: Form, seed: Seed) -> Deal:
    hand = read_hand(form["hand"], size=whist.rules.HAND_SIZE)
    if form["ask"] == "call":
        standing = int(form.get("we", 0)), int(form.get("they", 0))
        calls = form.get("calls", "")
        return ask_whist.to_bid(hand, calls, standing=standing, rules=group.rules, seed=seed)
    kitty = form.get("kitty", "").strip() or None
    deal = whist.deal(seed, hands={YOU: hand}, kitty=kitty, dealer=YOU.right, rules=group.rules)
    return _bought(deal, form)


def _typed_bridge(form: Form, seed: Seed) -> Deal:
    hand, vulnerable = read_hand(form["hand"], size=HAND_SIZE), form.get("vulnerable", "None")
    if form["ask"] == "call":
        deal = ask_bridge.to_call(hand, form.get("calls", ""), vulnerable=vulnerable, seed=seed)
        if deal.auction.over:
            raise BadInput("Those calls end the auction, so it is not South's turn.")
        return deal
    if not form.get("contract", "").strip():
        raise BadInput("Type the contract first, such as 4♠ or 3NT.")
    others = {str(seat): form[seat] for seat in SEATS if form.get(seat, "").strip()}
    start = ask_bridge.contract(
        form["contract"],
        others | {str(YOU): hand},
        by=form.get("by", YOU),
        played=form.get("played", ""),
        vulnerable=vulnerable,
        seed=seed,
    )
    return _play_until(start, _souths_card)


def typed(group: Class, game: str, form: Form, seed: Seed) -> Item:
    """The pupil sits South, and the seed deals whatever cards are not given."""
    if not form.get("hand", "").strip():
        raise BadInput("Type South's cards first, or tap them in.")
    deal = _typed_whist(group, form, seed) if game == WHIST else _typed_bridge(form, seed)
    return _item(deal, group)


def ordered(group: Class, game: str, form: Form, count: int, seed: Seed) -> list[Item]:
    found: list[Item] = []
    for attempt in range(count * 5):  # South may turn out to be dummy
        wishes, scoring = form.get("wishes", ""), str(group.scoring)
        deal = deal_to_order(game, wishes, f"{seed}/{attempt}", rules=group.rules, scoring=scoring)
        if form["ask"] != "call":
            deal = _bought(deal, form) if game == WHIST else _play_until(deal, _souths_card)
        if deal.actor:
            found.append(_item(deal, group))
        if len(found) == count:
            break
    return found


def _first_call(board: Board, seat: str, group: Class) -> Item:
    hands = {str(s): hand for s, hand in zip(SEATS, board.hands, strict=True) if hand}
    if seat not in hands:
        raise BadInput(f"The file gives no cards for {read_seat(seat).label}.")
    deal: Deal = bridge.deal(
        board.index, hands=hands, dealer=board.dealer or "N", vulnerable=board.vulnerable or "None"
    )
    return _item(_play_until(deal, lambda now: now.actor == seat, board.calls), group)


def _from_board(board: Board, ask: str, group: Class) -> Item:
    if ask.startswith("call"):
        return _first_call(board, ask[-1], group)
    if ask == "score":
        if not board.contract or board.score_ns is None:
            raise BadInput("The file gives no result to score.")
        contract, by, vulnerable = map(str, (board.contract, board.declarer, board.vulnerable))
        question = ask_bridge.Score(contract, board.tricks or 0, by=by, vulnerable=vulnerable)
        return fitted(Item.of(question), group)

    def there(now: Deal) -> bool:
        assert isinstance(now, bridge.Deal)
        whose = ask == "lead" or now.actor is now.declarer
        return now.phase is Phase.PLAY and whose and _has_a_choice(now)

    if not board.complete:
        raise BadInput("The file does not give all four hands.")
    deal = _play_until(board.deal(), there, board.moves)
    if not deal.actor:
        raise BadInput("It is passed out.")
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
