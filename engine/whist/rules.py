"""House rules."""

from dataclasses import dataclass, fields

from oversix.engine.errors import BadInput
from oversix.engine.words import listed

HAND_SIZE = 12
KITTY_SIZE = 6
BOOKS = 13  # twelve played, and the kitty


@dataclass(frozen=True, kw_only=True)
class Rules:
    name_before_kitty: bool = False
    lowest_bid: int = 3
    downtown_outranks: bool = True
    dealer_needs: str = "same number"
    sport_kitty: bool = False
    joker_goes_first: bool = False
    extra_books_score: bool = True
    boston_wins: bool = False
    game: int = 7

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if (value := getattr(self, name)) not in choices:
                options = listed(map(repr, choices), "or")
                raise BadInput(f"The house rule {name} is {options}, not {value!r}.")

    def __str__(self) -> str:
        changed = [f.name for f in fields(self) if getattr(self, f.name) != f.default]
        return "; ".join(CHOICES[name][getattr(self, name)] for name in changed) or "standard rules"


# Each rule's choices, default first, in the words a table would use.
CHOICES: dict[str, dict[object, str]] = {
    "name_before_kitty": {
        False: "trump is named after seeing the kitty",
        True: "trump is named before seeing the kitty",
    },
    "lowest_bid": {number: f"the lowest bid is {number}" for number in (3, 4)},
    "downtown_outranks": {True: "Downtown outranks Uptown", False: "Downtown and Uptown are equal"},
    "dealer_needs": {
        "same number": "the dealer takes the bid with the same number",
        "same bid": "the dealer takes the bid with at least the same bid",
        "higher bid": "the dealer takes the bid only with a higher one",
    },
    "sport_kitty": {False: "the kitty is not shown", True: "the kitty is sported with a trump"},
    "joker_goes_first": {
        False: "a No Trump joker may be kept",
        True: "a No Trump joker must go at the first chance",
    },
    "extra_books_score": {
        True: "a made bid scores every book beyond six",
        False: "a made bid scores only the bid",
    },
    "boston_wins": {False: "a Boston scores as usual", True: "a Boston wins the game"},
    "game": {points: f"game is ±{points}" for points in (7, 5, 11, 21)},
}
STANDARD = Rules()
