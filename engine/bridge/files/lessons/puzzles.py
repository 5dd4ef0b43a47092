"""A lesson board as the questions that its pages ask."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from oversix.engine.bridge.deal import Deal
from oversix.engine.bridge.files.board import Board
from oversix.engine.bridge.files.commentary import Page, cards_shown, pages, readable
from oversix.engine.bridge.files.lessons import hold_up, wording
from oversix.engine.bridge.files.lessons.story import holder, retold
from oversix.engine.cards import Card, Hand
from oversix.engine.seats import SEATS, Seat

LOW = "23456789"
LONGEST_REPEAT = 160  # characters of the last answer's commentary that lead in to the next call


@dataclass(frozen=True)
class Puzzle:
    """With no `options`, the answer is the next move of the deal."""

    deal: Deal
    answers: tuple[str, ...]  # the author's own first
    options: tuple[str, ...] = ()
    asks: str = ""  # where it is not simply the next move
    seat: Seat = Seat.SOUTH  # the pupil's
    before: str = ""  # the author's words that lead up to it
    after: str = ""
    shown: tuple[Seat, ...] = ()  # the hands that the author turns up afterwards


def pupils_seat(board: Board, pages: Sequence[Page]) -> Seat:
    """As the text says, or the one hand that it shows first, apart from dummy's; or else South."""
    if said := re.search(r"\bYou are (North|East|South|West)\b", pages[0].text):
        return Seat(said[1][0])
    seats = pages[0].seats
    own = [seat for seat in seats if len(seats) == 1 or seat.partner is not board.declarer]
    return own[0] if len(own) == 1 else Seat.SOUTH


def _joined(texts: Sequence[str]) -> str:
    return "\n\n".join(filter(None, texts))


def _without_title(commentary: str) -> str:
    return re.sub(r"\A[^\n\[.?!]{1,60}\n\n(?=\[)", "", commentary)


def lesson_pages(board: Board) -> list[Page]:
    found = pages(_without_title(board.commentary))
    return [page._replace(text=wording.tidied(page.text)) for page in found]


def notes(board: Board) -> str:
    """All that the author says, to be read once the answer is in."""
    paged = _joined([page.text for page in lesson_pages(board)])
    return paged or wording.tidied(readable(board.commentary))


def lead_named(board: Board, deal: Deal) -> tuple[str, ...]:
    """The opening lead, if it is due and a lesson's commentary names it."""
    if not deal.play or deal.play.cards or len(board.cards) > 1:  # then it is a table's record
        return ()
    named = {card for seat, card in cards_shown(board.commentary) if seat is deal.turn}
    return tuple(named) if len(named) == 1 and named <= set(deal.legal_moves()) else ()


