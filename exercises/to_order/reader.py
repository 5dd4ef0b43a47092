"""Reading an order as a teacher types it. Every word is understood, or the lot is refused."""

import re
from collections.abc import Callable

from oversix.engine.errors import BadInput
from oversix.engine.games import read_game
from oversix.engine.words import quoted
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order.constraints import ANY, KITTY, Amount, Order
from oversix.exercises.to_order.games import Feature
from oversix.exercises.to_order.phrases import MINE, SHORT, Reader
from oversix.exercises.to_order.words import (
    AMOUNT,
    FILLER,
    GROUP,
    ONWARD,
    PLURALS,
    RANKS,
    SUIT,
    TOGETHER,
    WHOSE,
    spelled,
)

MOST_CONSTRAINTS = 12
NO_TRUMP_BOOKS = 5  # the fewest sure books that make a No Trump hand, unless a number is given

_SHORT, _SOME = "|".join(SHORT), rf"({AMOUNT}{ONWARD}?)"
_NOUN = (
    rf"(point|sure (?:book|trick)|trump|joker|{_SHORT}|{'|'.join([*PLURALS, *RANKS])})s?\b"
    rf"|(?:cards? in )?({GROUP})"
)
_NO = r"(?:(no|not|without|missing) )?(?:the |an? )?"
_RANK = rf"(?:{'|'.join(RANKS)}|10|[2-9])"
_BID = r"[1-7] ?(?:no trumps?\b|nt\b|[shdcn]\b|" + SUIT + ")"
_END = r"(?= ?$| ?,| (?:and|with|but|balanced|unbalanced|between|together|combined)\b)"
# The first that fits is taken.
PHRASES: dict[str, Callable[..., None]] = {
    rf"(?:opens?|opened|opening) ({_BID})|(?:an? )?({_BID}) open(?:ing|er)(?: bid)?": Reader.opens,
    r"(?:an? )?(?:no trumps?|nt)\b": Reader.no_trump,
    rf"({SUIT}) (?:are|is|as) trumps?|(?:trumps? (?:are |is |in )|in )({SUIT})": Reader.trump,
    rf"{_NO}((?:big|little) joker|[bl]j\b|{_RANK} of {SUIT}|[♠♥♦♣][akqj][akqjt\d]*\b"
    r"|[akqj][♠♥♦♣])": Reader.cards,
    rf"{_NO}({_SHORT}) (?:in )?({SUIT})": Reader.short_in,
    rf"{_NO}(?=\S+ ({_SHORT}))({SUIT}) \w+": Reader.short_in,
    rf"{_NO}{_SOME} cards? (?:suit|({GROUP})(?: suit)?)({ONWARD})?": Reader.long_suit,
    r"(?:an? )?(\d+(?:[-=]\d+){2,}|\d{4}\b)(?: shape| distribution)?()": Reader.shape,
    r"(?:an? )?(\d-\d) (?:in (?:the )?)?(majors|minors)": Reader.shape,
    rf"(?:an? )?{_SOME} ?(?:{_NOUN})({ONWARD})?": Reader.counted,
    r"(?:an? )?({})\b(?: shape| distribution)?()".format(
        "|".join(f"{long}-{short}" for long in range(4, 10) for short in range(1, long + 1))
    ): Reader.shape,
    rf"(?!(?:an?|no|both|neither|without)\b(?! \w+ than)){_SOME}{_END}": Reader.points,
    r"(?:an? )?(not |un)?(?:balanced|flat)\b": Reader.balanced,
    r"(?:an? |going |good )?(uptown|downtown|high|low)\b": Reader.direction,
    r"(?:(not |non |nobody )|(both (?:sides )?|all ))?vul(?:nerable)?\b": Reader.vulnerable,
    rf"({_SHORT})\b": lambda reader, kind: reader.counted("a", kind, None, None),
}


def _read_clause(reader: Reader, text: str) -> None:
    reader.places = MINE
    while text := text.strip():
        filler = re.match(FILLER, text)
        text = text[filler.end() if filler else _whose(reader, text) or _phrase(reader, text) :]


def _whose(reader: Reader, text: str) -> int:
    """How much of the text names the hand that the next phrases are about."""
    for who, places in WHOSE.items():
        if found := re.match(rf"(?:{who})\b(?: (?:has|have|holds?|is|are|am)\b)?:?", text):
            if not text[found.end() :].strip(" ,"):
                raise BadInput(f"What is wished after {quoted(found[0])}?")
            reader.places = places
            return found.end()
    return 0


def _phrase(reader: Reader, text: str) -> int:
    """Take the phrase that the text starts with, and say how long it was."""
    for pattern, read in PHRASES.items():
        if found := re.match(pattern, text):
            end, before = found.end(), reader.places
            # "25 points between us", or "a joker in the kitty", names the hand afterwards.
            for who, places in WHOSE.items():
                afterwards = rf" (?:(?:in|for) (?:{who})|(?={TOGETHER})(?:{who}))\b"
                if named := re.match(afterwards, text[end:]):
                    reader.places, end = places, end + named.end()
                    break
            reader.phrase = text[:end]
            if reader.places == (KITTY,) and Feature.KITTY not in reader.features:
                raise BadInput(f"{reader.order.game.name} has no kitty.")
            read(reader, *found.groups())
            reader.places = before
            return end
    unread = quoted(text.partition(",")[0])
    raise BadInput(f"I can't read {unread} as a wish. Try {reader.examples}.")


def read_order(game: str, text: str) -> Order:
    """Phrases are South's until another hand is named, and again after a semicolon or full stop."""
    reader = Reader(read_game(game))
    for clause in re.split(r";|[.!](?!\d)", spelled(text.replace("\n", ";"))):
        _read_clause(reader, clause)
    order = reader.order
    if order.no_trump:
        _settle_no_trump(reader)
    if not (order.constraints or order.vulnerable):
        raise BadInput(f"Say what kind of hand you want, such as {reader.examples}.")
    if len(order.constraints) > MOST_CONSTRAINTS:
        raise BadInput(
            f"That is more than {MOST_CONSTRAINTS} wishes. Type the hand itself instead."
        )
    return order


def _settle_no_trump(reader: Reader) -> None:
    order = reader.order
    if order.trump or any("trump" in each.words for each in order.constraints):
        raise BadInput("A hand for No Trump has no trumps. Wish for one or the other.")
    if any("sure book" in each.words and each.places == MINE for each in order.constraints):
        reader.add("counted for No Trump", MINE, lambda piles: 0)
        return
    enough = Amount(NO_TRUMP_BOOKS, ANY)
    words = f"{enough.of('sure book')} in No Trump"
    reader.add(words, MINE, lambda all: enough.miss(order.sure(all[YOU.place], all)))
