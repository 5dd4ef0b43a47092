"""Reading a learner's export. Whatever is wrong with it is said before anything is stored."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, fields
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES
from oversix.exercises.records.merging import KeptPlace
from oversix.exercises.records.model import Answer, read_name
from oversix.exercises.records.store import EXPORT_FORMAT, EXPORT_VERSION

MOST_BYTES = 30 * 2**20
NOT_ONE = (
    "That is not a saved record. Choose the file that “Save everything” made, which is called "
    "oversix-record.json. The spreadsheet can't be brought back."
)
# They point at tables and classes, which an export does not bring with it.
LEFT_BEHIND = ("table", "connected", "class", "class/hints")
KINDS = {str: "text", bool: "true or false", int: "a whole number", float: "a number"}
KINDS |= {dict: "a set of named values", list: "a list"}
Part = TypeVar("Part")


@dataclass(frozen=True)
class Daily:
    """A finished try at a daily deal."""

    game: str
    day: date
    begun: datetime
    moves: list[str]
    chosen: list[int]  # which of the moves were the learner's own, counting from 0
    took_over: bool | None


@dataclass(frozen=True)
class Export:
    name: str
    answers: list[Answer]
    places: list[KeptPlace]
    dailies: list[Daily]


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadInput(f"That file is too big. A saved record is under {MOST_BYTES >> 20} MB.")


def read_export(content: bytes) -> Export:
    check_size(len(content))
    try:
        data = json.loads(content)
        # What no database or page could hold: NaN, or half of a character.
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except (ValueError, RecursionError) as error:
        if EXPORT_FORMAT.encode() not in content:
            raise BadInput(NOT_ONE) from None
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise BadInput(f"That record is cut short or spoilt{where}. Save it again.") from None
    if not isinstance(data, dict) or data.get("format") != EXPORT_FORMAT:
        raise BadInput(NOT_ONE)
    with _reading("That record"):
        if _value(data, "version", int) != EXPORT_VERSION:
            raise BadInput("It was saved by a newer oversix, so this one needs updating first.")
        name = read_name(_value(_value(data, "learner", dict), "name", str, ""))
        given, kept = _value(data, "answers", list), _value(data, "places", list, [])
        tried = _value(data, "dailies", list, [])
    answers = list(_each("Answer", given, _answer))
    places = [place for place in _each("Place", kept, _place) if place.name not in LEFT_BEHIND]
    return Export(name, answers, places, list(_each("Daily deal", tried, _daily)))


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except BadInput as fault:
        raise BadInput(f"{what} can't be read. {fault}") from None


def _each(what: str, parts: list[Any], read: Callable[[Any], Part]) -> Iterator[Part]:
    for number, part in enumerate(parts, 1):
        with _reading(f"{what} {number} in that record"):
            yield read(part)


def _value(data: Any, name: str, kind: type, usual: Any = MISSING) -> Any:
    value = data.get(name, usual) if isinstance(data, dict) else MISSING
    if value is MISSING:
        raise BadInput(f"It has no “{name}”.")
    if type(value) in (int, float) and kind in (int, float) and abs(value) < 2**31:
        value = kind(value) if kind(value) == value else value  # JSON has one kind of number
    if type(value) is not kind or (isinstance(value, str) and "\0" in value):
        raise BadInput(f"Its “{name}” should be {KINDS[kind]}.")
    return value


def _time(data: Any, name: str) -> datetime:
    text = _value(data, name, str)
    try:
        moment = datetime.fromisoformat(text)
        moment = moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise BadInput(f"Its “{name}” should be a time, such as 2027-01-31T18:30:00Z.") from None
    if not moment.year >= 2000 or moment > datetime.now(UTC) + timedelta(days=2):
        raise BadInput(f"It is dated {moment.date()}. Is the date right on both computers?")
    return moment


def _game(data: Any) -> str:
    if (game := _value(data, "game", str)) not in GAMES:
        raise BadInput(f"Its “game” should be {' or '.join(GAMES)}.")
    return str(game)


def _daily(data: Any) -> Daily:
    game, day, begun = _game(data), _time(data, "day").date(), _time(data, "begun")
    moves = [_value({"move": move}, "move", str) for move in _value(data, "moves", list)]
    took_over = _value(data, "took_over", bool) if "took_over" in data else None
    return Daily(game, day, begun, moves, _value(data, "chosen", list), took_over)


def _answer(data: Any) -> Answer:
    plain = [each for each in fields(Answer) if each.type in (str, bool, int, float)]
    values = {each.name: _value(data, each.name, each.type, each.default) for each in plain}  # type: ignore[arg-type]
    _game(data)
    question = _value(data, "question", dict)
    _value(question, "kind", str)
    return Answer(**values, question=question, at=_time(data, "at"))


def _place(data: Any) -> KeptPlace:
    name, state = _value(data, "name", str), _value(data, "state", dict)
    # Pages other than its own read these, and a teacher's reads a lesson's.
    wanted: dict[str, type] = {"page": str, "done": bool}
    if name.endswith(".ipynb") or "finished" in state:
        wanted |= {"finished": int, "of": int, "steps": dict, "last": str}
    state |= {part: _value(state, part, kind) for part, kind in wanted.items()}
    return KeptPlace(name, state, _time(data, "kept").replace(tzinfo=None))
