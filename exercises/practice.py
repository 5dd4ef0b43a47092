"""Practice: ten hands from the bank, on one skill or on whatever is due."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any

import htpy as h

from oversix.engine.coach import jobs
from oversix.engine.coach.advice import TABLES, USUAL_TABLE
from oversix.engine.coach.comparison import tenths
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.engine.words import counted, listed, quoted
from oversix.exercises import bank
from oversix.exercises.bank import sharing
from oversix.exercises.playing import luck
from oversix.exercises.playing.hand_in_play import HandInPlay
from oversix.exercises.questions.assuming import fits, warning
from oversix.exercises.questions.decision import Decide, goal_of
from oversix.exercises.questions.question import Question
from oversix.exercises.session.my_rules import MyRules
from oversix.exercises.session.rules_line import following_in_hands, rules_line
from oversix.exercises.session.visit import dice
from oversix.exercises.study.kept import TEN, Item, Round
from oversix.exercises.study.mistakes import open_mistakes
from oversix.exercises.study.next_step import link
from oversix.exercises.study.rounds import LINK, Rounds, rules_in, rules_setting
from oversix.exercises.study.schedule import SkillStanding, ready_for_the_mix, standing, todays_mix
from oversix.exercises.study.skills import LEVELS, SKILLS, TOPICS
from oversix.exercises.study.standings import by_skill, skill_tiles
from oversix.widgets.controls import aside, button, heading, menu, pad, row, submit, tabs
from oversix.widgets.panel import Press

MIX, MISTAKES = "mix", "mistakes"
ROUND_NAMES = {MIX: "Today's mix", MISTAKES: "Past mistakes"}
LEVEL_NAMES = {"auto": "Suit it to me"} | {str(level): f"Level {level}" for level in LEVELS}
OPPONENTS = "club"
OTHER_PRACTICE: dict[str, tuple[str, str]] = {
    BRIDGE: ("exercises/whole-auctions.ipynb", "Bid whole auctions")
}


def at_own_table(question: Question, answer: str, mine: MyRules) -> h.Node:
    """A Bid Whist call is valued at every kind of table, and ranked at the usual one."""
    table = getattr(mine.bidding, "table", USUAL_TABLE)
    if table == USUAL_TABLE or not isinstance(question, Decide):
        return None
    (advice, chosen), place = question.judged(answer), list(TABLES).index(table)
    if not chosen.costs:
        return None
    best, loss = min(advice, key=lambda option: option.costs[place]), chosen.costs[place]
    said = (
        f"{best.label} is best, and {chosen.label} loses {tenths(loss)}" if loss else "it is best"
    )
    return aside(h.b[f"At a {table} table like yours, {said}."])


class Practice(Rounds):
    """`Practice()` offers every skill; `Practice("bidding")` goes straight to one."""

    source, link_kind = "practice", "hand"

    def __init__(self, skill: str | None = None, *, seed: int | None = None) -> None:
        if skill is not None and skill not in SKILLS:
            raise BadInput(f"There is no skill {quoted(skill)}. Choose {listed(SKILLS, 'or')}.")
        self._skill, self._random = skill, dice(seed)
        self._game, self._level = SKILLS[skill].game if skill else WHIST, "auto"
        self._hand: HandInPlay | None = None
        super().__init__(self._game, f"practice/{skill or 'any'}")

    def arrive(self) -> None:
        if self.followed_link():
            return
        game = self.linked_game
        self._use_game(game or self._game)
        kept = self.kept_round(game)
        if kept and self.visit.fragment in GAME_NAMES and kept.settings["what"] == MISTAKES:
            rounds = [each for each in self.kept().in_hand if each.game_in_hand == game]
            kept = min(rounds, key=lambda each: each.settings["what"] == MISTAKES, default=None)
        self.drop_work()
        self.round = None
        if self.visit.fragment == MISTAKES:
            self._start(MISTAKES)
        elif kept and (kept.answered or not self.outdated(kept)):
            self.take_up(kept)
        elif kept:
            self._use_game(kept.settings["game"])
            self._level = kept.settings["level"]
            self._start(kept.settings["what"])
        elif self._skill and SKILLS[self._skill].game == self._game:
            self._start(self._skill)

    def act_link(self, press: Press) -> None:
        if self.visit.fragment in (MISTAKES, *GAME_NAMES, ""):
            self.arrive()

    @property
    def _may_share(self) -> bool:
        if not (self.round and self.asking):
            return False
        missed = self.visit.answers() if self.round.second_go else ()
        return sharing.can_share(self.item, missed)

    def shared(self) -> dict[str, Any] | None:
        if not self._may_share:
            return None
        item = self.item
        graded = bool(item.advice or bank.entry(item.skill, item.key))
        return sharing.write_hand(item.skill, self.attempt.question, graded=graded)

    def follow(self, data: Mapping[str, Any]) -> None:
        question, skill = sharing.read_hand(data), data["skill"]
        hand = sharing.write_hand(skill, question, graded=bool(data.get("graded")))
        settings = {"game": question.game, "what": skill, "level": "auto", LINK: hand}
        self.begin_or_resume(Round(settings, 1))
        self.keep()

    def take_up(self, round: Round) -> None:
        self._use_game(round.settings["game"])
        self._level = round.settings["level"]
        self.begin(round)

    def _use_game(self, game: str) -> None:
        self.game = self._game = game

    def _standings(self) -> dict[str, SkillStanding]:
        skills = [name for name, skill in SKILLS.items() if skill.game == self._game]
        return standing(self.visit.answers(), skills, datetime.now().astimezone())

    def _start(self, what: str) -> None:
        settings = {"game": self._game, "what": what, "level": self._level}
        settings |= rules_setting(self.visit.my_rules(self._game))
        if what == MISTAKES:
            self._retry(settings)
            return
        standings = self._standings()
        if what == MIX:
            mix = todays_mix(ready_for_the_mix(standings), TEN, self._random)
            plan = [[skill, review] for skill, _, review in mix]
        else:
            plan = [[what, standings[what].is_due]] * TEN
        self.begin_or_resume(Round(settings | {"plan": plan}))

    def _retry(self, settings: dict[str, str]) -> None:
        """Past mistakes come from both games and every level, so there is one such round."""
        missed = open_mistakes(self.visit.answers())[:TEN]
        items = [Item(a.question, a.key, a.skill, a.level, review=True) for a in missed]
        begun = [r for r in self.kept().unfinished if r.settings["what"] == MISTAKES and r.begun]
        if not (begun or items):
            raise BadInput("You have no past mistakes to retry.")
        fresh = Round(settings, len(items), second_go=True, items=items)
        self.take_up(begun[0] if begun else fresh)

    def _ask(self, entry: bank.Entry, level: int, *, review: bool = False) -> None:
        advice = None if bank.entry(entry.skill, entry.id) else entry.advice
        item = Item(entry.question, entry.id, entry.skill, level, review, advice=advice)
        self.present(item, entry.ask())

    def _fetch_linked(self, hand: Mapping[str, Any]) -> None:
        """It is of no level, since it says nothing of the one that suits."""
        question, skill = sharing.read_hand(hand), hand["skill"]
        plain = bank.Entry(question.key, skill, 0, "", question.data)
        if not hand.get("graded"):
            self._ask(plain, 0)
        elif entry := sharing.banked(skill, question):
            self._ask(entry, 0)
        else:
            from oversix.exercises.bank.fitting import regraded

            self.later(lambda: regraded(skill, question), lambda new: self._ask(new or plain, 0))

    def fetch(self, round: Round) -> None:
        if LINK in round.settings:
            self._fetch_linked(round.settings[LINK])
            return
        skill, review = round.settings["plan"][round.at]
        chosen = round.settings["level"]
        level = self._standings()[skill].level if chosen == "auto" else int(chosen)
        seen = {answer.key for answer in self.visit.answers()} | {item.key for item in round.items}

        def ask(entry: bank.Entry) -> None:
            self._ask(entry, level, review=review)

        unseen = [id for id in bank.ids(skill, level) if id not in seen]
        mine = rules_in(round.settings)
        entry = bank.entry(skill, self._random.choice(unseen)) if unseen else None
        if entry and fits(entry.ask(), mine):
            ask(entry)
        else:
            from oversix.exercises.bank.fitting import hand_for

            self._random.shuffle(unseen)
            seed = self._random.getrandbits(48)
            self.later(lambda: jobs.apart(hand_for, mine, skill, level, unseen, seen, seed), ask)

    def rebuild(self, item: Item) -> Question:
        entry = bank.entry(item.skill, item.key)
        if item.advice and not entry:
            entry = bank.Entry(item.key, item.skill, item.level, "", item.question, item.advice)
        return entry.ask() if entry else super().rebuild(item)

    def present(self, item: Item, question: Question) -> None:
        self._hand = None
        self.game = question.game
        super().present(item, question)
        if item.moves is not None:
            self._sit_down(item.moves)

    def _sit_down(self, moves: str, *, shown: bool = False) -> None:
        question, item = self.attempt.question, self.item
        if not isinstance(question, Decide) or item.answer is None:
            return

        def keep() -> None:
            item.moves = hand.moves
            self.keep()

        start = question.deal.after(item.answer.split())
        self._hand = hand = HandInPlay(
            self,
            start,
            goal_of(start.view(question.view.seat)) or "See how it turns out.",
            you=question.view.seat,
            level=OPPONENTS,
            count_trumps=True,
            around=self.frame,
            on_move=keep,
        )
        hand.resume(moves, shown=shown)

    def act_out(self, press: Press) -> None:
        if self.asking and self.attempt.mark and not self._hand:
            self._sit_down("", shown=True)

    def parts(self) -> Sequence[object]:
        return [self._hand] if self.asking else []

    def act_start(self, press: Press) -> None:
        if press.value in (MIX, MISTAKES, *self._standings()):
            self._start(press.value)

    def act_carry_on(self, press: Press) -> None:
        if round := self.kept().find(press.value):
            self.take_up(round)

    def act_anew(self, press: Press) -> None:
        if self.round:
            self._level = self.round.settings["level"]
            self._start(self.round.settings["what"])

    def act_game(self, press: Press) -> None:
        if press.value in GAME_NAMES:
            self._use_game(press.value)

    def act_change(self, press: Press) -> None:
        if press.fields.get("level") in LEVEL_NAMES:
            self._level = press.fields["level"]

    def act_menu(self, press: Press) -> None:
        self.drop_work()
        self.round, self._hand = None, None
        self._use_game(self._game)
        self.keep()

    def draw(self) -> h.Node:
        return [self.about_link, self._screen()]

    def _screen(self) -> h.Node:
        round = self.round
        if not self.greeted or (round and not round.over and not self.asking):
            return self.draw_waiting()
        if round is None:
            return [self._menu(), self._rules_line()]
        leave = button("Choose something else", "menu")
        if round.over:
            what = round.settings["what"]
            more = "Ten hands like it" if LINK in round.settings else "Ten more"
            again = what != MISTAKES and button(more, "start", what)
            return self.summary(
                self._carry_on(), again, leave, by_skill=by_skill(round.answered, self._standings())
            )
        back = self._carry_on() if round.settings["what"] == MISTAKES else None
        ways = back, button("Leave this round", "menu")
        foot: h.Node = h.div(".o6-foot")[ways]
        if self._may_share:
            foot = self.sharing("hand", "Your friend is asked the same question.", ways)
        if self._hand:
            deal, well = self._hand.deal, self.item.right
            verdict = luck.verdict(deal, well, self._hand.you) if deal.over else ""
            skip = None if deal.over else h.div(".o6-foot")[button("Skip the rest of it", "next")]
            return [self.frame(self._hand.draw(verdict, self.next_button())), skip]
        unlike = warning(self.attempt.question, self.visit.my_rules(self.game))
        line = self._rules_line() if self.outdated(round) or not unlike else None
        return [self.frame([unlike, self._question()]), line, foot]

    def _rules_line(self) -> h.Node:
        if self.round and self.outdated(self.round):
            kept = rules_line(self._game, "This round keeps the rules that it began under.")
            return [kept, self.start_again()]
        return following_in_hands(self.game)

    def remark(self, answer: str) -> h.Node:
        return at_own_table(self.attempt.question, answer, self.visit.my_rules(self.game))

    def _question(self) -> h.Node:
        item, question = self.item, self.attempt.question
        skill = (SKILLS | TOPICS)[item.skill]
        level, number = f"level {item.level}", self.kicker().rpartition("Question ")[2]
        parts = ["Review" if item.review else "", skill.label, level if item.level else "", number]
        kicker = " · ".join(filter(None, parts))
        if not isinstance(question, Decide):
            return self.draw_attempt(kicker, self.next_button())
        if skill.played_out:
            onward = submit("Play on to the end", "out", focus=True), self.next_button(main=False)
            return self.draw_attempt(kicker, *onward, prompt=question.task)
        return self.draw_attempt(kicker, self.next_button(), button("Play it out", "out"))

    def _carry_on(self, game: str | None = None) -> list[h.Node]:
        """A button for each round that was begun and not finished."""

        def label(round: Round) -> str:
            what = round.settings["what"]
            name = SKILLS[what].label if what in SKILLS else ROUND_NAMES[what]
            again = ", second go" if round.second_go and what != MISTAKES else ""
            return f"Carry on: {name}{again} ({len(round.answered)} of {round.length} done)"

        rounds = [r for r in self.kept().unfinished if game in (None, r.settings["game"])]
        others = [r for r in rounds if r.begun and not (self.round and r.id == self.round.id)]
        return [button(label(r), "carry_on", r.id) for r in others]

    def _menu(self) -> h.Node:
        standings, missed = self._standings(), len(open_mistakes(self.visit.answers()))
        due = [SKILLS[name].label.lower() for name, stands in standings.items() if stands.is_due]
        retry = button(f"Retry {counted(min(missed, TEN), 'past mistake')}", "start", MISTAKES)
        other = self._game in OTHER_PRACTICE and link(*OTHER_PRACTICE[self._game])
        return [
            tabs(GAME_NAMES, self._game, "game"),
            self.moved_on(),
            pad(
                self.refusal(),
                h.div(".o6-row")[begun] if (begun := self._carry_on(self._game)) else None,
                heading("", "Ten hands, picked for you."),
                aside(f"Due for review: {listed(due)}.") if due else None,
                row(
                    button("Today's mix", "start", MIX, main=True),
                    retry if missed else None,
                    other or None,
                ),
                heading("", "Or work on one skill."),
                skill_tiles(standings),
                menu("Level", "level", LEVEL_NAMES, self._level),
            ),
            self.unsaved(),
        ]

    def describe(self) -> str:
        return f"Practice: {SKILLS[self._skill].label if self._skill else 'any skill, or a mix'}"
