"""Questions from the boards of a PBN or LIN file."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from oversix.app.classroom.authoring.conditions import fitted
from oversix.app.classroom.authoring.games import has_a_choice, on_card, play_until
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.app.classroom.whole_hands.question import WholeHand
from oversix.engine import bridge
from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.files import Board
from oversix.engine.bridge.files.lessons import puzzles as lesson
from oversix.engine.bridge.files.lessons.puzzles import Puzzle
from oversix.engine.bridge.methods import read_scoring
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.seats import Seat, read_seat
from oversix.engine.words import listed
from oversix.exercises.bridge.boards.questions import BoardChoice, BoardDecide, BoardScore
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question

ASKS = {
    "lesson": "The author's own questions",
    **{f"call {seat}": f"{seat.label}'s first call" for seat in (YOU.after(n) for n in range(4))},
    "lead": "The opening lead",
    "declarer": "Declarer's first choice of card",
    "score": "The score",
    "whole": "The whole hand, to bid and play",
    "play": "The whole play, in the file's contract",
}
LONGEST_BEFORE, LONGEST_AFTER = 1_500, 4_000  # characters of an author's text
READY = "I have my plan"


def deals_in(boards: Iterable[Board]) -> list[list[Board]]:
    """A file of results holds a deal once for each table. Those with an auction come first."""
    tables: dict[object, list[Board]] = {}
    for board in boards:
        same = board.hands if any(board.hands) else board.label
        taught = board.commentary if lesson.lesson_pages(board) else ""  # one deal, two lessons
        tables.setdefault((same, taught), []).append(board)
    return [sorted(each, key=lambda board: board.auction_supplied) for each in tables.values()]


def asks_for(boards: Sequence[Board]) -> dict[str, str]:
    """The likeliest first."""
    taught = any(lesson.lesson_pages(b) or (b.commentary and len(b.cards) < 2) for b in boards)
    return {ask: words for ask, words in ASKS.items() if taught or ask != "lesson"}


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest].rpartition(" ")[0] + "…"


class Dealt(NamedTuple):
    """A board with all four hands, at a class's table."""

    board: Board
    start: bridge.Deal

    @classmethod
    def of(cls, board: Board, group: Class) -> "Dealt":
        scoring = read_scoring(group.bridge_rules.scoring)
        return cls(board, replace(on_card(board.deal(seed=1), group.system), scoring=scoring))

    def needs(self, seat: Seat | None) -> Seat:
        if seat is None:
            raise BadInput("It is passed out.")
        if not self.board.hands[seat.place]:
            raise BadInput(f"The file gives no cards for {seat.label}.")
        return seat

    def source(self, deal: bridge.Deal) -> str:
        """Where the calls that led to this position come from."""
        board, calls = self.board, deal.auction.calls
        if board.auction_supplied and deal.auction.over:
            return "none"
        if calls != board.calls[: len(calls)]:
            return "computer"
        return "mended" if board.passes_supplied and calls else "file"

    def bid(self) -> bridge.Deal:
        """When the auction is over. With only a contract to go on, it has the one bid."""
        board, start = self.board, self.start
        if board.auction_supplied and board.declarer:
            # The coach would read something into any passes before it.
            calls = board.moves[: len(board.moves) - len(board.cards)]
            first = (board.declarer.place - start.dealer.place) % 4
            alone = Auction(board.declarer, system=start.system)
            return replace(start, auction=alone).after(calls[first:])
        return play_until(start, lambda now: now.auction.over, board.moves)

    def taught(self) -> list[Puzzle]:
        if not lesson.lesson_pages(self.board):
            return []
        return lesson.puzzles(self.board, self.start, self.bid())

    def question(self, puzzle: Puzzle, part: int = 1) -> Question:
        deal, board = puzzle.deal, self.board
        before, after = _cut(puzzle.before, LONGEST_BEFORE), _cut(puzzle.after, LONGEST_AFTER)
        words = {"before": before, "after": after, "shown": "".join(puzzle.shown)}
        words |= {"board": board.label, "calls": self.source(deal)}
        self.needs(puzzle.seat if puzzle.options else deal.actor)
        if puzzle.options:
            asked = puzzle.asks, puzzle.options, puzzle.answers
            return BoardChoice(deal, *asked, seat=puzzle.seat, part=part, **words)
        return BoardDecide(deal, answers=puzzle.answers, part=part, advice=None, **words)


def _position(dealt: Dealt, ask: str) -> bridge.Deal:
    board = dealt.board
    if ask.startswith("call"):
        seat = dealt.needs(read_seat(ask[-1]))
        return play_until(dealt.start, lambda now: now.actor is seat, board.calls)

    def there(now: bridge.Deal) -> bool:
        return (ask == "lead" or now.actor is now.declarer) and has_a_choice(now)

    bid = dealt.bid()
    return play_until(bid, there, board.cards or lesson.lead_named(board, bid))


