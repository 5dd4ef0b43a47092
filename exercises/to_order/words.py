"""The words in which a teacher orders a deal: numbers, amounts, suits and whose hand is meant."""

import re

from oversix.engine.cards import RANK_WORDS, Suit
from oversix.engine.errors import BadInput
from oversix.engine.seats import Seat
from oversix.engine.words import quoted, tidy, with_digits
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.constraints import ANY, KITTY, Amount

_TEENS = ("fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_SPELLINGS = {
    r"\b(?:high[- ]card points?|hcps?|pts?|count)\b": "points",
    r"(?<=\d)(?=[a-z]{3})": " ",
    r"(?<=\d) ?- ?(?=\d)": "-",
    r"(?<=[a-z\d])-(?=[a-z])": " ",
    r"\b(up|down) town\b": r"\1town",
    r"\bnotrump": "no trump",
    r"\bdeuces\b": "twos",
    r"\b(?:a pair of|a couple of)\b": "2",
    r"(?<=\d) ?\+|(?<=\d) plus\b": " or more",
    r"≥|>=": " at least ",
    r"≤|<=": " at most ",
}

SUIT = r"(?:(?:spade|heart|diamond|club)s?\b|[♠♥♦♣])"
SUITS = {
    **{word: (suit,) for suit in Suit for word in (suit.singular, suit.symbol)},
    "major": (Suit.SPADES, Suit.HEARTS),
    "minor": (Suit.DIAMONDS, Suit.CLUBS),
    "suit": tuple(Suit),
}
GROUP = rf"(?:{SUIT}|(?:major|minor)s?\b)"
RANKS = {name: rank for rank, name in RANK_WORDS.items()}
PLURALS = {f"{name}{'es' if name == 'six' else 's'}": name for name in RANKS}
AMOUNT = (
    r"(?:between \d+ and \d+|(?:from )?\d+(?: to | or |-)\d+"
    r"|(?:(?:at least|at most|no (?:more|fewer|less) than|(?:more|fewer|less) than|over|under"
    r"|up to|exactly|just|only|all) )?\d+|both|neither|no|without(?: an?y?)?|(?:at least )?an?)\b"
)
ONWARD = r"(?: or (?:more|better|longer|fewer|less|shorter))"
TOGETHER = r"between us|between the 2 hands|together|combined"
WHOSE = {
    r"i|you|south|(?:my|your|south's) hand": (YOU.place,),
    r"(?:my |your )?partner|north(?! south)": (YOU.partner.place,),
    "east": (Seat.EAST.place,),
    "west": (Seat.WEST.place,),
    "(?:the )?kitty": (KITTY,),
    f"we|us|our side|north south|{TOGETHER}": (YOU.place, YOU.partner.place),
}
FILLER = r"[,&]|(?:and|with|but|plus|also|including|holding|(?:an? )?hand(?: of)?|please)\b"


def spelled(text: str) -> str:
    """One spelling for each thing, with figures for numbers."""
    text = with_digits(tidy(text)).replace("’", "'")
    for number, word in enumerate(_TEENS, 14):
        text = re.sub(rf"\b{word}\b", str(number), text)
    for tens, word in ((2, "twenty"), (3, "thirty"), (4, "forty")):
        text = re.sub(rf"\b{word}[ -]([1-9])\b", rf"{tens}\1", text)
        text = re.sub(rf"\b{word}\b", f"{tens}0", text)
    for pattern, instead in _SPELLINGS.items():
        text = re.sub(pattern, instead, text)
    return " ".join(text.split())


def suits_of(word: str) -> tuple[Suit, ...]:
    return SUITS[word.removesuffix("s")]


def read_amount(text: str) -> Amount:
    """From "6", "12-14", "no", "a", "more than 4" or "5 or fewer"."""
    numbers = [int(digits) for digits in re.findall(r"\d+", text)]
    if not numbers:
        if text.startswith("both"):
            return Amount(2, 2)
        return Amount(0, 0) if text.startswith(("n", "without")) else Amount(1, ANY)
    first, last = numbers[0], numbers[-1]
    if last < first:
        raise BadInput(f"{quoted(text)} runs backwards. Put the smaller number first.")
    if re.search(r"\d or \d", text) and last > first + 1:
        raise BadInput(f"For {quoted(text)}, deal one lot with {first} and another with {last}.")
    if re.search(r"(least|most|than|over|under|up to|exactly) \d+ or \D", text):
        raise BadInput(f"{quoted(text)} sets its limit twice. Say it one way.")
    if re.search("at least|no (fewer|less)|or (more|better|longer)", text):
        return Amount(first, ANY)
    if re.search("at most|no more|up to|or (fewer|less|shorter)", text):
        return Amount(0, last)
    if re.search("more than|over", text):
        return Amount(first + 1, ANY)
    if re.search("than|under", text):
        if not first:
            raise BadInput(f"No hand has {quoted(text)} of anything.")
        return Amount(0, first - 1)
    return Amount(first, last)
