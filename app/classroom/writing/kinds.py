"""The kinds of block in each game: their boxes, and the call that a filled form stands for."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, NamedTuple

from oversix.app.classroom.model import LONGEST_TITLE
from oversix.app.classroom.writing.model import Block, Values
from oversix.engine import serialise
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import Suit
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAMES, WHIST, Deal, Game
from oversix.engine.notation import read_hand
from oversix.engine.seats import SEAT_NAMES
from oversix.engine.whist.rules import STANDARD
from oversix.engine.words import LONGEST_TEXT, quoted, sentence
from oversix.exercises import bridge as ask_bridge
from oversix.exercises import whist as ask_whist
from oversix.exercises.questions.positions import YOU
from oversix.exercises.tools.tool import read_count

TEXT, HAND, CHOICE, DECISION, PLAY = "text", "hand", "choice", "decision", "play"
LONGEST_PROSE, LONGEST_LABEL, MOST_CARDS = 4_000, 120, 18
ANSWERS = "12345"


class Box(NamedTuple):
    name: str
    label: str
    example: str = ""
    choices: Mapping[str, str] | None = None  # a menu, which starts at the first
    rows: int = 1
    longest: int = LONGEST_TEXT
    needed: str = ""  # what to ask for, if it is left empty

    @property
    def is_prose(self) -> bool:
        """Words take a phone's capitals and spelling, and cards do not."""
        return self.rows > 1 or self.longest < LONGEST_TEXT or self.name == "prompt"


class Call(NamedTuple):
    """It is both written into a cell and carried out, so what was checked is what pupils get."""

    name: str
    arguments: tuple[Any, ...]
    named: Mapping[str, Any] = {}


class Kind(NamedTuple):
    label: str
    about: str
    boxes: tuple[Box, ...]
    call: Callable[[Block, Game], Call] | None = None  # none for text
    positioned: bool = False  # its form also sets up a deal


def _rules(block: Block, game: Game) -> dict[str, Any]:
    """As an argument, unless they are the standard ones."""
    return {"rules": game.standard.with_stored(block.rules)} if block.rules else {}


def _cards(text: str, game: Game) -> str:
    cards = read_hand(text, small=game.small)
    if strangers := cards.without(game.pack(game.standard)):
        raise BadInput(f"{game.name} is played without {strangers.label}.")
    if not 1 <= len(cards) <= MOST_CARDS:
        raise BadInput(f"Give from 1 to {MOST_CARDS} cards, not {len(cards)}.")
    return " ".join(cards)


def _order(form: Values) -> dict[str, str | None]:
    way = {"direction": form["direction"]} if "direction" in form else {}
    return {"trump": form["trump"] or None, **way}


def _hand(block: Block, game: Game) -> Call:
    form = block.form
    return Call("Hand", (_cards(form["cards"], game),), {**_order(form), "title": form["caption"]})


def _choice(block: Block, game: Game) -> Call:
    form, answers = block.form, dict[str, str]()
    if not (right := form.get(f"answer {form['right']}")):
        raise BadInput("Choose the right answer, from among those that you have typed.")
    for number in ANSWERS:
        answer, reply = form[f"answer {number}"], form[f"reply {number}"]
        if answer.casefold() in map(str.casefold, answers):
            raise BadInput(f"Two of the answers are the same: {quoted(answer)}.")
        if reply and not answer:
            raise BadInput(f"Answer {number} is empty, but it has a reply. Type it, or clear both.")
        if answer:
            answers[answer] = reply
    if len(answers) < 2:
        raise BadInput("Give at least two answers to choose from.")
    answers[right] = answers[right] or f"The answer is “{right}”."
    return Call("Choice", (form["prompt"], answers), {"right": right})


def deal_of(block: Block, game: Game) -> Deal:
    deal = serialise.unpack(block.deal)
    if not isinstance(deal, Deal) or deal.game != game or deal.actor is not YOU:
        raise BadInput(f"It needs a deal of {game.name} in which South is to choose.")
    return deal


def _decision(block: Block, game: Game) -> Call:
    given = deal_of(block, game), *filter(None, [block.form["prompt"]])
    if block.right:
        return Call("Decided", given, {"right": list(block.right), "why": block.form["why"]})
    return Call("Decide", given)


def _play(block: Block, game: Game) -> Call:
    if not (deal := deal_of(block, game)).play:
        raise BadInput("A hand to play starts after the bidding.")
    return Call("PlayOut", (deal, *filter(None, [block.form["prompt"]])))


def _who_wins(block: Block, game: Game) -> Call:
    form = block.form
    return Call("WhoWins", (_cards(form["played"], game),), {**_order(form), "leader": form["by"]})


def _sure_books(block: Block, game: Game) -> Call:
    return Call(
        "SureBooks", (_cards(block.form["cards"], game),), _order(block.form) | _rules(block, game)
    )


def _points(block: Block, game: Game) -> Call:
    return Call("Points", (_cards(block.form["cards"], game),))


