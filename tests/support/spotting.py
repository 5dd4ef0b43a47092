"""Finding cards in whatever a browser was sent."""

import re

from oversix.engine.cards import PACK_WITH_JOKERS


def cards_in(sent):
    """Every card that is drawn, named or spoken of. A bid such as 4S is not a card."""
    sent = re.sub(r"<button class=\\*\"o6-call.*?</button>", "", sent)
    return {
        card
        for card in PACK_WITH_JOKERS
        if re.search(rf'["\' ]{card}[\\"\' ]|{card.name}|{card.label}\b', sent)
    }
