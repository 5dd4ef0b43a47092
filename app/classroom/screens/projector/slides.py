"""What the projector draws. None of it is given a pupil's name."""

import htpy as h

from oversix.app import caller
from oversix.app.classroom.authoring.conditions import in_force
from oversix.app.classroom.gradebook.spread import Share, bars, shortened
from oversix.app.classroom.items import Item
from oversix.app.classroom.model import Class
from oversix.engine.games import Deal, game_of
from oversix.engine.seats import Side
from oversix.exercises.bridge.boards.questions import CALLS
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.feedback import in_brief
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.sheets import FindTheMistake
from oversix.exercises.records.invitations import Invitation
from oversix.widgets.controls import aside, button, felt, heading, note, pad, row
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.replay import replay
from oversix.widgets.invitation import qr_code
from oversix.widgets.panel import Press

Slide = tuple[h.Node, h.Node]  # the table, and what is said beside it
MOST_BARS = 5
WORDY = 300  # characters, past which the type is made smaller


def onward(label: str, act: str, value: str = "") -> h.Element:
    """Always the same button, so that it keeps the focus and Enter or Space leads the class on."""
    focus = {"data_key": "on", "data_focus": True, "autofocus": True}
    return button(label, act, value, main=True, type="submit", **focus)


def _address() -> str:
    return caller.code_address().removeprefix("http://")


def lobby(
    group: Class, invitation: Invitation, joined: int, controls: h.Node, refusal: h.Node
) -> h.Element:
    shut_out = caller.reach() is caller.Reach.HERE
    return h.div(".o6-stage.o6-lobby", data_key="lobby")[
        felt(
            qr_code(caller.link(invitation)),
            h.div[
                h.h1[group.name],
                h.p["Point your phone's camera here, or go to"],
                h.p(".o6-address")[_address()],
                h.p["and type"],
                h.p(".o6-big-code")[invitation.code],
                h.p(role="status")[h.b[joined], " has joined" if joined == 1 else " have joined"],
            ],
        ),
        h.footer[
            refusal or (note(caller.reach_words()) if shut_out else None),
            row(controls, h.a(".o6-button", href=f"teacher.ipynb?class={group.id}")["Leave"]),
        ],
    ]


def stage(
    key: str, slide: Slide, invitation: Invitation, buttons: h.Node, refusal: h.Node
) -> h.Element:
    table, side = slide
    return h.div(".o6-stage.o6-plain", data_key="hand")[
        h.div(".o6-scene", data_key=key)[table],
        h.div(".o6-side")[refusal, side],
        h.footer[h.p["Join at ", h.b[_address()], " with ", h.b[invitation.code]], row(buttons)],
    ]


def _table(item: Item, answer: str | None) -> tuple[h.Node, str]:
    """With the prompt, unless there is nothing else to put on the table."""
    question, working = item.ask(), None
    # A scene marks the coach's choice, so an overruled hand is shown as it was asked.
    plain = answer is None or item.accepted
    scene = question.still() if plain and item.is_judgement else question.scene(answer, Press())
    # The coach's table of options, or a second whole sheet, would not fit.
    if answer is not None and not (item.is_judgement or isinstance(question, FindTheMistake)):
        working = question.working(answer)
    if scene or working:
        return [scene, pad(working)], item.prompt
    return felt(h.p(".o6-riddle")[item.prompt]), ""


def _fitted(size: int, *content: h.Node) -> h.Element:
    return h.div(style=f"--fit:{min(1, (WORDY / max(size, 1)) ** 0.4):.2f}")[content]


def asking(group: Class, item: Item, kicker: str, answered: int, joined: int) -> Slide:
    table, prompt = _table(item, None)
    question, conditions = item.ask(), in_force(item, group)
    labels = question.labels if isinstance(question, OneOf) else ()
    size = len(prompt + question.lead_in) + 12 * len(labels)  # each is a button
    return table, [
        heading(kicker, prompt),
        aside(conditions) if conditions else None,
        _fitted(size, h.p[question.lead_in]) if question.lead_in else None,
        h.ul(".o6-offered")[[h.li[label] for label in labels]] if labels else None,
        h.div(".o6-count", role="status")[
            h.p[h.b[answered], f" of {max(joined, answered)} answered"],
            h.progress(value=answered, max=max(joined, answered, 1), aria_label="Answers in"),
            None
            if len(question.lead_in) > WORDY
            else aside("Answer on your phone. Take your time."),
        ],
    ]


def revealed(item: Item, kicker: str, shares: list[Share]) -> Slide:
    table, prompt = _table(item, item.best)
    reason = item.mark(item.best).reason
    if item.accepted:
        coach, judge = item.ask().right_answer, item.ask().marked_by
        reason = (
            "" if coach in map(item.words, item.accepted) else f"The {judge} preferred {coach}."
        )
    elif item.ask().marked_by == "author":
        reason = in_brief(item.ask().remarks, WORDY)[0]
    elif reason.rstrip(".") == item.best_words:
        reason = ""
    right, everybody = sum(s.pupils for s in shares if s.right), sum(s.pupils for s in shares)
    size = len(prompt) + len(reason) + len(item.note)
    return table, _fitted(
        size,
        heading(f"{kicker} · {right} of {everybody} right" if shares else kicker, prompt),
        bars(shortened(shares, MOST_BARS)) if shares else aside("Nobody answered this one."),
        note(reason, item.note, title=item.answer_line, kind="answer"),
    )


def _commentary(deal: Deal, number: int, calls: str) -> h.Node:
    """What to say beside trick `number`: how the contract came about, or how it stands."""
    if number == 0 or not deal.play:
        piles = {"The kitty": deal.kitty, "Buried": deal.buried}
        bidding = [calls != "none" and record(deal.auction), aside(CALLS[calls])]
        return [bidding, [aside(f"{k}: {v.label}") for k, v in piles.items() if v]]
    word, tricks = game_of(deal).trick, deal.play.finished
    trick, to_come = tricks[number - 1], tricks[number:]
    counting = word.title() + ("s, kitty included" if deal.kitty else "s")
    tally = [
        h.tr[
            h.th(scope="row")[side.label],
            h.td[deal.taken(side) - sum(each.winner.side is side for each in to_come)],
        ]
        for side in Side
    ]
    return [
        h.p[f"{trick.winner.label} takes it with the {trick.best.label}."],
        h.table(".o6-sheet")[h.caption[counting], h.tbody[tally]],
        None if to_come else h.p(".o6-prompt")[deal.score().summary],
    ]


def in_play(item: Item, ended: Deal, number: int) -> Slide:
    you = item.deal.actor if item.deal and item.deal.actor and item.is_judgement else YOU
    chosen = f"The choice here: {item.words(item.best)}. " if item.is_judgement else ""
    contract = f"{ended.declared} by {ended.goal.by.label}" if ended.goal else "Passed out"
    return h.div(".o6-cards-up")[replay(ended, number, you)], [
        heading("All cards up", contract),
        _commentary(ended, number, item.ask().calls),
        aside(f"{chosen}Computer players do the rest, each seeing only its own cards."),
    ]