def _whist_score(block: Block, game: Game) -> Call:
    terms = {"books": read_count(block.form["won"], "books")} | _rules(block, game)
    return Call("Score", (block.form["bid"],), terms)


def _bridge_score(block: Block, game: Game) -> Call:
    form = block.form
    terms = {"tricks": read_count(form["won"], "tricks"), "vulnerable": form["vulnerable"]}
    scoring = {name: value for name, value in block.rules.items() if name == "scoring"}
    return Call("Score", (form["contract"],), terms | scoring)


_SUITS = {suit.plural: f"{suit.symbol} {suit.plural.title()}" for suit in Suit}
TITLE = Box("title", "Its title", "Going Downtown", longest=LONGEST_TITLE)
_TRUMP = Box("trump", "Trump", choices={"": "None", **_SUITS})
_WAY = Box("direction", "Direction", choices={"uptown": "Uptown", "downtown": "Downtown"})
_PROMPT = Box("prompt", "Your own wording of the question, if any")
_SIDES = {str(who): sentence(who.label.removesuffix(" vulnerable")) for who in Vulnerable}
_WHEN = {"": "From the start", "after": "Once the question above it is answered"}
_TEXT_BOXES = (
    Box("heading", "A heading, if any", longest=LONGEST_LABEL),
    Box("words", "Your words. A blank line starts a paragraph", rows=8, longest=LONGEST_PROSE),
    Box("covered", "Show it", choices=_WHEN),
)
_CHOICE_BOXES = (
    Box("prompt", "The question", rows=2, needed="the question"),
    *(
        box
        for number in ANSWERS
        for box in (
            Box(f"answer {number}", f"Answer {number}", longest=LONGEST_LABEL),
            Box(f"reply {number}", f"What to tell a pupil who picks answer {number}", rows=2),
        )
    ),
    Box("right", "The right answer", choices={"": "Choose…"} | {n: f"Answer {n}" for n in ANSWERS}),
)


def _cards_box(example: str) -> Box:
    return Box("cards", "The cards, spades first", example, needed="the cards")


def _shared(game: Game, cards: Box, *order: Box) -> dict[str, Kind]:
    caption = Box("caption", "A caption, if any", "Partner's hand", longest=LONGEST_LABEL)
    why = Box("why", "Your reason, shown with the mark if you choose the answer yourself", rows=3)
    played = Box("played", "The four cards, as played", "Kh 3h 9h Jh", needed="the four cards")
    leader = Box("by", "Led by", choices={str(seat): name for seat, name in SEAT_NAMES.items()})
    return {
        TEXT: Kind("Text", "A heading, and your own words", _TEXT_BOXES),
        HAND: Kind("A hand", "Cards to look at", (cards, caption, *order), _hand),
        CHOICE: Kind("Multiple choice", "Your question and answers", _CHOICE_BOXES, _choice),
        DECISION: Kind(
            "A bid or a play", "Marked by the coach, or by you", (_PROMPT, why), _decision, True
        ),
        PLAY: Kind("A hand to play", "The pupil plays it to the end", (_PROMPT,), _play, True),
        "winner": Kind(
            f"Who wins the {game.trick}?", "Four cards", (played, leader, *order), _who_wins
        ),
    }


class Writing(NamedTuple):
    ask: ModuleType
    kinds: Mapping[str, Kind]


_WHIST_CARDS = _cards_box("BJ ♠AK842 ♥A32 ♦Q9 ♣7")
_WHIST_SCORE = (
    Box("bid", "The bid", choices={str(bid): bid.label for bid in STANDARD.bids}),
    Box("won", "Books taken, counting the kitty", "10", needed="the number of books"),
)
_BRIDGE_CARDS = _cards_box("♠AK842 ♥A32 ♦Q9 ♣753")
_BRIDGE_SCORE = (
    Box("contract", "South's contract", "4S doubled", needed="the contract"),
    Box("won", "Tricks taken", "9", needed="the number of tricks"),
    Box("vulnerable", "Vulnerable", choices=_SIDES),
)
WRITING: dict[str, Writing] = {
    WHIST: Writing(
        ask_whist,
        _shared(WHIST, _WHIST_CARDS, _TRUMP, _WAY)
        | {
            "count": Kind(
                "Sure books", "The pupil picks them out", (_WHIST_CARDS, _TRUMP, _WAY), _sure_books
            ),
            "score": Kind("The score", "For a bid, made or set", _WHIST_SCORE, _whist_score),
        },
    ),
    BRIDGE: Writing(
        ask_bridge,
        _shared(BRIDGE, _BRIDGE_CARDS, _TRUMP)
        | {
            "count": Kind("Points", "The pupil counts a hand", (_BRIDGE_CARDS,), _points),
            "score": Kind("The score", "For a contract", _BRIDGE_SCORE, _bridge_score),
        },
    ),
}


def call_of(block: Block, game: str) -> Call | None:
    make = WRITING[game].kinds[block.kind].call
    return make(block, GAMES[game]) if make else None
