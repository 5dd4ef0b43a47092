"""What an author's sentences say: the cards played so far, and the answer."""

import re
from collections.abc import Iterable, Sequence

from oversix.engine.bridge.calls import PASS
from oversix.engine.bridge.files.spellings import CALLS, CARDS
from oversix.engine.cards import Card, Suit

_LETTER = {suit.symbol: str(suit) for suit in Suit}
_CARD = r"[♠♥♦♣](?:10|[2-9TJQKA])(?![A-Za-z0-9])"
_SENTENCES = re.compile(r"(?<=[^. ][.!?])\s+(?=[A-Z♠♥♦♣])|\n\s*\n")
# What was written for the author's own program, whose buttons are not on our page.
_ASIDES = re.compile(
    r"When you have[^.\n]{0,40}\bclick[^.\n]{0,40}\.?|,? (?:and )?then click[^.\n]{0,40}"
    r"|\bClick(?: ?NEXT| ?ROTATE| ?for| ?to| ?(?=\.))[^.\n]{0,80}\.?(?: Or not\.)?"
    r"|The bidding has (?:been|gone) as shown\."
)
_PLAYED = re.compile(
    r"\b(?:le[ad]+s?|play(?:s|ed)?|w[io]ns?|t(?:akes?|ook)|try|tries|tried|follow(?:s|ed)?"
    r"|return(?:s|ed)|continue[sd]|switche[sd]|shifts|cover(?:s|ed)|cashe[sd]|puts?)\b"
)
_SUPPOSED = re.compile(r"\?|\b(?:if|suppose|would|should|could|might|will|must)\b", re.IGNORECASE)
_UNTOLD = re.compile(r"[♠♥♦♣]s\b|\b(?:trumps|rounds|pulls?|draws?|drew|runs?|two more|three)\b")
_ASKS = re.compile(r"\?|\byour (?:play|lead|turn|choice|card)\b|\bwhat do you\b", re.IGNORECASE)
_VERB = (
    r"(?:play|lead|overtake|win|discard|ruff|overruff|cover|duck|return|switch|shift|continue"
    r"|signal|put up|take|cash|drop|unblock|rise|go up|hop up|jump up|insert|split|underlead)"
)
_ORDER = rf"(?:^(?:So |Just |You )?|\b[Yy]ou (?:should|must) ){_VERB}"
_NAMED = re.compile(
    rf"{_ORDER}(?: (?:with|to|it|up|by playing|the|your|dummy's|a low|a small))* ({_CARD})"
    rf"((?:,? \(?or (?:perhaps |maybe )?(?:the |your )?{_CARD})*)",
    re.IGNORECASE,
)
_LOW = re.compile(rf"{_ORDER} (?:low|small|a (?:low|small) (?:card|([♠♥♦♣]))(?!\w))", re.IGNORECASE)
_AS_GOOD = re.compile(r"just as good|equally good|no right or wrong|also (?:be )?(?:fine|right)")
_COUNT = re.compile(r"\b(Winners|Losers)\b[^\n]{0,120}?Total\s*=\s*(\d\d?)\b", re.IGNORECASE)
_YES_OR_NO = re.compile(r"(Yes|No)[,.!]")


def sentences(text: str) -> list[str]:
    return [" ".join(each.split()) for each in _SENTENCES.split(text) if each.strip()]


def tidied(text: str) -> str:
    text = re.sub(r"(?<=[♠♥♦♣])T(?![a-z])", "10", _ASIDES.sub("", text))
    return re.sub(r"\n\s*\n", "\n\n", text).strip()


def cards_in(text: str) -> list[Card]:
    return [CARDS[_LETTER[card[0]] + card[1:]] for card in re.findall(_CARD, text)]


def bids_in(text: str) -> list[str]:
    bids = re.findall(r"(?<![\w♠♥♦♣])([1-7])(NT|[♠♥♦♣](?![sx]\b))", text)
    return [CALLS[level + _LETTER.get(strain, strain)] for level, strain in bids]


def _of_the_play(text: str) -> list[str]:
    return [s for s in sentences(text) if _PLAYED.search(s) and not _SUPPOSED.search(s)]


def cards_played(text: str) -> list[Card]:
    """In the order in which the text tells of them."""
    return list(dict.fromkeys(card for each in _of_the_play(text) for card in cards_in(each)))


def skips_tricks(text: str) -> bool:
    """Whether it tells of tricks without naming their cards, as "draws trumps" does."""
    return any(map(_UNTOLD.search, _of_the_play(text)))


def asks(text: str) -> bool:
    return any(map(_ASKS.search, sentences(text)[-2:]))


def last_question(text: str) -> str:
    """The sentence that ends the text, if it asks something."""
    return next((each for each in sentences(text)[-1:] if _ASKS.search(each)), "")


def without_question(text: str) -> str:
    words = last_question(text).split()
    return re.sub(r"\s+".join(map(re.escape, words)) + r"\s*$", "", text).strip()


def without_plan(text: str) -> str:
    """Without a closing "Make a plan", which the question itself says."""
    return re.sub(r"(?<=[.!?])\s+Make (?:a|your) plan\.?$", "", text, flags=re.IGNORECASE)


def ending(text: str, longest: int) -> str:
    """The last paragraph, or as many of its last sentences as fit, and at least two."""
    if len(text) <= longest:
        return text
    kept = sentences(text.rpartition("\n\n")[2])
    while kept[2:] and len(" ".join(kept)) > longest:
        kept.pop(0)
    return " ".join(kept)


def cards_advised(text: str, held: Sequence[Card]) -> list[Card]:
    """The first card of these that the text says to play, with any that it offers instead."""
    for each in sentences(text):
        if not re.match(r"(?:If|Suppose|But if)\b", each) and (found := _NAMED.search(each)):
            cards = cards_in(found[1] + found[2])
            return [card for card in cards if card in held] if cards[0] in held else []
    return []


def low_card_advised(text: str) -> tuple[bool, Suit | None]:
    """Whether it opens by saying to play low, and in which suit if it names one."""
    first = next(iter(sentences(text)), "")
    found = _LOW.search(first)
    suit = Suit(_LETTER[found[1]]) if found and found[1] else None
    return bool(found or re.match(r"Duck\b", first)), suit


def as_good(text: str, legal: Iterable[str], trump: Suit | None = None) -> list[str]:
    """The moves that the author says are no worse than the answer."""
    named: list[str] = []
    for each in filter(_AS_GOOD.search, sentences(text)):
        if trump and "ruff" in each:
            named += [card for card in legal if card[1] == trump]
        else:
            named += [*cards_in(each), *bids_in(each), *([PASS] if "pass" in each else [])]
    return [move for move in legal if move in named]


def count_given(text: str) -> tuple[str, str] | None:
    """Such as ("winners", "6"), where the text adds them up."""
    found = _COUNT.search(text)
    return (found[1].lower(), str(int(found[2]))) if found else None


def count_line(text: str) -> str:
    return found[0] if (found := _COUNT.search(text)) else ""


def yes_or_no(text: str) -> str:
    return found[1] if (found := _YES_OR_NO.match(text)) else ""
