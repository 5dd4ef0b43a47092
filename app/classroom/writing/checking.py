"""The one way in for a block, whether from a form or from a file."""

import re
from dataclasses import replace

import htpy as h

from oversix.app.classroom.model import read_line
from oversix.app.classroom.writing.kinds import (
    DECISION,
    HAND,
    PLAY,
    WRITING,
    Box,
    call_of,
    deal_of,
)
from oversix.app.classroom.writing.model import Block
from oversix.engine import serialise
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.engine.words import quoted
from oversix.exercises.questions.question import Question
from oversix.widgets.panel import Press

MOST_BOXES = 30  # more than any form has


def _read(box: Box, text: str | None) -> str:
    what = f"“{re.split('[,.]', box.label)[0]}”"
    if box.choices is not None:
        if text is not None and text not in box.choices:
            raise BadInput(f"{quoted(text)} is not one of the choices for {what}.")
        return next(iter(box.choices)) if text is None else text
    text = (text or "").strip()
    if box.needed and not text:
        raise BadInput(f"Type {box.needed} first.")
    read_line(text, what, box.longest)
    if box.name != "words":
        return " ".join(text.split())
    lines = "\n".join(" ".join(line.split()) for line in text.splitlines())
    return re.sub(r"\n{3,}", "\n\n", lines)


def question_of(block: Block, game: str) -> Question | None:
    """None for text, for cards to look at, and for a hand to play, which is no single question."""
    if block.kind in (HAND, PLAY) or not (call := call_of(block, game)):
        return None
    question: Question = getattr(WRITING[game].ask, call.name)(*call.arguments, **call.named)
    return question


def checked(block: Block, game: str) -> Block:
    """The block with its boxes tidied, or a refusal of whatever would fail on a pupil's page."""
    if not (kind := WRITING[game].kinds.get(block.kind)):
        raise BadInput(f"A lesson has no part of the kind {quoted(block.kind)}.")
    form = {box.name: _read(box, block.form.get(box.name)) for box in kind.boxes}
    deal = None
    if kind.positioned:
        # These only fill the form in again. The deal is what pupils get.
        position = list(block.form.items())[:MOST_BOXES]
        form = {read_line(n, "a box"): read_line(text, "a box") for n, text in position} | form
        deal = serialise.pack(deal_of(block, GAMES[game]))
    right = tuple(dict.fromkeys(block.right)) if block.kind == DECISION else ()
    rules = {} if deal else GAMES[game].standard.with_stored(block.rules).changes
    block = replace(block, form=form, deal=deal, right=right, rules=rules)
    if not call_of(block, game) and not (form["heading"] or form["words"]):
        raise BadInput("Type a heading or some words first.")
    if question := question_of(block, game):
        str(h.div[question.scene(None, Press()), question.controls(None, Press())])
        if not question.is_judgement:
            question.mark(question.solution())
    return block
