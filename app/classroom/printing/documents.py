"""Worksheets, answer keys and hand records, each a whole document that needs no colour."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

import htpy as h

from oversix.app.classroom.authoring.games import SETTINGS
from oversix.engine.games import Deal
from oversix.engine.seats import SEATS
from oversix.exercises.bridge.boards.questions import CALLS
from oversix.exercises.questions.paper import blank, diagram, document
from oversix.exercises.questions.question import Question
from oversix.widgets.felt.bidding import call_label

MOST_ALTERNATIVES = 4


def worksheet(title: str, questions: Sequence[Question], conditions: str) -> str:
    """`conditions` names the house rules or scoring method in force."""
    top = [conditions and h.p[conditions], h.div(".who")[blank("Name"), blank("Date")]]
    cells = [
        h.section[
            h.h2[h.span[number], question.prompt],
            question.printed(),
            h.div(".answer")[question.room_to_answer()],
        ]
        for number, question in enumerate(questions, 1)
    ]
    return document(title, "Worksheet", top, h.main(".pairs")[cells])


def _why(question: Question) -> h.Node:
    others = list(map(question.words, question.also_right()))
    if len(others) > MOST_ALTERNATIVES:
        others = [*others[:MOST_ALTERNATIVES], "others as good"]
    return [
        question.printed_reason(),
        h.p[f"Also right: {'; '.join(others)}."] if others else None,
    ]


def answer_key(
    title: str,
    questions: Sequence[Question],
    conditions: str,
    answers: Mapping[int, str],
    notes: Mapping[int, str],
) -> str:
    """`answers` and `notes` are the teacher's own, by each question's place from 0."""
    cells = [
        h.section[
            h.h2[h.span[place + 1], answers.get(place) or question.right_answer],
            h.small[question.prompt],
            h.p["The teacher's answer."] if answers.get(place) else _why(question),
            h.p(".note")[h.b["Note: "], notes[place]] if notes.get(place) else None,
        ]
        for place, question in enumerate(questions)
    ]
    return document(title, "Answer key", conditions and h.p[conditions], h.main(".pairs")[cells])


def _record(number: int, deal: Deal, question: Question | None) -> h.Element:
    setting = SETTINGS[deal.game]
    facts = [f"{deal.dealer.label} deals", *setting.facts(deal)]
    middle = [diagram(title, cards) for title, cards in setting.undealt(deal).items()]
    calls = [f"{seat.label} {call_label(deal.auction, call)}" for seat, call in deal.auction.record]
    if question and question.calls == "none" and deal.goal:
        facts[0], calls = f"{deal.declared} by {deal.goal.by.label}", []
    if question and question.board:
        facts.insert(0, question.board)
    source = CALLS[question.calls] if question else ""
    hands = [h.div(class_=seat)[diagram(seat.label, deal.dealt[seat.place])] for seat in SEATS]
    return h.section[
        h.h2[h.span[number], ". ".join(facts) + "."],
        h.div(".compass")[hands, h.div(".middle")[middle]],
        h.small["The bidding: " + ", ".join(calls) + f". {source}".rstrip()] if calls else None,
    ]


def hand_records(title: str, deals: Sequence[Deal], asked: Sequence[Question] = ()) -> str:
    """Every card as it was dealt, for making up the deals from real packs."""
    top = h.p["Sort a pack into suits, then give each seat its cards. Keep this from the players."]
    cells = [_record(number, *each) for number, each in enumerate(zip_longest(deals, asked), 1)]
    return document(title, "Hand records", top, h.main(".pairs")[cells])
