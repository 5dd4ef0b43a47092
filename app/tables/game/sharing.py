"""A hand of a game in a link, and the table at which a friend plays it."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any

from oversix.app.tables.game import requests
from oversix.app.tables.game.live import LiveTable
from oversix.app.tables.game.settings import Settings
from oversix.app.tables.game.state import PlayedHand, TableState
from oversix.engine.coach.players import LEVELS
from oversix.engine.seats import Seat, read_seat
from oversix.exercises.links.contents import read_deal, write_deal
from oversix.exercises.records.tables import Event, Listing, TableLog


def write_hand(hand: PlayedHand, seat: Seat, level: str) -> dict[str, Any]:
    """With how it was played, once it is over."""
    deal = hand.deal if hand.deal.over else hand.positions[0]
    return {"seat": str(seat), "level": level, "seed": hand.seed, "deal": write_deal(deal)}


def read_hand(data: Mapping[str, Any]) -> tuple[PlayedHand, Seat, str]:
    if data["level"] not in LEVELS or type(data["seed"]) is not int or data["seed"] >> 31:
        raise ValueError(data)
    start, moves = read_deal(data["deal"] | {"moves": ""}), data["deal"]["moves"].split()
    positions = accumulate(moves, lambda deal, move: deal.apply(move), initial=start)
    return PlayedHand(tuple(positions), data["seed"]), read_seat(data["seat"]), data["level"]


def link_at(log: TableLog, table: Listing) -> Any:
    """What a friend sent, if the table was opened for that."""
    begun = log.read(table.id, table.start, before=table.start + 1)
    return begun[0].data.get("link") if begun else None


def table_for(log: TableLog, who: str, link: Mapping[str, Any]) -> str | None:
    """The one at which they have opened this link before."""
    return next((each.id for each in log.of_learner(who) if link_at(log, each) == link), None)


def begin(log: TableLog, who: str, link: Mapping[str, Any], usual: Settings) -> str:
    """In the friend's seat, against the same players. Only the pace and the coach are `usual`."""
    hand, seat, level = read_hand(link)
    start = hand.positions[0]
    settings = replace(usual, rules=start.rules, system=getattr(start, "system", None), level=level)
    game = requests.game(settings)
    table = LiveTable(
        log, log.open(who, start.game, replace(game, data=game.data | {"link": link}))
    )

    def deal(state: TableState) -> list[Event]:
        return [*requests.sit(state, who, seat), requests.dealt(start, hand.seed)]

    table.ask(deal)
    return table.id
