"""A page with a table on it: following the game, and making this person's moves."""

import time
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import htpy as h

from oversix.app import caller
from oversix.app.tables.game import computer, requests
from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.review import Decision, Review, second_look, think_ahead
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.app.tables.screens.names import NAMELESS, names_of
from oversix.app.tables.screens.replay import ReviewScreen, think_again
from oversix.app.tables.screens.reviews import Reviews
from oversix.app.tables.screens.scene import Scene, fresh_remarks, lying
from oversix.engine.coach import tips
from oversix.engine.coach.advice import USUAL_TABLE
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.engine.seats import Seat
from oversix.exercises.links.panels import Following, Sharing
from oversix.exercises.playing.commentary import announced
from oversix.exercises.records.tables import TableLog
from oversix.widgets.controls import aside, button, more, note, pad, row, thinking
from oversix.widgets.felt.kitty import kitty_moves
from oversix.widgets.panel import Press

# Seconds between looks at the log: while somebody else may move, and while nobody can.
OFTEN, SELDOM = 0.04, 0.2
SLOW = 4  # seconds of waiting for the computer before saying why
WARMING = "The first time, the computer may need a minute or two to get ready."


class Seated(Following, Sharing):
    """A subclass finds the table, and draws what surrounds it."""

    def __init__(self, game: str) -> None:
        self.table: LiveTable | None = None
        self.held: TableState | None = None  # a result still being read, though play has gone on
        self.names: dict[str, str] = {}  # of everyone who has had a seat, by id
        self.offline: frozenset[str] = frozenset()
        self.reviews = Reviews()
        self._computer, self._sat_at = computer.PageComputer(), 0.0
        self._sitters: set[str] = set()
        self._reviewing: ReviewScreen | None = None
        self._told: TableState | None = None
        self._drawn_as: object = None
        self._new_turn()
        super().__init__(game)

    def _new_turn(self) -> None:
        self._hint, self._last_trick = "", False
        self._doubted: tuple[tuple[str, ...], list[Decision]] | None = None

    @property
    def log(self) -> TableLog:
        return TableLog(self.visit.records)

    @property
    def me(self) -> str:
        return self.visit.learner.id if self.visit.learner else ""

    @property
    def live(self) -> LiveTable:
        if self.table is None:
            raise BadInput("Choose a table first.")
        return self.table

    @property
    def state(self) -> TableState:
        return self.live.state

    @property
    def reading(self) -> TableState:
        return self.held or self.state

    @property
    def _bidding(self) -> str:
        return getattr(self.visit.my_rules(self.game).bidding, "table", USUAL_TABLE)

    def move_on(self) -> None:
        """To the table as it stands, leaving any result behind."""
        self.held = self._told = None

    def go_to(self, table: LiveTable | None) -> None:
        self.drop_work()
        self.move_on()
        self.table, self._reviewing, self._sat_at = table, None, time.monotonic()
        if table:
            self.game = table.state.settings.game
            if table.state.computer_due:
                table.ask(lambda state: [])  # a deleted learner's seat falls due unannounced
        self.watch(OFTEN, self.news)

    def picture(self) -> object:
        """Everything that can change the drawing while nobody here does anything."""
        if self.table is None:
            return None
        state, judged = self.state, self.reviews.progress
        return state.next_event, lying(state), fresh_remarks(state), self._is_slow, judged

    def news(self) -> bool:
        """Whether there is anything new to draw."""
        self.reviews.record(self, self.me)
        if self.table:
            self.table.catch_up()
        if not caller.is_served():
            self._computer.look(self.table)
        idle = not self.table or (self.state.alone and not self.state.computer_due)
        at_rest = idle and not (self.table and lying(self.state)[0])
        self.watch(SELDOM if at_rest else OFTEN, self.news)
        before, self._drawn_as = self._drawn_as, self.picture()
        return before != self._drawn_as

    @property
    def _is_slow(self) -> bool:
        waited = min(seconds_since(self.state.turn_at), time.monotonic() - self._sat_at)
        return self.state.computer_due and waited > SLOW

    def take_note(self) -> None:
        """Before drawing: say what has happened, and set the coach to work."""
        state, before, self._told = self.state, self._told, self.state
        self._drawn_as = self.picture()
        if not (before and before.seats == state.seats):
            self._sitters = self.log.sitters(self.live.id)
        self.names = names_of(self.visit.records, self._sitters)
        if state is before:
            return
        said = []
        if before and self._was_reading(before):
            self.held = self.held or before
        if before and state.remarks != before.remarks:
            said += [f"{self.name(who)}: {text}" for who, text in fresh_remarks(state)[-1:]]
        if not (before and before.turn == state.turn):
            self._new_turn()
            said += self._note_moves(before)
        self.say = " ".join(filter(None, [self.say, *said]))

    def _was_reading(self, before: TableState) -> bool:
        """Whether somebody else's press would take a result away from this person."""
        state, seat = self.state, self.state.seat_of(self.me)
        if before.points is None:
            return False
        # Between hands nobody waits for a watcher's tap, and they may be across the room.
        playing = seat is not None and seat not in state.away
        return state.start != before.start or (playing and len(state.hands) != len(before.hands))

    def _note_moves(self, before: TableState | None) -> list[str]:
        state, scene = self.state, self.scene()
        if scene is None:
            return []
        if scene.mine and state.settings.coach:
            think_ahead(scene.view)
        if scene.hand.deal.over and self.me in scene.hand.shown_to:
            self.review_of(len(state.hands) - 1, state)
        same = before and (before.start, len(before.hands)) == (state.start, len(state.hands))
        known = len(before.hands[-1].chosen_by) if before and same else len(scene.hand.chosen_by)
        said = [announced(*pair, scene.names) for pair in pairwise(scene.hand.positions[known:])]
        if scene.hand.deal.over:
            return [*said, scene.hand.deal.score().summary]
        return [*said, scene.status()] if scene.mine else said

    def name(self, learner_id: str | None) -> str:
        return self.names.get(learner_id or "") or NAMELESS

    def act_name(self, press: Press) -> None:
        if not (name := press.fields.get("player", "").strip()):
            raise BadInput("Type your name first, so that the others know who you are.")
        self.visit.give_name(self, name)

    def seat_names(self) -> dict[Seat, str]:
        state = self.state
        names = {seat: self.name(who) for seat, who in state.seats.items()}
        return {} if state.alone and state.seat_of(self.me) else names

    def scene(self) -> Scene | None:
        state = self.state
        if state.hand is None:
            return None
        return Scene(state, state.hand, state.seat_of(self.me), self.seat_names(), self.offline)

    def _my_turn(self, press: Press) -> Scene:
        self.live.catch_up()
        hand = requests.on_turn(self.state, self.me, press.fields.get("turn", ""))
        return Scene(self.state, hand, self.state.seat_of(self.me), {})

    def act_move(self, press: Press) -> None:
        scene = self._my_turn(press)
        self._play(scene, (scene.view.check(press.value),))

    def act_bury(self, press: Press) -> None:
        scene = self._my_turn(press)
        self._play(scene, kitty_moves(scene.view, press))

    def act_insist(self, press: Press) -> None:
        if self._doubted:
            self._play(self._my_turn(press), self._doubted[0])

    def _play(self, scene: Scene, moves: tuple[str, ...]) -> None:
        turn, table, who = str(scene.state.turn), self.live, self.me

        def make(judged: list[Decision]) -> None:
            if doubts := [each for each in judged if each.worth_a_thought]:
                self._doubted, self.say = (moves, doubts), "Think again?"
                return
            table.ask(lambda state: requests.move(state, who, turn, moves))
            self.press = Press()

        if self.busy:
            return
        if self._doubted and self._doubted[0] == moves:
            make(self._doubted[1][1:])  # meaning the trump is not yet meaning the bury
        elif not scene.state.settings.coach:
            make([])
        else:
            self.later(partial(second_look, scene.hand.deal, moves, self._bidding), make)

    def act_rethink(self, press: Press) -> None:
        self._doubted = None

    def act_hint(self, press: Press) -> None:
        scene = self.scene()
        if scene and scene.mine and requests.may_be_helped(self.state):
            self._hint = self.say = tips.idea(scene.view)

    def act_undo(self, press: Press) -> None:
        self.drop_work()
        self.live.ask(lambda state: requests.undo(state, self.me))
        self.press = Press()

    def act_last(self, press: Press) -> None:
        self._last_trick = not self._last_trick

    def act_takeover(self, press: Press) -> None:
        self.live.ask(lambda state: requests.take_over(state, self.me, press.value == "yes"))

    def review_of(self, number: int, game: TableState | None = None) -> Review:
        return self.reviews.of(self.live.id, game or self.state, number, self.me, self._bidding)

    def act_review(self, press: Press) -> None:
        """Of a finished hand, by its number; anything else leaves the review."""
        self.drop_work()
        finished = {str(n): n for n, hand in enumerate(self.reading.hands) if hand.deal.over}
        self._reviewing = None
        if press.value in finished:
            review = self.review_of(finished[press.value], self.reading)
            self._reviewing = ReviewScreen(self, review, self.state.settings.level)

    def parts(self) -> Sequence[object]:
        return [self._reviewing.again, self._reviewing] if self._reviewing else []

    def draw_review(self, leave: h.Node = None) -> h.Node:
        return self._reviewing.draw(leave) if self._reviewing else None

    def draw_hand(self, scene: Scene, *extras: h.Node, urgent: h.Node = None) -> h.Node:
        """The hand in play, or its last trick still lying there. `urgent` goes under the cards."""
        view, word = scene.view, GAMES[self.game].trick
        helped = requests.may_be_helped(self.state) and scene.mine
        may_undo = requests.undo_point(self.state, self.me) is not None
        played = bool(view.play and view.play.finished)
        last = "Back to the play" if self._last_trick else f"Last {word}"
        status = f"The {word} just played." if self._last_trick else scene.status()
        question, said = self._question(scene), h.p(".o6-status.o6-plain")[status]
        if scene.seat and scene.seat in self.state.away:
            urgent = button("Take my seat back", "sit", scene.seat, main=True)
        # Whatever the game is waiting for is on the felt, where the button that plays would be.
        foot = None if scene.mine and not self._last_trick else urgent or said
        felt = scene.felt(
            self.press, last_trick=self._last_trick, held=bool(question), foot=not question and foot
        )
        # On a small screen the top of the page gives way to the cards.
        in_view = h.div(".o6-in-view", data_key=self._stage(scene), data_news=True)
        return [
            h.input(type="hidden", name="turn", value=self.state.turn),
            h.div(".o6-in-play")[in_view, felt],
            pad(
                self.refusal() if scene.seat else None,
                question or (None if foot is said else said),
                h.div(".o6-if-slow")[thinking(news=False)] if self.busy else None,
                aside(WARMING) if self._is_slow else None,
                note(self._hint, title="Hint", news=self._hint) if self._hint else None,
                row(
                    button(last, "last") if played else None,
                    button("Hint", "hint") if helped else None,
                    button("Undo", "undo") if may_undo else None,
                ),
                extras,
                more("The auction", scene.auction()) if not scene.shows_auction else None,
            ),
        ]

    def _stage(self, scene: Scene) -> str:
        """It changes when the felt does so much that it should be brought into view again."""
        view = scene.view
        return f"{self.state.start}/{len(self.state.hands)}/{view.phase}/{scene.shows_auction}"

    def _question(self, scene: Scene) -> h.Node:
        if self.state.offers_takeover and self.state.seat_due is scene.seat:
            ask = "You are dummy. Would you like to move to partner's seat and play the hand?"
            return [
                note(ask, kind="tip", news="takeover"),
                row(
                    button("I'll play it", "takeover", "yes", main=True),
                    button("Let partner play", "takeover", "no"),
                ),
            ]
        return think_again(self._doubted[1][0]) if self._doubted else None
