"""Every term of a game in one list, with the choice of deck."""

import htpy as h

from oversix.engine.games import read_game
from oversix.widgets.controls import more, pad, row
from oversix.widgets.panel import Panel
from oversix.widgets.terms import TERMS


class Glossary(Panel):
    """`Glossary("whist")` or `Glossary("bridge")`. The same terms pop up wherever they appear."""

    def __init__(self, game: str) -> None:
        self._terms = {name: term for name, term in sorted(TERMS.items()) if game in term.games}
        self._title = f"{read_game(game).name} words"
        super().__init__(game)

    def draw(self) -> h.Node:
        entries = [[h.dt[name], h.dd[term.meaning]] for name, term in self._terms.items()]
        deck = h.button(".o6-button", type="button", data_o6_deck=True)["Four-colour deck"]
        return pad(more(self._title, h.dl(".o6-plain")[entries]), row(deck))

    def describe(self) -> str:
        return f"{self._title}, to look up"
