"""Reading cards and hands as people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from oversix.engine.cards import PACK_WITH_JOKERS, RANK_WORDS, Card, Hand, Suit
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed, quoted, tidy

Cards = str | Iterable[str]

SUIT_WORDS = {
    word: suit for suit in Suit for word in (suit.plural, suit.singular, suit.lower(), suit.symbol)
}
_RANK_WORDS = {
    "10": "T",
    "deuce": "2",
    **{word: rank for rank, name in RANK_WORDS.items() for word in (name, rank.lower())},
}
_PIECE = re.compile("|".join(sorted([*SUIT_WORDS, *_RANK_WORDS], key=len, reverse=True)))
_JOKER = re.compile(r"\b(?:(big|high)|little|small|low|lil)[ -]?joker\b")
_DOTTED = re.compile(r"(?<!\S)" + r"\.".join([r"([2-9tjqka10-]*)"] * 4) + r"(?!\S)")
_STORED = {str(card): card for card in PACK_WITH_JOKERS}
_FILLER = {"the", "and", "void", "none"}
_EXAMPLE = "Write cards like A♠, 10h, ♦KQ4 or big joker."


def read_suit(text: object) -> Suit:
    if suit := SUIT_WORDS.get(tidy(text)):
        return suit
    raise BadInput(f"{quoted(text)} is not a suit. Name spades, hearts, diamonds or clubs.")


def read_card(text: object) -> Card:
    if isinstance(text, Card):
        return text
    cards = list(_cards_in(str(text)))
    if len(cards) != 1:
        raise BadInput(f"{quoted(text)} is not one card. {_EXAMPLE}")
    return cards[0]


def read_hand(cards: Cards, *, size: int | None = None, what: str = "That hand") -> Hand:
    """The cards in the order written: "AS 10h", "♠AKQ ♥4", "AKQ.4..", "ace of clubs"."""
    hand = Hand(_cards_in(cards) if isinstance(cards, str) else map(read_card, cards))
    if twice := [f"the {card.label}" for card, times in Counter(hand).items() if times > 1]:
        raise BadInput(f"{what} has {listed(twice)} twice.")
    if size is not None and len(hand) != size:
        raise BadInput(f"{what} has {counted(len(hand), 'card')}; it needs {size}.")
    return hand


def _words(text: str) -> list[str]:
    text = _JOKER.sub(lambda joker: " bj " if joker[1] else " lj ", tidy(text))
    text = _DOTTED.sub(
        lambda hand: " ".join(s.symbol + r for s, r in zip(Suit, hand.groups(), strict=True)), text
    )
    # "Ace of spades" is one card even in a hand that is otherwise written suit first.
    text = re.sub(r" of ", "", text)
    return [word for word in re.split(r"[\s,;:.|/&+()\[\]'\"-]+", text) if word not in _FILLER]


def _runs(word: str) -> list[Suit | list[str]]:
    """A word as its suits and its runs of ranks: "♠AK♥4" is ♠, [A, K], ♥, [4]."""
    if word in ("joker", "jokers"):
        raise BadInput("Which joker? Write big joker or little joker.")
    pieces = _PIECE.findall(word)
    runs: list[Suit | list[str]] = []
    readable = "".join(pieces) == word
    for is_suit, group in groupby(pieces, SUIT_WORDS.__contains__):
        run = list(group)
        runs.append(SUIT_WORDS[run[-1]] if is_suit else [_RANK_WORDS[rank] for rank in run])
        # "♥♦K4" shows a void in hearts, but "dd" is only a typo.
        readable &= not (is_suit and len(run) > 1 and run[0].isalpha())
    # A word that ends as it began, like "a♠k", leaves a rank or a suit over.
    left_over = len(runs) > 1 and len(runs) % 2 and word[-1] not in "♠♥♦♣"
    if not readable or left_over:
        raise BadInput(f"I can't read {quoted(word)} as a card. {_EXAMPLE}")
    return runs


def _cards_in(text: str) -> Iterator[Card]:
    stored = text.split(" ", len(_STORED))
    if all(word in _STORED for word in stored):  # our own spelling, as nearly all text is
        yield from (_STORED[word] for word in stored)
        return
    heading: Suit | None = None  # a suit written before its ranks
    waiting: list[str] = []  # ranks written before their suit
    for word in filter(None, _words(text)):
        if word in ("bj", "lj"):
            yield Card(word.upper())
            continue
        runs = _runs(word)
        if len(runs) > 1 and isinstance(runs[0], list):
            heading = None
        elif len(runs) > 1 and waiting:
            break
        for run in runs:
            if isinstance(run, list):
                waiting += run
                suit = heading
            else:
                heading, suit = (None if waiting else run), run
            if suit:
                yield from (Card(rank + suit) for rank in waiting)
                waiting = []
    if waiting:
        ranks = " ".join(waiting).replace("T", "10")
        raise BadInput(f"There is no suit for {quoted(ranks)}. {_EXAMPLE}")
