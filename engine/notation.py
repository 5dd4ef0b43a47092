"""Reading cards and hands as people write them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

from oversix.engine.cards import PACK_WITH_JOKERS, RANK_WORDS, Card, Hand, Suit
from oversix.engine.errors import BadInput
from oversix.engine.words import counted, listed, quoted, tidy

Cards = str | Iterable[str]
# What each x stands for, in turn. Where low cards can win, a card of no account is a middling one.
LOWEST, MIDDLING = "23456789", "76859432"

SUIT_WORDS = {
    word: suit for suit in Suit for word in (suit.plural, suit.singular, suit.lower(), suit.symbol)
}
_RANK_WORDS = {
    "10": "T",
    "deuce": "2",
    "x": "X",
    **{word: rank for rank, name in RANK_WORDS.items() for word in (name, rank.lower())},
}
_PIECE = re.compile("|".join(sorted([*SUIT_WORDS, *_RANK_WORDS], key=len, reverse=True)))
_JOKER = re.compile(r"\b(?:(big|high)|little|small|low|lil)[ -]?joker\b")
_BOTH_JOKERS = re.compile(r"\b(?:both|two|big (?:and|&) little) jokers\b")
_JOKER_ALONE = re.compile(r"\b(?:(big)|little)\b")
_VOID = re.compile(r"void|\bnone\b|\bno (?:spade|heart|diamond|club)s\b")
_DOTTED = re.compile(r"(?<!\S)(?:[new]:)?" + r"\.".join([r"([2-9tjqka10x-]*)"] * 4) + r"(?!\S)")
_RANKS_ALONE = re.compile(r"(?:10|[2-9tjqkax\s,;.|/-])*")
_BETWEEN_SUITS = (r"\s*\n\s*|\s{2,}", "[/|;]", ",", r"\.", r"\s+", "-")
_STORED = {str(card): card for card in PACK_WITH_JOKERS}
_FILLER = {"the", "and"}
_EXAMPLE = "Write cards like A♠, 10h, ♦KQ4 or big joker."


def read_suit(text: object) -> Suit:
    if suit := SUIT_WORDS.get(tidy(text)):
        return suit
    raise BadInput(f"{quoted(text)} is not a suit. Name spades, hearts, diamonds or clubs.")


def read_card(text: object) -> Card:
    if isinstance(text, Card):
        return text
    cards = list(_cards_in(str(text)))
    if len(cards) != 1 or not isinstance(cards[0], Card):
        raise BadInput(f"{quoted(text)} is not one card. {_EXAMPLE}")
    return cards[0]


def read_hand(
    cards: Cards, *, size: int | None = None, what: str = "That hand", small: str = LOWEST
) -> Hand:
    """The cards in the order written: "AS 10h", "♠AKx ♥4", "AKQ T9 - 4", "ace of clubs"."""
    return sized(_filled(_written(cards), (), what, small), size, what)


def read_hands(piles: Mapping[str, Cards], small: str = LOWEST) -> dict[str, Hand]:
    """Several, by what to call each. No x becomes a card that another of them holds."""
    written = {what: _written(cards) for what, cards in piles.items()}
    taken = [card for cards in written.values() for card in cards]
    hands = {}
    for what, cards in written.items():
        hands[what] = _filled(cards, taken, what, small)
        taken += hands[what]
    return hands


def sized(hand: Hand, size: int | None, what: str) -> Hand:
    if size is not None and len(hand) != size:
        raise BadInput(f"{what} has {counted(len(hand), 'card')}; it needs {size}.")
    return hand


def assumed(text: str, hand: Hand) -> str:
    """In words, what was taken for granted in reading this text as this hand."""
    small = Hand.in_pack_order(set(hand) - set(_written(text)))
    unnamed = _DOTTED.search(_plain(text)) or _with_suits_named(text)
    said = ["The suits were taken in the order ♠ ♥ ♦ ♣."] if unnamed else []
    return " ".join([*said, f"For x, I took {small.label}."] if small else said)


def _written(cards: Cards) -> list[Card | Suit]:
    return list(_cards_in(cards) if isinstance(cards, str) else map(read_card, cards))


def _filled(written: list[Card | Suit], taken: Iterable[str], what: str, small: str) -> Hand:
    """With a card for each x."""
    named = [card for card in written if isinstance(card, Card)]
    if twice := [f"the {card.label}" for card, times in Counter(named).items() if times > 1]:
        raise BadInput(f"{what} has {listed(twice)} twice.")
    if len(named) == len(written):
        return Hand(named)
    spots, gone = {}, {*named, *taken}
    for suit in Suit:
        free = [Card(rank + suit) for rank in small if rank + suit not in gone]
        if written.count(suit) > len(free):
            raise BadInput(f"{what} has an x too many: no {suit.singular} under the 10 is left.")
        spots[suit] = iter(Hand.in_pack_order(free[: written.count(suit)]))
    return Hand(card if isinstance(card, Card) else next(spots[card]) for card in written)


def _plain(text: str) -> str:
    """Tidied, with each joker as our own word for it and each void as a dash."""
    text = _VOID.sub("-", _BOTH_JOKERS.sub(" bj lj ", tidy(text)))
    for joker in (_JOKER, _JOKER_ALONE):
        text = joker.sub(lambda found: " bj " if found[1] else " lj ", text)
    return text


def _with_suits_named(text: str) -> str:
    """A hand such as "AK842 A32 Q9 753", with a symbol before each suit. Any other gives ""."""
    tidy(text)  # refuses one that is too long
    lines = "\n".join(_plain(line).strip() for line in re.split(_BETWEEN_SUITS[0], text.strip()))
    jokers = re.findall("[bl]j", lines)
    ranks = re.sub(r"\s*\b[bl]j\b\s*[,;/|+]?", " ", lines).strip().strip("()[]")
    ranks = re.sub(" +", " ", ranks.rstrip(",;/|+") if jokers else ranks)
    # Four ranks or fewer are a trick or a kitty whose suits were forgotten.
    if not _RANKS_ALONE.fullmatch(ranks) or len(_PIECE.findall(ranks)) <= len(Suit):
        return ""
    splits = [re.split(between, ranks) for between in _BETWEEN_SUITS]
    ways = {
        tuple("".join(_PIECE.findall(suit)) for suit in suits)
        for suits in splits
        if len(suits) == len(Suit)
    }
    if len(ways) == 1:
        suits = (suit.symbol + held for suit, held in zip(Suit, ways.pop(), strict=True))
        return " ".join([*jokers, *suits])
    raise BadInput(
        f"I can't tell which suit is which in {quoted(text)}. Give four suits in the order "
        "♠ ♥ ♦ ♣, with - for a void, or put each suit's letter before its cards."
    )


def _words(text: str) -> list[str]:
    plain = _plain(text)
    named = _DOTTED.sub(
        lambda hand: " ".join(s.symbol + r for s, r in zip(Suit, hand.groups(), strict=True)), plain
    )
    if named == plain:
        named = _with_suits_named(text) or plain
    # "Ace of spades" is one card even in a hand that is otherwise written suit first.
    words = re.split(r"[\s,;:.|/&+()\[\]'\"!=•·“”‘’-]+", named.replace(" of ", ""))
    return [word for word in words if word not in _FILLER]


def _runs(word: str) -> list[Suit | list[str]]:
    """A word as its suits and its runs of ranks: "♠AK♥4" is ♠, [A, K], ♥, [4]."""
    if word in ("joker", "jokers", "🃏"):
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


def _cards_in(text: str) -> Iterator[Card | Suit]:
    """A suit stands for an x in it."""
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
                yield from (suit if rank == "X" else Card(rank + suit) for rank in waiting)
                waiting = []
    if waiting:
        ranks = " ".join(waiting).replace("T", "10").replace("X", "x")
        raise BadInput(f"There is no suit for {quoted(ranks)}. {_EXAMPLE}")
