"""The form for any agreement: a menu for each of its rules."""

import htpy as h

from oversix.engine.agreements import Agreement
from oversix.widgets.controls import menu


def house_rules(agreed: Agreement) -> h.Element:
    """`agreed.with_choices(press.fields)` reads it back."""
    menus = []
    for name, rule in agreed.described().items():
        labels = {str(value): choice.label for value, choice in rule.choices.items()}
        menus.append(menu(rule.title, name, labels, str(getattr(agreed, name))))
    return h.div(".o6-fields")[menus]
