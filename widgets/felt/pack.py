"""The whole pack as small keys, for tapping in a hand."""

from collections.abc import Collection

import htpy as h

from oversix.engine.cards import Card, Hand, Suit
from oversix.widgets.controls import flag


def pack(cards: Hand, *, picked: Collection[str] = (), act: str | None = None) -> h.Element:
    """Keys that toggle, starting from `picked`; or with an `act`, keys that report at once."""

    def key(card: Card) -> h.Element:
        does = {"data-act": act} if act else {"data-pick": "", "aria-pressed": flag(card in picked)}
        return h.button(".o6-call", does, type="button", value=card, aria_label=card.name)[
            card.label
        ]

    return h.div(".o6-pack", role="group", aria_label="The pack", data_rove=True, data_key="pack")[
        [
            h.div(class_=[None if suit else "o6-jokers"])[map(key, cards.of(suit))]
            for suit in (None, *Suit)
            if cards.of(suit)
        ]
    ]
