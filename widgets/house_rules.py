"""The form for any agreement: a menu for each of its rules."""

import htpy as h

from oversix.engine.agreements import Agreement
from oversix.engine.bridge.system import PRESETS, System
from oversix.widgets.controls import aside, flag, menu, more

FEW = 2  # menus


def house_rules(agreed: Agreement) -> h.Element:
    """`agreed.with_choices(press.fields)` reads it back."""
    menus = []
    for name, rule in agreed.described().items():
        labels = {str(value): choice.label for value, choice in rule.choices.items()}
        menus.append(menu(rule.title, name, labels, str(getattr(agreed, name))))
    return h.div(".o6-fields")[menus]


def system_form(chosen: System) -> h.Node:
    """A few whole cards, which act "preset" with a key of `PRESETS`, and then each convention."""

    def preset(name: str) -> h.Element:
        system = PRESETS[name]
        words = str(system) if system.changes else "What the lessons teach"
        pressed = flag(system == chosen)
        tile = h.button(
            ".o6-tile", type="button", data_act="preset", value=name, aria_pressed=pressed
        )
        return tile[h.b[name], h.span(".o6-plain")[words.replace(system.usual, "The Yellow Card")]]

    return [
        h.div(".o6-tiles")[map(preset, PRESETS)],
        aside(f"Your own card: {chosen}.") if chosen not in PRESETS.values() else None,
        more("Choose each convention", house_rules(chosen)),
    ]


def rules_title(agreed: Agreement) -> str:
    first, *others = agreed.described().values()
    return first.title if len(others) < FEW else "House rules"


def folded_rules(agreed: Agreement) -> h.Element:
    """The same form, folded away unless it is short."""
    form = house_rules(agreed)
    return more(rules_title(agreed), form) if len(agreed.described()) > FEW else form
