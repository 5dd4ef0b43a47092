"""The form for any agreement: a menu for each of its rules."""

import htpy as h

from oversix.engine.agreements import Agreement
from oversix.widgets.controls import menu, more

FEW = 2  # menus


def house_rules(agreed: Agreement) -> h.Element:
    """`agreed.with_choices(press.fields)` reads it back."""
    menus = []
    for name, rule in agreed.described().items():
        labels = {str(value): choice.label for value, choice in rule.choices.items()}
        menus.append(menu(rule.title, name, labels, str(getattr(agreed, name))))
    return h.div(".o6-fields")[menus]


def rules_title(agreed: Agreement) -> str:
    first, *others = agreed.described().values()
    return first.title if len(others) < FEW else "House rules"


def folded_rules(agreed: Agreement) -> h.Element:
    """The same form, folded away unless it is short."""
    form = house_rules(agreed)
    return more(rules_title(agreed), form) if len(agreed.described()) > FEW else form
