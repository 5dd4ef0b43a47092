"""The four hands of a deal, from PBN's way of writing them."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from oversix.engine.bridge.files.board import Hands
from oversix.engine.bridge.files.record import Record
from oversix.engine.bridge.view import HAND_SIZE
from oversix.engine.cards import PACK, RANKS, Card, Hand
from oversix.engine.errors import BadInput
from oversix.engine.seats import SEATS, Seat
from oversix.engine.words import counted, listed, quoted

_CARDS = {str(card): card for card in PACK}
_DEAL = re.compile(r"([NESW])(?:ORTH|AST|OUTH|EST)? ?:(.*)")
_SUIT, _RANK = re.compile("([SHDC])"), re.compile("10|[2-9TJQKAX]")
_NOT_GIVEN = "-?."


def read_hands(record: Record) -> Hands:
    """BadInput unless the cards could all come from one pack, thirteen to a hand."""
    first, texts = _hand_texts(record)
    hands: list[Hand | None] = [None] * 4
    for turn, text in enumerate(texts):
        seat = first.after(turn)
        if "X" in text:
            record.warn(f"{seat.label}'s small cards are shown as x, so that hand is not known.")
        elif text.strip(_NOT_GIVEN):
            hands[seat.place] = _hand(text, seat)

    held = [card for hand in hands for card in hand or ()]
    dealt = set(held)
    if len(dealt) < len(held):
        twice = [f"the {card.label}" for card, times in Counter(held).items() if times > 1]
        more = ", among others," if len(twice) > 3 else ""
        raise BadInput(f"The deal has {listed(twice[:3])}{more} twice.")
    if wrong := [
        f"{seat.label} has {counted(len(hand), 'card')}"
        for seat, hand in zip(SEATS, hands, strict=True)
        if hand and len(hand) != HAND_SIZE
    ]:
        raise BadInput(f"{listed(wrong)}; a hand needs {HAND_SIZE}.")
    if hands.count(None) == 1:
        hands[hands.index(None)] = Hand(card for card in PACK if card not in dealt)
    return tuple(hands)


def _hand_texts(record: Record) -> tuple[Seat, list[str]]:
    found = _DEAL.fullmatch(record.deal.upper().replace("…", "..."))
    if not found:
        raise BadInput(f"The deal {quoted(record.deal)} does not start with a seat, such as N:.")
    texts = found[2].replace(",", " ").split()
    if _SUIT.search(found[2]):
        texts = [_dotted(text) for text in _whole_hands(texts)]
    if any(text.count(".") != 3 and text.strip(_NOT_GIVEN) for text in texts):
        # People put spaces beside the dots, but so does a void at either end of a hand.
        closed = re.sub(r" ?\. ?", ".", " ".join(texts)).split()
        if all(text.count(".") in (0, 3) for text in closed):
            texts = closed
    if len(texts) > 4:
        raise BadInput(f"The deal has {len(texts)} hands.")
    return Seat(found[1]), texts


def _whole_hands(texts: list[str]) -> list[str]:
    """With suit letters, a space may part two suits, or a suit from its cards."""
    hands: list[str] = []
    for before, text in pairwise(["", *texts]):
        last = hands[-1] if hands else ""
        suits = set(_SUIT.findall(last))
        if text[0] in "SHDC":
            goes_on = text[0] not in suits and len(_RANK.findall(last + text)) <= HAND_SIZE
        elif text == "-":  # a void, or a hand left out
            goes_on = bool(_SUIT.fullmatch(before.rstrip(":")))
        else:
            goes_on = last.endswith((*"SHDC:",))
        if suits and goes_on and (last + text).count(".") <= 3:
            hands[-1] += text
        else:
            hands.append(text)
    return hands


def _dotted(text: str) -> str:
    """A letter names the suit of the cards after it, and a dot moves on to the next suit."""
    if not _SUIT.search(text) or (text[0] not in "SHDC" and text.count(".") != 3):
        return text
    suits = dict.fromkeys("SHDC", "")
    for suit, holding in zip("SHDC", text.split(".", 3), strict=False):
        unnamed, *named = _SUIT.split(holding)
        for each, ranks in zip([suit, *named[::2]], [unnamed, *named[1::2]], strict=True):
            suits[each] += ranks.strip(":-")
    return ".".join(suits.values())


def _hand(text: str, seat: Seat) -> Hand:
    try:
        spades, hearts, diamonds, clubs = map(_holding, "SHDC.", text.split("."))
    except (KeyError, ValueError):
        raise BadInput(f"I can't read {seat.label}'s hand, {quoted(text)}.") from None
    return Hand(spades + hearts + diamonds + clubs)


@lru_cache(maxsize=1 << 15)
def _holding(suit: str, text: str) -> tuple[Card, ...]:
    ranks = sorted(text.replace("10", "T").strip("-"), key=RANKS.index)
    return tuple(_CARDS[rank + suit] for rank in ranks)