def _decision(dealt: Dealt, ask: str) -> Question:
    """The author's question, if the author asks this one."""
    deal, board = _position(dealt, ask), dealt.board
    moves = [each for each in dealt.taught() if not each.options]
    declarers = [p for p in moves if ask == "declarer" and p.deal.play and p.seat is deal.actor]
    own = next((p for p in moves if p.deal == deal or p in declarers), None)
    plain = Puzzle(deal, lesson.lead_named(board, deal), after=lesson.notes(board))
    return dealt.question(own or plain)


def _authors(dealt: Dealt) -> Iterator[Question]:
    board, found = dealt.board, dealt.taught()
    yield from (dealt.question(puzzle, part) for part, puzzle in enumerate(found, 1))
    if found:
        return
    pages, bid = lesson.lesson_pages(board), dealt.bid()
    if not lesson.notes(board):
        raise BadInput("It has no commentary.")
    if not pages and lesson.lead_named(board, bid):
        yield _decision(dealt, "lead")
        return
    if any(page.call for page in pages):
        raise BadInput("The calls that it asks for are not in its auction.")
    seat = lesson.pupils_seat(board, pages) if pages else dealt.needs(bid.declarer)
    before, after = pages[0].text if pages else "", lesson.notes(board)
    asks, shown = "What is your plan?", tuple(s for s in Seat if board.hands[s.place])
    after = after.removeprefix(before).strip()
    yield dealt.question(Puzzle(bid, (READY,), (READY,), asks, seat, before, after, shown))


def _whole_hand(dealt: Dealt, ask: str) -> Question:
    """The pupil sits where the lesson puts them, and otherwise South or as declarer."""
    board, bid, taught = dealt.board, dealt.bid(), dealt.taught()
    pages = lesson.lesson_pages(board)
    seat = lesson.pupils_seat(board, pages) if pages else YOU if ask == "whole" else bid.declarer
    seat, start = dealt.needs(seat), dealt.start if ask == "whole" else bid
    if start.over:
        raise BadInput("It is passed out.")
    lines = [(*p.deal.moves, answer) for p in taught if not p.options for answer in p.answers]
    lead = board.cards[:1] or lesson.lead_named(board, bid)
    authored = pages or lesson.lead_named(board, bid)
    if (authored and dealt.source(bid) in ("file", "mended")) or start is bid:
        # A table's lead is copied for a pupil who declares, but is no answer for one who leads.
        lines.append((*bid.moves, *(lead if authored or bid.turn is not seat else ())))
    moves = [" ".join(line) for line in lines if line[: len(start.moves)] == start.moves]
    if start is not bid and dealt.source(bid) == "none":
        moves = []
    after, calls = _cut(lesson.notes(board), LONGEST_AFTER), dealt.source(start)
    return WholeHand(start, seat=seat, board=board.label, calls=calls, lines=moves, after=after)


def _score(board: Board) -> Question:
    if not board.contract or board.score_ns is None:
        raise BadInput("The file gives no result to score.")
    contract, by, vulnerable = map(str, (board.contract, board.declarer, board.vulnerable))
    return BoardScore(contract, board.tricks or 0, board=board.label, by=by, vulnerable=vulnerable)


def _questions(board: Board, ask: str, group: Class) -> list[Question]:
    if ask == "score":
        return [_score(board)]
    dealt = Dealt.of(board, group)
    if ask in ("whole", "play"):
        return [_whole_hand(dealt, ask)]
    return list(_authors(dealt)) if ask == "lesson" else [_decision(dealt, ask)]


def from_boards(
    group: Class, deals: Iterable[Sequence[Board]], ask: str, held: Iterable[Item] = ()
) -> tuple[list[Item], list[str]]:
    """The questions on each deal, and why any was left out. `held` are not asked again."""
    found: list[Item] = []
    left_out: dict[str, list[str]] = {}
    keys = {item.key for item in held}
    for tables in deals:
        why = ""
        for board in tables:
            try:
                asked = [fitted(Item.of(each), group) for each in _questions(board, ask, group)]
            except (BadInput, IllegalMove) as trouble:
                why = why or str(trouble)
                continue
            fresh = [item for item in asked if item.key not in keys]
            found, why = found + fresh, "" if fresh else "This assignment has it already."
            break
        if why:
            left_out.setdefault(why, []).append(tables[0].label.removeprefix("Board "))
    return found, [
        f"Boards {listed(numbers)} are left out. {why}"
        if len(numbers) > 1
        else f"Board {numbers[0]} is left out. {why}"
        for why, numbers in left_out.items()
    ]
