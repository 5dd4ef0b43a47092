"""House rules."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule

HAND_SIZE = 12
KITTY_SIZE = 6
BOOKS = 13  # twelve played, and the kitty


@dataclass(frozen=True, kw_only=True)
class Rules(Agreement):
    """The house rules of a Bid Whist table: `Rules(lowest_bid=4, game=11)`."""

    stored_as = "rules"
    usual = "standard rules"

    name_before_kitty: bool = rule(
        "Trump is named",
        {
            False: ("After seeing the kitty", "trump is named after seeing the kitty"),
            True: ("Before seeing it", "trump is named before seeing the kitty"),
        },
        Part.KITTY,
    )
    lowest_bid: int = rule(
        "The lowest bid",
        {number: (str(number), f"the lowest bid is {number}") for number in (3, 4)},
        Part.BIDDING,
        Part.SCORING,
    )
    downtown_outranks: bool = rule(
        "Downtown against Uptown",
        {
            True: ("Outranks it", "Downtown outranks Uptown"),
            False: ("Is equal", "Downtown and Uptown are equal"),
        },
        Part.BIDDING,
    )
    dealer_needs: str = rule(
        "The dealer takes it with",
        {
            "same number": ("The same number", "the dealer takes the bid with the same number"),
            "same bid": ("The same bid", "the dealer takes the bid with at least the same bid"),
            "higher bid": ("A higher bid", "the dealer takes the bid only with a higher one"),
        },
        Part.BIDDING,
    )
    sport_kitty: bool = rule(
        "With a trump, the kitty is",
        {
            False: ("Not shown", "the kitty is not shown"),
            True: ("Shown to all", "the kitty is sported with a trump"),
        },
        Part.KITTY,
    )
    joker_goes_first: bool = rule(
        "A No Trump joker",
        {
            False: ("May be kept", "a No Trump joker may be kept"),
            True: ("Must go at the first chance", "a No Trump joker must go at the first chance"),
        },
        Part.PLAY,
    )
    extra_books_score: bool = rule(
        "A made bid scores",
        {
            True: ("Every book over six", "a made bid scores every book beyond six"),
            False: ("Only the bid", "a made bid scores only the bid"),
        },
        Part.SCORING,
    )
    boston_wins: bool = rule(
        "A Boston",
        {
            False: ("Scores as usual", "a Boston scores as usual"),
            True: ("Wins the game", "a Boston wins the game"),
        },
        Part.SCORING,
    )
    game: int = rule(
        "Game, up or down",
        {points: (str(points), f"game is ±{points}") for points in (7, 5, 11, 21)},
        Part.SCORING,
    )


STANDARD = Rules()
