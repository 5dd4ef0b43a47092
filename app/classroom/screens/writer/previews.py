"""A block as its author sees it: what pupils get, and the answer."""

import htpy as h

from oversix.app.classroom.writing.checking import question_of
from oversix.app.classroom.writing.kinds import CHOICE, HAND, PLAY, call_of, deal_of
from oversix.app.classroom.writing.markdown import paragraphs
from oversix.app.classroom.writing.model import Block
from oversix.engine.games import GAMES
from oversix.engine.notation import read_hand
from oversix.engine.ranking import Ranking, read_ranking
from oversix.exercises.questions.decision import decide
from oversix.widgets.controls import aside, caption, felt, heading, pad
from oversix.widgets.felt.cards import arranged, fan


def _text(block: Block) -> h.Node:
    form = block.form
    return h.div(".o6-written")[
        h.h3[form["heading"]] if form["heading"] else None,
        [h.p["\n".join(lines)] for lines in paragraphs(form["words"])],
        aside("Covered until the question above it is answered.") if form["covered"] else None,
    ]


def _hand(block: Block, game: str) -> h.Node:
    call = call_of(block, game)
    assert call
    order = read_ranking(call.named["trump"], call.named.get("direction", "uptown"))
    cards = arranged(read_hand(call.arguments[0]), None if order == Ranking() else order)
    title = block.form["caption"]
    return felt(caption(title) if title else None, fan(cards, order, label=title or "Hand"))


def preview(block: Block, game: str) -> h.Node:
    if block.kind == HAND:
        return _hand(block, game)
    if block.kind == PLAY:
        prompt = block.form["prompt"] or "Play the hand."
        return [pad(heading("", prompt)), decide(deal_of(block, GAMES[game])).still()]
    if not (question := question_of(block, game)):
        return _text(block)
    answer = "The coach marks it." if question.is_judgement else f"Answer: {question.right_answer}"
    choices = aside(question.given()) if block.kind == CHOICE else None
    return [pad(heading("", question.prompt)), question.still(), pad(choices, aside(h.b[answer]))]
