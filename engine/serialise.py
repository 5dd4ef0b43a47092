"""Deals, rules and other arguments as JSON. Cards and moves are stored, never just a seed."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Any

from oversix.engine.agreements import Agreement
from oversix.engine.games import Deal, game_of, read_game
from oversix.engine.seats import SEATS


def pack(value: Any) -> Any:
    if isinstance(value, Deal):
        hands = {str(seat): str(value.dealt[seat.place]) for seat in SEATS}
        common = {"hands": hands, "dealer": str(value.dealer), "moves": " ".join(value.moves)}
        return {"game": value.game, **common, **game_of(value).store(value)}
    if isinstance(value, Agreement):
        return {value.stored_as: value.changes}
    if isinstance(value, Mapping):
        return {"pairs": [[pack(key), pack(each)] for key, each in value.items()]}
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    return [pack(each) for each in value]


def unpack(data: Any) -> Any:
    match data:
        case {"game": game, "moves": moves}:
            return read_game(game).restore(data).after(moves.split())
        case {"pairs": pairs}:
            return {unpack(key): unpack(each) for key, each in pairs}
        case dict():
            for kind in Agreement.__subclasses__():
                if kind.stored_as in data:
                    return kind(**data[kind.stored_as])
        case list():
            return tuple(map(unpack, data))
    return data


def fingerprint(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
