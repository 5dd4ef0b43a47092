"""A page with a table on it: following the game, and making this person's moves."""

from collections.abc import Sequence
from itertools import pairwise

import htpy as h

from oversix.app import caller
from oversix.app.tables.game import computer, requests
from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.review import Decision, Review, choices, judge, think_ahead
from oversix.app.tables.game.state import TableState, seconds_since
from oversix.app.tables.screens.replay import ReviewScreen, think_again
from oversix.app.tables.screens.scene import Scene, fresh_remarks, lying
from oversix.engine.coach import tips
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.engine.seats import Seat
from oversix.exercises.playing.commentary import announced
from oversix.exercises.records.tables import TableLog
from oversix.exercises.session.visit import Remembering
from oversix.exercises.welcome import NAMELESS
from oversix.widgets.controls import aside, button, more, note, pad, row, thinking
from oversix.widgets.felt.kitty import kitty_moves
from oversix.widgets.panel import Press

# Seconds between looks at the log: while somebody else may move, and while nobody can.
OFTEN, SELDOM = 0.04, 0.2
SLOW = 4  # seconds of waiting for the computer before saying why
WARMING = "Just after installing, the computer needs a minute or two to get ready."


class Seated(Remembering):
    """A subclass finds the table, and draws what surrounds it."""

    def __init__(self, game: str) -> None:
        self.table: LiveTable | None = None
        self.names: dict[str, str] = {}  # of the people seated, by id
        self._reviews: dict[tuple[str, int, int], Review] = {}
        self._unrecorded: list[Review] = []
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

    def go_to(self, table: LiveTable | None) -> None:
        self.drop_work()
        self.table, self._told, self._reviewing = table, None, None
        if table:
            self.game = table.state.settings.game
            if table.state.computer_due:
                table.ask(lambda state: [])  # a deleted learner's seat falls due unannounced
            if not caller.is_served():
                computer.play_in_this_process()
        self.watch(OFTEN, self.news)

    def picture(self) -> object:
        """Everything that can change the drawing while nobody here does anything."""
        if self.table is None:
            return None
        state = self.state
        judged = [review.progress for review in self._reviews.values()]
        return state.next_event, lying(state), fresh_remarks(state), self._is_slow, judged

    def news(self) -> bool:
        """Whether there is anything new to draw."""
        self._record_reviews()
        if self.table:
            self.table.catch_up()
        idle = not self.table or (self.state.alone and not self.state.computer_due)
        at_rest = idle and not (self.table and lying(self.state)[0])
        self.watch(SELDOM if at_rest else OFTEN, self.news)
        before, self._drawn_as = self._drawn_as, self.picture()
        return before != self._drawn_as

    @property
    def _is_slow(self) -> bool:
        return self.state.computer_due and seconds_since(self.state.turn_at) > SLOW

    def take_note(self) -> None:
        """Before drawing: say what has happened, and set the coach to work."""
        state, before, self._told = self.state, self._told, self.state
        self._drawn_as = self.picture()
        self.names = self.visit.records.names(state.seats.values())
        if state is before:
            return
        said = []
        if before and state.remarks != before.remarks:
            said += [f"{self.name(who)}: {text}" for who, text in fresh_remarks(state)[-1:]]
        if not (before and before.turn == state.turn):
            self._new_turn()
            said += self._note_moves(before)
        self.say = " ".join(filter(None, [self.say, *said]))

    def _note_moves(self, before: TableState | None) -> list[str]:
        state, scene = self.state, self.scene()
        if scene is None:
            return []
        if scene.mine and state.settings.coach:
            think_ahead(scene.view)
        if scene.hand.deal.over and self.me in scene.hand.shown_to:
            self.review_of(len(state.hands) - 1)
        same = before and (before.start, len(before.hands)) == (state.start, len(state.hands))
        known = len(before.hands[-1].chosen_by) if before and same else len(scene.hand.chosen_by)
        said = [announced(*pair, scene.names) for pair in pairwise(scene.hand.positions[known:])]
        if scene.hand.deal.over:
            return [*said, scene.hand.deal.score().summary]
        return [*said, scene.status()] if scene.mine else said

    def name(self, learner_id: str | None) -> str:
        return self.names.get(learner_id or "") or NAMELESS

    def seat_names(self) -> dict[Seat, str]:
        state = self.state
        return {} if state.alone else {seat: self.name(who) for seat, who in state.seats.items()}

    def scene(self) -> Scene | None:
        state = self.state
        if state.hand is None:
            return None
        return Scene(state, state.hand, state.seat_of(self.me), self.seat_names())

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
            jobs = [judge(*choice) for choice in choices(scene.hand.deal, moves)]
            # A coach that has stepped away must not hold up the game.
            self.later(lambda: [job.result() for job in jobs if not job.exception()], make)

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

    def review_of(self, number: int) -> Review:
        key = self.live.id, self.state.start, number
        if key not in self._reviews or self._reviews[key].failed:
            self._reviews[key] = Review(self.state.hands[number], self.me)
            self._unrecorded.append(self._reviews[key])
        return self._reviews[key]

    def _record_reviews(self) -> None:
        for review in [each for each in self._unrecorded if each.ready]:
            self._unrecorded.remove(review)
            for decision in () if review.failed else review.to_keep():
                answer = decision.as_answer(self.visit.page)
                if not self.visit.records.last_answer(self.me, answer.key):
                    self.visit.records.add(self.me, answer)

    def act_review(self, press: Press) -> None:
        """Of a finished hand, by its number; anything else leaves the review."""
        self.drop_work()
        finished = {str(n): n for n, hand in enumerate(self.state.hands) if hand.deal.over}
        self._reviewing = None
        if press.value in finished:
            review = self.review_of(finished[press.value])
            self._reviewing = ReviewScreen(self, review, self.state.settings.level)

    def parts(self) -> Sequence[object]:
        return [self._reviewing.again, self._reviewing] if self._reviewing else []

    def draw_review(self) -> h.Node:
        if not self._reviewing:
            return None
        scene, leave = self.scene(), button("Back to the table", "review")
        waited_for = scene and scene.mine and not self.state.alone
        call = waited_for and pad(note("It is your turn.", kind="tip", news="turn"), row(leave))
        return [call or None, self._reviewing.draw(leave)]

    def draw_hand(self, scene: Scene, *extras: h.Node) -> h.Node:
        """The hand in play, or its last trick still lying there."""
        view, word = scene.view, GAMES[self.game].trick
        helped = requests.may_be_helped(self.state) and scene.mine
        may_undo = requests.undo_point(self.state, self.me) is not None
        played = bool(view.play and view.play.finished)
        last = "Back to the play" if self._last_trick else f"Last {word}"
        status = f"The {word} just played." if self._last_trick else scene.status()
        return [
            h.input(type="hidden", name="turn", value=self.state.turn),
            # A tall bidding box may have left the page scrolled past the top of the table.
            h.div(data_key=f"{len(self.state.hands)}/{bool(view.play)}", data_news=True),
            scene.felt(self.press, last_trick=self._last_trick),
            pad(
                self.refusal(),
                self._question(scene) or h.p(".o6-status.o6-plain")[status],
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

    def _question(self, scene: Scene) -> h.Node:
        if self.state.offers_takeover and self.state.seat_due is scene.seat:
            ask = "Partner is declarer and you are dummy. Would you like to play the hand yourself?"
            return [
                note(ask, kind="tip", news="takeover"),
                row(
                    button("I'll play it", "takeover", "yes", main=True),
                    button("Let partner play", "takeover", "no"),
                ),
            ]
        if scene.seat and scene.seat in self.state.away:
            back = button("Take my seat back", "sit", scene.seat, main=True)
            return [note("The computer is playing for you.", kind="tip", news="away"), row(back)]
        return think_again(self._doubted[1][0]) if self._doubted else None
