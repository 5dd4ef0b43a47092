"""Buttons, fields and notes. htpy escapes every string, so typed text stays text."""

from collections.abc import Iterable, Mapping
from typing import Any

import htpy as h

from oversix.engine.words import LONGEST_TEXT


def pad(*content: h.Node) -> h.Element:
    return h.div(".o6-pad")[content]


def section(title: str, *content: h.Node) -> h.Element:
    return h.div(".o6-section", data_key=title)[pad(h.h2[title] if title else None, content)]


def felt(*content: h.Node, crowded: bool = False) -> h.Element:
    return h.div(class_=["o6-felt", {"o6-crowded": crowded}], data_key="felt")[content]


def row(*content: h.Node) -> h.Element:
    return h.div(".o6-row", data_key="row")[content]


def columns(*content: h.Node) -> h.Element:
    return h.div(".o6-columns")[content]


def fields(*content: h.Node, key: object = None) -> h.Element:
    """A new `key` empties whatever was typed in them."""
    return h.div(".o6-fields", data_key=None if key is None else str(key))[content]


def aside(*content: h.Node) -> h.Element:
    return h.p(".o6-aside")[content]


def caption(*content: h.Node) -> h.Element:
    return h.p(".o6-caption")[content]


def heading(kicker: str, prompt: str, *, news: bool = False) -> h.Node:
    """With `news`, a changed prompt is scrolled into view."""
    return [
        h.p(".o6-kicker.o6-plain")[kicker] if kicker else None,
        h.p(".o6-prompt", data_key=prompt, data_news=news)[prompt] if prompt else None,
    ]


def button(
    label: h.Node, act: str, value: str = "", *, main: bool = False, **more: Any
) -> h.Element:
    """`more` are further attributes, such as `disabled`."""
    usual = {"type": "button", "data_act": act, "data_key": act + value, "value": value}
    return h.button(class_=["o6-button", {"o6-main": main}], **usual | more)[label]


def submit(label: h.Node, act: str, *, focus: bool = False) -> h.Element:
    """The button that Enter presses."""
    return button(label, act, main=True, type="submit", data_focus=focus)


def confirm(idle: str) -> h.Element:
    """On a touch screen, the button that commits whatever the first tap lifted."""
    return h.button(
        ".o6-button.o6-confirm", type="button", data_confirm=True, data_key="confirm", disabled=True
    )[idle]


def options(labels: Iterable[str], act: str, marks: Mapping[str, str] | None = None) -> h.Element:
    """One button for each answer. With `marks` they are spent, and show right and wrong."""
    labels = list(labels)
    longest, spent = max(map(len, labels)), marks is not None

    def option(label: str) -> h.Element:
        look = ["o6-option", f"o6-{marks[label]}" if marks and label in marks else None]
        key = h.button(class_=look, type="button", data_act=act, value=label, disabled=spent)
        return key[label]

    size = {"o6-long": longest > 14, "o6-short": longest < 4}
    return h.div(class_=["o6-options", size])[[option(label) for label in labels]]


def tabs(labels: Mapping[str, str], chosen: str, act: str) -> h.Element:
    buttons = [
        h.button(type="button", data_act=act, value=tab, aria_pressed=flag(tab == chosen))[label]
        for tab, label in labels.items()
    ]
    return h.div(".o6-tabs", data_key=act)[buttons]


def switch(
    legend: str, name: str, labels: Mapping[str, str], chosen: str | None, *, live: bool = True
) -> h.Element:
    """A few choices side by side. A live one reports each change at once."""

    def choice(value: str) -> h.Element:
        radio = h.input(type="radio", name=name, value=value, checked=value == chosen)
        return h.label[radio, h.span[h.span[labels[value]]]]

    choices = h.div[[choice(value) for value in labels]]
    return h.fieldset(".o6-switch", data_key=name, data_live=live)[h.legend[legend], choices]


def menu(label: str, name: str, labels: Mapping[str, str], chosen: str) -> h.Element:
    items = [h.option(value=value, selected=value == chosen)[labels[value]] for value in labels]
    select = h.select(name=name)[items]
    return h.label(".o6-field", data_key=name, data_live=True)[h.span[label], select]


def entry(
    label: str,
    name: str,
    text: str = "",
    example: str = "",
    *,
    number: bool = False,
    focus: bool = False,
) -> h.Element:
    """A box to type in. What was typed stays for as long as the box does."""
    return h.label(".o6-field", data_key=name)[
        h.span[label],
        h.input(
            type="text",
            name=name,
            value=text,
            placeholder=example or None,
            maxlength=LONGEST_TEXT + 1,  # one over, so that a long paste is refused and not cut
            inputmode="numeric" if number else None,
            autocomplete="off",
            autocapitalize="off",
            spellcheck="false",
            data_focus=focus,
        ),
    ]


def upload(label: str, most_bytes: int) -> h.Element:
    """Acts "upload" with the file and its size. Of one that is too big, only the size is sent."""
    return h.label(".o6-field")[h.span[label], h.input(type="file", data_upload=most_bytes)]


def copyable(text: str, label: str = "Copy the link") -> h.Element:
    """Text to pass on, with a button that copies it. A phone adds one for its share sheet."""
    return h.div(".o6-copy", data_copy=True, data_key=text)[
        h.p(".o6-plain")[text], h.button(".o6-button", type="button")[label]
    ]


def note(
    *text: h.Node, title: str = "", kind: str = "hint", news: str = "", why: h.Node = None
) -> h.Element:
    """A mark, hint or refusal. One whose `news` has changed is scrolled into view."""
    return h.div(
        class_=["o6-note", f"o6-{kind}"],
        data_key=kind + news,
        data_news=bool(news),
        data_focus=kind in ("right", "wrong"),
        tabindex="-1",
    )[
        h.strong(".o6-plain")[title] if title else None,
        [h.p[part] for part in text if part],
        h.details(".o6-why")[h.summary["Why?"], h.div[why]] if why else None,
    ]


def dots(marks: Iterable[bool], length: int) -> h.Element:
    """How a round has gone so far, and how much of it is left."""
    looks = ["o6-good" if right else "o6-bad" for right in marks]
    looks += [""] * (length - len(looks))
    return h.div(".o6-dots", aria_hidden="true")[[h.i(class_=[look]) for look in looks]]


def more(summary: str, *content: h.Node) -> h.Element:
    return h.details(".o6-more", data_key=summary)[h.summary[summary], content]


def flag(on: bool) -> str:
    return "true" if on else "false"


def thinking(doing: str = "", *, news: bool = True) -> h.Element:
    """Slow work is under way: the coach's, unless it is `doing` something else."""
    warming = aside("The first time, it may need a minute or two to get ready.")
    return h.div(
        ".o6-thinking", data_key="thinking", data_news=news, tabindex="-1", data_focus=news
    )[h.p[doing or "The coach is thinking…"], None if doing else warming]
