"""A class's convention card and house rules, to read on a phone and to print."""

import htpy as h

from oversix.app.classroom.model import Class
from oversix.engine.agreements import Agreement
from oversix.engine.words import sentence
from oversix.exercises.bridge.convention_card import printed_card, shorthand
from oversix.exercises.questions.paper import document
from oversix.widgets.controls import aside, button, more, row, section


def _table(agreed: Agreement) -> h.Element:
    """Every rule, with those that are not the usual ones in bold."""

    def line(name: str) -> h.Element:
        rule = agreed.described()[name]
        choice = rule.choices[getattr(agreed, name)].label
        return h.p[f"{rule.title}: ", h.b[choice] if name in agreed.changes else choice]

    return h.div(".o6-authors.o6-plain")[map(line, agreed.described())]


def printed(group: Class, which: str) -> str:
    if which == "card":
        return printed_card(group.system, group.bridge_rules, "", title=group.name)
    top = h.p["Rules in bold differ from the standard ones."] if group.rules.changes else None
    return document(group.name, "Bid Whist house rules", top, h.main[_table(group.rules)])


def print_button(which: str) -> h.Node:
    words = "the convention card" if which == "card" else "the house rules"
    return row(button(f"Print {words}", "print_rules", which))


def card(group: Class) -> h.Node:
    from oversix.engine.coach.bridge import convention_card  # it loads the whole system

    parts = [
        more(
            part.title,
            h.div(".o6-authors.o6-plain")[
                [
                    h.p[h.b[call], " ", name and f"{name}: ", shorthand(text)]
                    for call, name, text in part.lines
                ]
            ],
        )
        for part in convention_card(group.system)
        if part.lines
    ]
    summary = f"{sentence(str(group.system))}. {sentence(str(group.bridge_rules))}."
    return [
        section(
            "Our Bridge card",
            h.p(".o6-plain")[summary],
            more("Each convention", _table(group.system)),
            more("What each call means", parts),
            print_button("card"),
        ),
        section(
            "Our Bid Whist rules",
            aside(f"{sentence(str(group.rules))}."),
            more("Each rule", _table(group.rules)),
            print_button("rules"),
        ),
    ]
