"""One board of a file in a link, with its author's words where they fit."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from oversix.engine import bridge
from oversix.engine.bridge import files
from oversix.engine.games import BRIDGE
from oversix.engine.words import whole_number
from oversix.exercises.links.contents import read_rules
from oversix.exercises.session.my_rules import MyRules

MOST_COMMENTARY = 2500  # characters
MOST_REDEALS = 10**6


def write_board(board: files.Board, system: bridge.System, seed: int) -> dict[str, Any]:
    """The seed deals any hands that the file left out. The players are not named."""
    board = replace(board, players=("",) * len(board.players))
    if len(board.commentary) > MOST_COMMENTARY:
        board = replace(board, commentary="", cues=())
    lines = files.write_pbn([board]).splitlines()
    said = (line for line in lines if not line.endswith((' ""]', ' "?"]')))
    rules = MyRules.standard(BRIDGE)._replace(bidding=system).changes
    return {"pbn": "\n".join(said).strip(), "rules": rules, "seed": seed}


def read_board(data: Mapping[str, Any]) -> tuple[files.Board, bridge.System, int]:
    (board,) = files.read(data["pbn"].encode())
    seed = whole_number(data["seed"], 1, MOST_REDEALS, "The seed")
    return board, read_rules(BRIDGE, data["rules"]).bidding, seed
