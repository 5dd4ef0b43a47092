"""Deals and other arguments as JSON. Cards, rules and moves are stored, never just a seed."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from functools import reduce
from typing import Any, TypeVar

from oversix.engine import bridge, whist
from oversix.engine.seats import SEATS

AnyDeal = TypeVar("AnyDeal", whist.Deal, bridge.Deal, whist.Deal | bridge.Deal)


def after(deal: AnyDeal, moves: Iterable[str]) -> AnyDeal:
    return reduce(lambda so_far, move: so_far.apply(move), moves, deal)


def pack(value: Any) -> Any:
    if isinstance(value, whist.Deal | bridge.Deal):
        hands = {str(seat): str(value.dealt[seat.place]) for seat in SEATS}
        common = {"hands": hands, "dealer": str(value.dealer), "moves": " ".join(value.moves)}
        if isinstance(value, whist.Deal):
            own = {"kitty": str(value.kitty), "standing": list(value.standing)}
            return {"game": "whist", **common, **own, **pack(value.rules)}
        terms = {"vulnerable": str(value.vulnerable), "scoring": str(value.scoring)}
        return {"game": "bridge", **common, **terms, "part_scores": list(value.part_scores)}
    if isinstance(value, whist.Rules):
        usual = asdict(whist.Rules())
        return {"rules": {name: v for name, v in asdict(value).items() if v != usual[name]}}
    if isinstance(value, Mapping):
        return {"pairs": [[pack(key), pack(each)] for key, each in value.items()]}
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, str) or not isinstance(value, Iterable):
        return str(value)
    return [pack(each) for each in value]


def unpack(data: Any) -> Any:
    match data:
        case {"game": "whist", "moves": moves}:
            terms = {name: data[name] for name in ("hands", "kitty", "dealer", "standing")}
            return after(whist.deal(**terms, rules=whist.Rules(**data["rules"])), moves.split())
        case {"game": "bridge", "moves": moves}:
            names = ("hands", "dealer", "vulnerable", "scoring", "part_scores")
            return after(bridge.deal(**{name: data[name] for name in names}), moves.split())
        case {"rules": rules}:
            return whist.Rules(**rules)
        case {"pairs": pairs}:
            return {unpack(key): unpack(each) for key, each in pairs}
        case list():
            return tuple(map(unpack, data))
    return data


def fingerprint(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:12]
