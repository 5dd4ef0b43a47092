"""House rules."""

from dataclasses import dataclass

from oversix.engine.agreements import Agreement, Part, rule
from oversix.engine.cards import PACK, PACK_WITH_JOKERS, Hand
from oversix.engine.whist.bids import BIDS, Bid
from oversix.engine.words import counted

HAND_SIZE = 12
BOOKS = 13  # twelve played, and the kitty
_TO_POINTS: dict[int | str, tuple[str, str]] = {
    points: (f"{points}, up or down", f"game is ±{points}") for points in (7, 5, 11, 21)
}
_HANDS = {counted(number, "hand"): number for number in range(1, 9)}


@dataclass(frozen=True, kw_only=True)
class Rules(Agreement):
    """The house rules of a Bid Whist table: `Rules(jokers=0, lowest_bid=4, game="4 hands")`."""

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
    jokers: int = rule(
        "Jokers",
        {
            2: ("Two, and a kitty of 6", "there are two jokers and a kitty of 6"),
            1: ("One, and a kitty of 5", "there is only the Big Joker, and a kitty of 5"),
            0: ("None, and a kitty of 4", "there is no joker, and a kitty of 4"),
        },
        Part.KITTY,
        Part.PLAY,
    )
    lowest_bid: int = rule(
        "The lowest bid",
        {number: (str(number), f"the lowest bid is {number}") for number in (3, 4, 2, 1)},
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
    set_to_defenders: bool = rule(
        "A set bid",
        {
            False: ("Is taken from the bidders", "a set bid is taken from the bidders"),
            True: ("Is added to the defenders", "a set bid is added to the defenders"),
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
    game: int | str = rule(
        "Game",
        _TO_POINTS | {hands: (hands, f"a game is {hands}") for hands in _HANDS},
        Part.SCORING,
    )

    @property
    def pack(self) -> Hand:
        return Hand((*PACK_WITH_JOKERS[: self.jokers], *PACK))

    @property
    def kitty_size(self) -> int:
        """What is left after the deal, and so how many cards the bidder buries."""
        return len(PACK) + self.jokers - 4 * HAND_SIZE

    @property
    def bids(self) -> tuple[Bid, ...]:
        return tuple(bid for bid in BIDS if bid.number >= self.lowest_bid)

    @property
    def hands(self) -> int:
        """How many hands a game lasts; 0 if it is played to a score."""
        return _HANDS.get(str(self.game), 0)

    @property
    def target(self) -> int:
        """The score that wins a game; 0 if it lasts a fixed number of hands."""
        return 0 if self.hands else int(self.game)

    def game_words(self, hands_left: int) -> str:
        """How the game ends, as a sentence."""
        if not self.hands:
            return f"Game is {self.game}{'' if self.set_to_defenders else ', up or down'}."
        left = f"{hands_left} hands to play" if hands_left > 1 else "Last hand"
        return f"{left}: the higher score wins."


STANDARD = Rules()
