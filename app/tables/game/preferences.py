"""What a person last chose at a table, from which their next one starts."""

from typing import Any

from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import Settings
from oversix.app.tables.game.sharing import link_at
from oversix.engine.games import GAMES
from oversix.exercises.records.tables import TableLog
from oversix.exercises.session.visit import Remembering, Visit

PLACE, PAGE = "new-table", "app/table.ipynb"


def _kept(visit: Visit) -> dict[str, Any]:
    return visit.place(PLACE) or {"page": PAGE, "done": True}


def _of_last_table(visit: Visit, game: str) -> Settings:
    log = TableLog(visit.records)
    own = log.of_learner(visit.learner.id) if visit.learner else []
    last = next((each for each in own if each.game == game and not link_at(log, each)), None)
    return LiveTable(log, last.id).state.wanted if last else Settings(game, GAMES[game].standard)


def usual(visit: Visit, game: str) -> Settings:
    """For each setting the later choice stands: the one at a table, or the one in their rules."""
    kept = _kept(visit).get(game, {})
    last = Settings.unpack(kept["settings"]) if kept else _of_last_table(visit, game)
    return last.with_choices(visit.my_rules(game).changed_since(kept.get("mine", {})))


def remember(page: Remembering, before: Settings, after: Settings) -> None:
    """Only what was changed, since an old table's other settings may be out of date."""
    visit, game = page.visit, after.game
    settings = usual(visit, game).with_choices(dict(after.choices.items() - before.choices.items()))
    chosen = {"settings": settings.pack(), "mine": visit.my_rules(game).changes}
    visit.keep(page, PLACE, _kept(visit) | {game: chosen})


def hurries(visit: Visit) -> bool:
    """Whether they like an only card to be played for them."""
    return bool(_kept(visit).get("hurry"))


def remember_hurry(page: Remembering, on: bool) -> None:
    page.visit.keep(page, PLACE, _kept(page.visit) | {"hurry": on})