class _Reader:
    """Goes through the pages, keeping the deal as far on as they have brought it."""

    def __init__(self, board: Board, start: Deal, bid: Deal) -> None:
        self.board, self.start, self.pages = board, start, lesson_pages(board)
        self.seat = pupils_seat(board, self.pages) if self.pages else Seat.SOUTH
        self.bid, self.calls_made = bid, 0
        self.played: Deal | None = bid  # None once the story has left the cards behind
        self.since = 0  # the page after the last question

    def _call(self, page: Page, text: str, reply: str) -> Puzzle | None:
        calls = () if self.board.auction_supplied else self.board.calls
        seat = page.seats[0] if len(page.seats) == 1 else self.seat
        turns = [n for n in range(self.calls_made, len(calls)) if calls[n] == page.call]
        turns = [n for n in turns if self.start.dealer.after(n) is seat] or turns
        if not (turns and page.call):
            return None
        # Of several passes, it is the one that follows the bids that the page tells of.
        told = max((calls.index(b) for b in wording.bids_in(text) if b in calls), default=-1)
        turn = next((n for n in turns if n > told), turns[0])
        deal, self.calls_made = self.start.after(calls[:turn]), turn + 1
        legal = deal.legal_moves()
        also = [*(call for call in page.also if call in legal), *wording.as_good(reply, legal)]
        return Puzzle(deal, (page.call, *also))

    def _position(self, at: int, text: str, seats: Sequence[Seat]) -> Deal | None:
        if not (self.played and self.played.play) or wording.skips_tricks(text):
            return None
        told = wording.cards_played(text)
        placed = [card for page in self.pages[self.since : at + 1] for card in page.placed]
        if told or placed or self.played.turn not in seats:
            told = [*self.board.cards[:1], *told]
        return retold(self.played, told, placed, lambda now: now.turn in seats)

    def _low_cards(self, deal: Deal | None, reply: str) -> list[Card]:
        low, suit = wording.low_card_advised(reply)
        if not (low and deal and deal.play and deal.turn):
            return []
        trick = deal.play.trick
        held = deal.play.ranking.holding(deal.hand(deal.turn), suit or trick.suit_led)[::-1]
        cards = [card for card in held if card in deal.legal_moves()]
        losing = [c for c in cards if len(trick.cards) < 2 or trick.after(c).best != c]
        return [card for card in losing if card.rank in LOW] or cards[:1]

    def _card(self, at: int, text: str, reply: str) -> Puzzle | None:
        page, bid = self.pages[at], self.bid
        if not (bid.play and bid.contract and (page.cards or wording.asks(page.text))):
            return None
        seats = [self.seat, *([self.seat.partner] if self.seat is bid.declarer else [])]
        held = [card for seat in seats for card in bid.dealt[seat.place]]
        cards = list(page.cards) or wording.cards_advised(reply, held)
        deal = self._position(at, text, [holder(bid, cards[0])] if cards else seats)
        if not (cards := cards or self._low_cards(deal, reply)):
            return None
        if deal and cards[0] in (legal := deal.legal_moves()):
            self.played = deal.apply(cards[0])
            also = wording.as_good(reply, legal, bid.contract.bid.trump)
            return Puzzle(deal, tuple(card for card in (*cards, *also) if card in legal))
        gone = {*wording.cards_played(text), *page.placed} - set(cards)
        self.played, left = None, bid.hand(holder(bid, cards[0])).without(gone)
        answers = tuple(card.label for card in cards if card in left)
        options = tuple(card.label for card in Hand.in_pack_order(left))
        return Puzzle(bid, answers, options, "Which card do you play?")

    def _puzzle(self, at: int, text: str, reply: str) -> Puzzle | None:
        page = self.pages[at]
        if page.call:
            return self._call(page, text, reply)
        if card := self._card(at, text, reply):
            return card
        if "plan" in page.text.lower() and (count := wording.count_given(reply)):
            asks = f"Make your plan. First, how many {count[0]} do you count, as things stand?"
            return Puzzle(self.bid, (count[1],), tuple(map(str, range(14))), asks)
        if (said := wording.yes_or_no(reply)) and page.text.endswith("?"):
            return Puzzle(self.bid, (said,), ("Yes", "No"), wording.last_question(page.text))
        return None

    def read(self) -> list[Puzzle]:
        texts, found = [page.text for page in self.pages], []
        for at in range(len(texts) - 1):
            text = _joined(texts[self.since : at + 1])
            if puzzle := self._puzzle(at, text, texts[at + 1]):
                found.append((self.since, at, puzzle))
                self.since = at + 1
        return self._with_hold_up([self._worded(*each, last=each is found[-1]) for each in found])

    def _with_hold_up(self, found: list[Puzzle]) -> list[Puzzle]:
        """A plan's first decision is asked as a card, after its count and before it is read."""
        lead = self.board.cards[:1] or lead_named(self.board, self.bid)
        if not (lead and self.seat is self.bid.declarer and all(each.options for each in found)):
            return found
        story, plan = self.pages[0].text, _joined([page.text for page in self.pages[1:]])
        if not (choice := hold_up.decision(self.bid, Card(lead[0]), story, plan)):
            return found
        story = wording.without_plan(story)
        count = [each for each in found[:1] if each.answers[0].isdecimal()]
        plan = plan.removeprefix(wording.count_line(plan) if count else "").strip()
        card = Puzzle(choice[0], (*choice[1],), seat=self.seat, before=story, after=plan)
        return [
            *(replace(each, after=wording.count_line(each.after), shown=()) for each in count),
            replace(card, shown=self._shown(self.pages[-1].seats)),
        ]

    def _shown(self, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat in seats and self.board.hands[seat.place])

    def _worded(self, first: int, at: int, puzzle: Puzzle, *, last: bool) -> Puzzle:
        texts = [page.text for page in self.pages]
        # Pages between asking and taking the answer talk of wrong answers, so they come after.
        asked = next((n for n in range(first, at) if not first and wording.asks(texts[n])), at)
        if puzzle.options or wording.cards_played(_joined(texts[asked + 1 : at + 1])):
            asked = at
        after = texts[asked + 1 :] if last else [wording.without_question(texts[at + 1])]
        before = wording.without_plan(_joined(texts[first : asked + 1]))
        if first and self.pages[at].call:  # it has just been read, and would push the pad down
            before = wording.ending(before, LONGEST_REPEAT)
        return replace(
            puzzle,
            answers=tuple(dict.fromkeys(puzzle.answers)),
            seat=self.seat,
            before=before,
            after=_joined(after),
            shown=self._shown(self.pages[-1].seats if last else ()),
        )


def puzzles(board: Board, start: Deal, bid: Deal) -> list[Puzzle]:
    """`start` is the board before any call, and `bid` the same when its auction is over."""
    return _Reader(board, start, bid).read()
