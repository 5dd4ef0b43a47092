"""What should I bid at Bid Whist? Any seat, earlier bids, score and house rules."""

import secrets
from collections.abc import Mapping

import htpy as h

from oversix.engine import whist
from oversix.engine.coach.advice import USUAL_TABLE, read_table
from oversix.engine.errors import BadInput, IllegalMove
from oversix.engine.whist.bids import BIDS, PASS, call_label
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.engine.whist.scoring import possible_scores
from oversix.engine.words import figure
from oversix.exercises.tools import adviser
from oversix.exercises.whist.positions import to_bid
from oversix.widgets.controls import columns, menu, switch
from oversix.widgets.house_rules import folded_rules

TURNS = {"0": "First", "1": "Second", "2": "Third", "3": "Dealer"}
SPEAKERS = {"left": "On your left", "partner": "Partner", "right": "On your right"}
TABLE_NAMES = {"careful": "Carefully", "club": "Like a club", "bold": "Boldly"}


class Adviser(adviser.Adviser):
    """`Adviser("BJ ♠AK842 ♥A32 ♦Q9 ♣7", after="pass 3U", standing=(3, -2), table="bold")`."""

    def __init__(
        self,
        hand: str = "BJ ♠AK842 ♥A32 ♦Q9 ♣7",
        after: str = "",
        *,
        standing: tuple[int, int] = (0, 0),
        table: str = USUAL_TABLE,
        rules: Rules = STANDARD,
    ) -> None:
        deal = to_bid(hand, after, standing=standing, rules=rules)
        values = {
            "seat": str(len(deal.moves)),
            **dict(zip(SPEAKERS, (PASS, PASS, PASS, *deal.moves)[-3:], strict=True)),
            "we": str(standing[0]),
            "they": str(standing[1]),
            "table": read_table(table),
            "hands": str(rules.hands),
        }
        super().__init__(deal, values)

    def _speakers(self) -> list[str]:
        return list(SPEAKERS)[3 - int(self.values["seat"]) :]

    def _scores(self) -> dict[str, str]:
        scores = {*possible_scores(self.rules), int(self.values["we"]), int(self.values["they"])}
        return {str(points): figure(points) for points in sorted(scores, reverse=True)}

    def _calls(self) -> dict[str, str]:
        """Like a score, a call that was chosen under other rules stays on its menu."""
        chosen = {self.values[who] for who in SPEAKERS} | {*self.rules.bids}
        return {call: call_label(call) for call in (PASS, *BIDS) if call in (PASS, *chosen)}

    def _hands_left(self) -> dict[str, str]:
        return {str(hands): str(hands) for hands in range(self.rules.hands, 0, -1)}

    def take(self, fields: Mapping[str, str]) -> None:
        menus = {"seat": TURNS, "table": TABLE_NAMES, "we": self._scores(), "they": self._scores()}
        menus |= dict.fromkeys(SPEAKERS, self._calls()) | {"hands": self._hands_left()}
        self.rules = self.rules.with_choices(fields)
        self.values |= {
            name: value for name, value in fields.items() if value in menus.get(name, ())
        }
        if self.values["hands"] not in self._hands_left():
            self.values["hands"] = str(self.rules.hands)

    def deal(self) -> whist.Deal:
        values = self.values
        try:
            return to_bid(
                self.hand,
                " ".join(values[speaker] for speaker in self._speakers()),
                standing=(int(values["we"]), int(values["they"])),
                hands_left=int(values["hands"]),
                rules=self.rules,
                seed=secrets.token_hex(),  # so that the kitty to try is a fresh one
            )
        except IllegalMove as refused:
            raise BadInput(f"Those earlier bids could not happen. {refused}") from None

    def situation(self) -> h.Node:
        values = self.values
        bids = [menu(SPEAKERS[who], who, self._calls(), values[who]) for who in self._speakers()]
        return [switch("Your turn to speak", "seat", TURNS, values["seat"]), bids and columns(bids)]

    def settings(self) -> h.Node:
        values, scores, left = self.values, self._scores(), self._hands_left()
        return [
            columns(
                menu("Our score", "we", scores, values["we"]),
                menu("Their score", "they", scores, values["they"]),
                menu("Hands to play", "hands", left, values["hands"]) if left else None,
            ),
            switch("How your table bids", "table", TABLE_NAMES, values["table"]),
            folded_rules(self.rules),
        ]
