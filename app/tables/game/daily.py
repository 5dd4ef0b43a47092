"""The daily deal: one try each at the same cards, seat and players, and how it compares."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from datetime import date, timedelta

from oversix.app.tables.game import requests
from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import CUSTOMS, Settings
from oversix.app.tables.game.state import TableState
from oversix.engine import coach
from oversix.engine.errors import BadInput
from oversix.engine.games import GAME_NAMES, GAMES, Deal, View
from oversix.engine.words import counted
from oversix.exercises.questions.positions import YOU
from oversix.exercises.records.tables import Event, Listing, TableLog
from oversix.widgets.background import background

LEVEL = "club"
DAYS_OFFERED = 30
_experts: dict[tuple[str, date], Future[Deal]] = {}


def today() -> date:
    return date.today()


def begin(log: TableLog, who: str, game: str, day: date) -> LiveTable:
    """This learner's one try at that day's deal: a new one, or the one that they began."""
    if day > today():
        raise BadInput("That day's deal is not out yet.")
    settings = Settings(game, CUSTOMS[game].daily_rules, level=LEVEL)
    table = LiveTable(log, log.open(who, game, requests.game(settings, day), day))

    def deal(state: TableState) -> list[Event]:
        if state.hand:
            return []
        dealt = requests.dealt(GAMES[game].daily(day), day.toordinal())
        return [*requests.sit(state, who, YOU), dealt]

    table.ask(deal)
    return table


def _expert_at_play(game: str, day: date) -> Callable[[], Deal]:
    """Work that keeps its place, since a browser begins it again after each of some fifty jobs."""
    deal = GAMES[game].daily(day)

    def choose(view: View) -> str:
        # As a lone player may, the expert takes over when partner declares.
        ours = view.seat is YOU or (view.dummy is YOU and view.seat is YOU.partner)
        return coach.player("expert" if ours else LEVEL, day.toordinal()).choose(view)

    def play_on() -> Deal:
        nonlocal deal
        while deal.actor:
            deal = deal.apply(choose(deal.view(deal.actor)))
        return deal

    return play_on


def expert(game: str, day: date, *, afresh: bool = False) -> Future[Deal]:
    """Begun once, unless the page that began it was left before it had ended."""
    if afresh or (game, day) not in _experts or _experts[game, day].cancelled():
        _experts[game, day] = background().begin(_expert_at_play(game, day))
    return _experts[game, day]


def streak(tries: Iterable[Listing]) -> int:
    """Days in a row, up to today or yesterday, whose deal was begun on the day and finished."""
    kept = {t.day for t in tries if t.points is not None and t.changed.astimezone().date() == t.day}
    day = today() if today() in kept else today() - timedelta(1)
    count = 0
    while day - timedelta(count) in kept:
        count += 1
    return count


def against_expert(game: str, points: int, experts: int) -> str:
    gap, unit = CUSTOMS[game].in_daily_units(points - experts), CUSTOMS[game].daily_unit
    if gap == 0:
        return "level with the expert"
    return f"{counted(abs(gap), unit)} {'ahead of' if gap > 0 else 'behind'} the expert"


def day_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def result_line(game: str, day: date, gap: str, sound: list[bool], run: int) -> str:
    """For friends who have yet to play: no card, suit, contract or score."""
    parts = [gap, f"{sum(sound)} of {counted(len(sound), 'decision')} sound" if sound else ""]
    parts.append(f"{run} days in a row" if run > 1 else "")
    return f"oversix daily {GAME_NAMES[game]}, {day_words(day)}: {' · '.join(filter(None, parts))}"
