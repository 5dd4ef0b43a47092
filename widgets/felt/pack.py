"""The whole pack as small keys, for tapping in a hand."""

from collections.abc import Collection

import htpy as h

from oversix.engine.agreements import Agreement
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.games import Game
from oversix.widgets.controls import felt, flag, heading, pad, row, submit
from oversix.widgets.panel import Panel


def pack(cards: Hand, *, picked: Collection[str] = (), act: str | None = None) -> h.Element:
    """Keys that toggle, starting from `picked`; or with an `act`, keys that report at once."""

    def key(card: Card) -> h.Element:
        does = {"data-act": act} if act else {"data-pick": "", "aria-pressed": flag(card in picked)}
        return h.button(".o6-call", does, type="button", value=card, aria_label=card.name)[
            card.label
        ]

    suits = [suit for suit in (None, *Suit) if cards.of(suit)]
    rows = [h.div(class_={"o6-jokers": not suit})[map(key, cards.of(suit))] for suit in suits]
    box = h.div(".o6-pack", role="group", aria_label="The pack", data_rove=True, data_key="pack")
    return box[rows]


def tap_in(
    panel: Panel, game: Game, rules: Agreement, kicker: str, whose: str, act: str, cancel: h.Node
) -> h.Node:
    """The screen for tapping in a hand. `act` finds it in `press.picked`."""
    size = game.hand_size
    use = submit(["Use these (", h.span(data_tally=True)["0"], f" of {size})"], act)
    return [
        pad(heading(kicker, f"Tap {whose} {size} cards.", news=True)),
        felt(pack(game.pack(rules), picked=panel.press.picked)),
        pad(panel.refusal(), row(use, cancel)),
    ]
