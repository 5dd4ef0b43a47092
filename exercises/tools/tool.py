"""A place to tinker: change a field and watch the answer move."""

import re
from collections.abc import Mapping

import htpy as h

from oversix.engine.errors import BadInput
from oversix.engine.words import quoted, tidy, with_digits
from oversix.widgets.controls import heading, note, pad
from oversix.widgets.panel import Panel, Press


def read_count(text: str, noun: str) -> int:
    """Read "10", "ten" or "10 books"."""
    if not tidy(text):
        raise BadInput(f"Type the number of {noun} first.")
    if found := re.fullmatch(rf"(\d{{1,6}})(?: {noun}?)?", with_digits(tidy(text))):
        return int(found[1])
    raise BadInput(f"I can't read {quoted(text)} as a number of {noun}. Type one, such as 10.")


class Tool(Panel):
    """A subclass draws its `fields` and the `outcome` of what they now hold."""

    kicker = "Try it yourself"
    prompt = ""

    def __init__(self, game: str, **start: object) -> None:
        self.values = {name: str(value) for name, value in start.items()}
        super().__init__(game)

    def fields(self, values: Mapping[str, str]) -> h.Node:
        raise NotImplementedError

    def outcome(self, values: Mapping[str, str]) -> tuple[h.Node, str]:
        """What to draw, and the same in a sentence."""
        raise NotImplementedError

    def draw(self) -> h.Node:
        try:
            outcome, self.say = self.outcome(self.values)
        except BadInput as problem:
            self.say = str(problem)
            outcome = pad(note(self.say, kind="problem", news=self.say))
        return [pad(heading(self.kicker, self.prompt), self.fields(self.values)), outcome]

    def act_change(self, press: Press) -> None:
        self.values |= {name: press.fields[name] for name in self.values if name in press.fields}

    def describe(self) -> str:
        return self.prompt
