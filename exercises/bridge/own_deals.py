"""A teacher's own deals, from a PBN or LIN file: step through, replay, or be quizzed on them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge import files
from oversix.engine.bridge.calls import call_label
from oversix.engine.bridge.files import Board
from oversix.engine.bridge.files.commentary import Page, pages, readable
from oversix.engine.bridge.files.lessons.puzzles import pupils_seat
from oversix.engine.coach import jobs
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE
from oversix.engine.seats import SEAT_NAMES, SEATS, read_seat
from oversix.engine.words import counted, figure, listed, sentence, whole_number
from oversix.exercises.bridge.annotations import (
    LONGEST_SHOWN,
    calls_shown,
    lesson_table,
    lesson_text,
    note_on,
    noted_calls,
    notes_so_far,
    occasion,
    prose,
)
from oversix.exercises.bridge.boards.sharing import read_board, write_board
from oversix.exercises.bridge.meanings import meanings
from oversix.exercises.bridge.scoring import Score
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.questions.decision import goal_of
from oversix.exercises.session.rules_line import following_in_hands, friends_rules
from oversix.exercises.study.kept import TEN, Item, Round
from oversix.exercises.study.rounds import Rounds
from oversix.exercises.tools.tool import read_count
from oversix.widgets.controls import (
    aside,
    button,
    entry,
    felt,
    heading,
    more,
    pad,
    row,
    submit,
    switch,
    thinking,
    upload,
)
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import bar, layout, ring
from oversix.widgets.panel import Press
from oversix.widgets.stepper import Stepper

WARNINGS_SHOWN = 50


def result_of(board: Board) -> str:
    if board.passed_out:
        return "Passed out."
    if not (board.contract and board.declarer):
        return "The file gives no contract."
    tricks = "" if board.tricks is None else f", {counted(board.tricks, 'trick')}"
    points = board.score_ns
    score = (
        "" if points is None else f": {figure(points, signed=True)} for North–South at duplicate"
    )
    return f"{board.contract.label} by {board.declarer.label}{tricks}{score}."


def all_cards_up(deal: bridge.Deal, noted: Collection[int] = ()) -> h.Node:
    trick = deal.play.tricks[-1] if deal.play and deal.play.tricks else None
    won = {trick.best: "winner"} if trick and len(trick.cards) == 4 else None
    tally = deal.declarer and f"Declarer has {counted(deal.tricks(deal.declarer.side), 'trick')}"
    return felt(
        bar(sentence(deal.vulnerable.label), tally if trick else None),
        ring(trick, due=deal.turn, marks=won) if trick else record(deal.auction, marked=noted),
        layout({seat: deal.hand(seat) for seat in SEATS}, None),
    )


class OwnDeals(Rounds):
    """Opens a file of boards, to step through, play again or be quizzed on."""

    source, link_kind = "quiz", "board"
    keeps_link = True  # no file is kept, so a reload needs it

    def __init__(self) -> None:
        self._boards: tuple[Board, ...] = ()
        self._warnings: tuple[str, ...] = ()
        self._file = self._moves = self._page = Stepper()
        self._pages: list[Page] = []  # if the board is a lesson
        self._seed = 1
        self._friends: bridge.System | None = None  # their system, if the board came by a link
        self._dealt: bridge.Deal | None = None
        self._hand: HandInPlay | None = None
        super().__init__(BRIDGE, "quiz/own-deals")

    @property
    def _board(self) -> Board:
        if not self._boards:
            raise BadInput("Open a file first.")
        return self._boards[self._file.at]

    @property
    def _system(self) -> bridge.System:
        system: bridge.System = self.visit.my_rules(BRIDGE).bidding
        return self._friends or system

    @property
    def _withheld(self) -> bool:
        """Whether the lesson has a question still to come, which the whole board would answer."""
        return self._page.at < self._page.last

    @property
    def _headline(self) -> str:
        return "A lesson, a page at a time." if self._withheld else result_of(self._board)

    def _start(self) -> bridge.Deal:
        self._dealt = self._dealt or self._board.deal(self._seed)
        return replace(self._dealt, auction=replace(self._dealt.auction, system=self._system))

    def arrive(self) -> None:
        if not self.followed_link() and (kept := self.kept_round()) and not kept.over:
            self.begin(kept)

    def shared(self) -> dict[str, Any]:
        return write_board(self._board, self._system, self._seed)

    def follow(self, data: Mapping[str, Any]) -> None:
        board, system, seed = read_board(data)
        self.round = self._hand = None
        self._opened(files.Boards((board,)))
        self._friends, self._seed = system, seed

    def act_link(self, press: Press) -> None:
        self.followed_link()

    def mark_place(self) -> None:
        if self.round or not self._friends:
            super().mark_place()

    def act_upload(self, press: Press) -> None:
        files.check_size(press.file_size)
        self.later(lambda: jobs.apart(files.read, press.file), self._opened)

    def act_paste(self, press: Press) -> None:
        if not (text := press.fields.get("text", "")).strip():
            raise BadInput("Choose a file, or paste some text first.")
        self.later(lambda: jobs.apart(files.read, text), self._opened)

    def _opened(self, read: files.Boards) -> None:
        self._boards, self._warnings, self._friends = read.boards, read.warnings, None
        self._turn_to(Stepper(len(read.boards) - 1))
        self.say = f"{counted(len(read.boards), 'board')} read."

    def act_close(self, press: Press) -> None:
        self._boards, self._friends, self.press = (), None, Press()

    def _turn_to(self, place: Stepper) -> None:
        self._file, self._seed, self._dealt = place, 1, None
        board = self._board
        self._pages = pages(board.commentary)
        self._page = Stepper(max(len(self._pages) - 1, 0))
        bid_out = len(board.moves) - len(board.cards)
        self._moves = Stepper(len(board.moves), bid_out if self._pages else 0)

    def act_board(self, press: Press) -> None:
        place = self._file.go(press.value)
        if not press.value:
            typed = read_count(press.fields.get("board", ""), "boards")
            place = place.to(whole_number(typed, 1, len(self._boards), "The board") - 1)
        self._turn_to(place)
        self.say = f"{self._board.label}. {self._headline}"

    def act_step(self, press: Press) -> None:
        self._moves = self._moves.go(press.value)
        self.say = self._last_move(self._position())

    def act_page(self, press: Press) -> None:
        self._page = self._page.go(press.value)
        self.say = self._pages[self._page.at].text[:LONGEST_SHOWN] if self._pages else ""

    def act_redeal(self, press: Press) -> None:
        self._seed, self._dealt = self._seed + 1, None
        self.say = "Dealt again."

    def act_replay(self, press: Press) -> None:
        board, seat = self._board, read_seat(press.fields.get("seat", "S"))
        start = self._start()
        if press.value == "contract":
            start = start.after(board.moves[: len(board.moves) - len(board.cards)])
            seat = seat.partner if seat is start.dummy else seat
            if seat is not start.actor:  # the author's lesson may turn on the opening lead
                start = start.after(board.cards[:1])
        goal = goal_of(start.view(seat)) or f"Bid and play {board.label.lower()} as {seat.label}."
        self._hand = HandInPlay(self, start, goal, you=seat, level="club", count_trumps=True)
        self._hand.resume(shown=True)

    def parts(self) -> Sequence[object]:
        return [self._hand]

    def _scorable(self) -> list[Board]:
        return [board for board in self._boards if board.contract and board.score_ns is not None]

    def act_quiz(self, press: Press) -> None:
        scorable = self._scorable()
        questions = [
            Score(
                str(board.contract),
                board.tricks or 0,
                by=str(board.declarer),
                vulnerable=str(board.vulnerable),
                scoring="duplicate",
            )
            for board in Random().sample(scorable, min(TEN, len(scorable)))
        ]
        if questions:
            self.begin(Round({}, len(questions), items=list(map(Item.of, questions))))

    def act_back(self, press: Press) -> None:
        self.drop_work()
        self._hand = None
        if self.round:
            self.round = None
            self.keep()

    def act_save(self, press: Press) -> None:
        boards = self._boards
        self.later(
            lambda: jobs.apart(files.write_pbn, boards),
            lambda text: self.offer_file("boards.pbn", text),
        )

    def draw(self) -> h.Node:
        back = button("Back to the boards", "back")
        if self.round and self.round.over:
            return self.summary(back)
        if self.asking:
            asked = self.frame(self.draw_attempt(self.kicker(), self.next_button()))
            return [asked, h.div(".o6-foot")[back]]
        if self._hand:
            then = f"In the file: {result_of(self._board)}"
            return [self._hand.draw(then), self._beside_hand(self._hand), h.div(".o6-foot")[back]]
        line, mine = following_in_hands(BRIDGE), self.visit.my_rules(BRIDGE)
        if not self._boards:
            return [self.about_link, self._open(), self.greeted and line]
        line = friends_rules(BRIDGE, mine._replace(bidding=self._system)) or line
        share = self.sharing("board", "Your friend can step through it, or play it.")
        return [self.about_link, self._browse(), line, share]

    def _open(self) -> h.Node:
        return pad(
            heading("", "Open a PBN or LIN file, or paste one, or a hand-viewer link."),
            upload("A file", files.MOST_BYTES),
            h.label(".o6-field")[
                h.span["Or paste here"], h.textarea(name="text", rows=4, spellcheck="false")
            ],
            row(submit("Open what I pasted", "paste")),
            self.refusal(),
            thinking("Reading the boards…") if self.busy else None,
        )

    def _position(self) -> bridge.Deal:
        return self._start().after(self._board.moves[: self._moves.at])

    def _last_move(self, deal: bridge.Deal) -> str:
        noted = note_on(self._board, self._moves.at)
        if deal.play and deal.play.tricks:
            return f"Trick {len(deal.play.tricks)}: {deal.play.tricks[-1].label}. {noted}".strip()
        if self._board.auction_supplied:
            return "The file has no usable auction, so this one just reaches the contract."
        if not deal.auction.calls:
            return f"{deal.dealer.label} deals."
        if noted:  # the players' own meaning, which need not be ours
            seat, call = deal.auction.record[-1]
            return f"In the file: {seat.label}, {call_label(call)}: {noted}"
        whose = "your system" if deal.system.changes else "Standard American"
        return f"In {whose}: {meanings(deal.auction)[-1]}"

    def _browse(self) -> h.Node:
        board, count = self._board, len(self._boards)
        jump = h.div(".o6-fields", data_key=self._file.at)[
            entry(f"A place in the file, 1 to {count}", "board", number=True),
            row(submit("Go", "board")),
        ]
        warnings = [aside(warning) for warning in self._warnings[:WARNINGS_SHOWN]]
        if len(self._warnings) > WARNINGS_SHOWN:
            warnings.append(aside("The command “oversix boards FILE” lists the rest."))
        previous = self._file.button("Previous board", "board", "back")
        top = pad(
            heading(f"{board.label} · {self._file.at + 1} of {count}", self._headline, news=True),
            count > 1 and row(previous, self._file.button("Next board", "board", "on")),
            count > 2 and more("Jump to a board", jump),
            bool(warnings)
            and more(f"{counted(len(self._warnings), 'warning')}", h.div(".o6-fields")[warnings]),
            self.refusal(),
        )
        quiz = button("Quiz me on the scores", "quiz") if self._scorable() else None
        whole_file = row(quiz, button("Save as PBN", "save"), button("Open another", "close"))
        foot = pad(occasion(board), thinking("Writing the file…") if self.busy else whole_file)
        return [top, self._one_board(board), h.div(".o6-section")[foot]]

    def _one_board(self, board: Board) -> h.Node:
        try:
            deal = self._position()
        except BadInput as problem:
            known = {seat: hand for seat, hand in zip(SEATS, board.hands, strict=True) if hand}
            text = prose(readable(board.commentary))
            return [felt(layout(known, None)) if known else None, pad(h.p[str(problem)], text)]
        lesson: h.Node = None
        if self._pages:
            asks = self._pages[self._page.at].call
            turn = row(self._page.buttons("page", "Show the answer" if asks else "Next"))
            if not self._withheld:
                turn = row(self._page.button("Back to the question", "page", "back"))
            lesson = [lesson_text(self._pages, self._page.at), turn]
        if self._withheld:
            made = calls_shown(board, self._pages, self._page.at)
            table = lesson_table(board, self._start(), self._pages, self._page.at)
            return [table, pad(lesson, notes_so_far(board, made), self._replays(board))]
        return [
            all_cards_up(deal, noted_calls(board, self._moves.at)),
            pad(lesson, self._stepping(board, deal), self._dealt_here(board), self._replays(board)),
        ]

    def _stepping(self, board: Board, deal: bridge.Deal) -> h.Node:
        made, passages = self._moves.at, {} if self._pages else board.passages
        ends = [self._moves.button(way.title(), "step", way) for way in ("start", "end")]
        # What is said of the whole board often tells how it comes out, so it waits to be opened.
        general = prose(readable(passages.pop(0, "")))
        return [
            h.div(".o6-onward")[self._moves.buttons("step", "Step on"), ends]
            if board.moves
            else None,
            h.p[self._last_move(deal)],
            prose(readable(passages.get(made, ""))),
            general and more("The author's commentary", general),
            notes_so_far(board, made),
        ]

    def _dealt_here(self, board: Board) -> h.Node:
        missing = [seat.label for seat, hand in zip(SEATS, board.hands, strict=True) if not hand]
        if not missing:
            return None
        said = f"The file gives no cards for {listed(missing)}, so theirs are dealt to fit it."
        return [aside(said), row(button("Deal those hands again", "redeal"))]

    def _replays(self, board: Board) -> h.Node:
        usual = pupils_seat(board, self._pages) if self._pages else board.declarer or "S"
        seat = self.press.fields.get("seat") or usual
        same = button("In the same contract", "replay", "contract") if board.declarer else None
        return [
            switch("Play it yourself, as", "seat", SEAT_NAMES, seat, live=False),
            row(same, button("From the auction", "replay", "auction")),
        ]

    def _beside_hand(self, hand: HandInPlay) -> h.Node:
        """The author speaks once the hand is over. Alerts are for all to see, as at a table."""
        board, calls = self._board, len(hand.start.moves)
        told = prose(readable(board.commentary)) if hand.deal.over else None
        notes = notes_so_far(board, calls) if calls else None
        return (
            pad(told and heading("The author's commentary", ""), told, notes)
            if told or notes
            else None
        )

    def describe(self) -> str:
        return "Open a PBN or LIN file to step through, replay or be quizzed on"
