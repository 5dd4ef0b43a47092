"""What is half entered on the pad, for each game. It outlasts a reload, and other screens."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from oversix.engine import serialise
from oversix.exercises.score_pad.sheet import Sheet
from oversix.exercises.session.visit import Remembering

PLACE, PAGE = "score-pad-draft", "app/score-pad.ipynb"


class Form(NamedTuple):
    """A line that is being changed, or else names and rules that are being chosen."""

    fields: dict[str, str]
    line: int | None
    is_new: bool  # the names and rules are for a new game


class Drafts:
    def __init__(self, pad: Remembering) -> None:
        self._pad = pad

    @property
    def _place(self) -> dict[str, Any]:
        return self._pad.visit.place(PLACE) or {"page": PAGE, "done": True}

    @property
    def _own(self) -> dict[str, Any]:
        return dict(self._place.get(self._pad.game, {}))

    def _keep(self, **parts: object) -> None:
        game = self._pad.game
        self._pad.visit.keep(self._pad, PLACE, self._place | {"on": game, game: self._own | parts})

    @property
    def game(self) -> str | None:
        """The one that was last on show."""
        return self._place.get("on")

    @property
    def keys(self) -> dict[str, str]:
        """Those that are down for the next line."""
        return dict(self._own.get("keys", {}))

    def keep_keys(self, fields: Mapping[str, str]) -> None:
        self._keep(keys=dict(fields), form=None)

    def form(self, sheet: Sheet) -> Form | None:
        """Unless the sheet has changed since, so that a line's number may mean another line."""
        own = self._own
        same = own.get("form") and own["sheet"] == serialise.fingerprint(sheet.data())
        return Form(**own["form"]) if same else None

    def keep_form(self, sheet: Sheet, form: Form) -> None:
        self._keep(form=form._asdict(), sheet=serialise.fingerprint(sheet.data()))

    def clear(self, *, keys: bool) -> None:
        """The form, and the keys too if asked."""
        self._keep(form=None, keys={} if keys else self.keys)
