"""What each kind of phrase wishes for."""

import re
from collections.abc import Callable

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, read_contract
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import Card, Suit
from oversix.engine.errors import BadInput
from oversix.engine.games import BRIDGE, GAME_NAMES, WHIST
from oversix.engine.notation import read_hand
from oversix.engine.ranking import DIRECTION_WORDS
from oversix.engine.words import listed, quoted
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order import constraints
from oversix.exercises.to_order.constraints import KITTY, Amount, Constraint, Held, Order, Piles
from oversix.exercises.to_order.words import PLURALS, RANKS, read_amount, suits_of

EXAMPLES: dict[str, str] = {
    WHIST: "“six trumps, no joker”, “at least 4 sure books, downtown” or “void in clubs”",
    BRIDGE: "“15 to 17, balanced”, “five spades, 12-14 points” or “partner opens 1NT”",
}
MINE = (YOU.place,)
SHORT = ("void", "singleton", "doubleton")
Measure = Callable[[Held, Piles], float]


class Reader:
    """Each method takes the parts of one kind of phrase, and adds to the order."""

    def __init__(self, game: str) -> None:
        self.order, self.phrase = Order(game), ""
        self.places: tuple[int, ...] = MINE

    def only(self, game: str) -> None:
        if game != self.order.game:
            now = self.order.game
            raise BadInput(
                f"{quoted(self.phrase)} belongs to {GAME_NAMES[game]}. "
                f"For {GAME_NAMES[now]}, try {EXAMPLES[now]}."
            )

    def wish(self, words: str, miss: Measure) -> None:
        if len(self.places) > 1 or self.places == (KITTY,):
            raise BadInput(f"{quoted(self.phrase)} can be wished only of one player's hand.")
        place = self.places[0]
        self.order.wishes.append(
            Constraint(words, self.places, lambda piles: miss(piles[place], piles))
        )

    def count(self, words: str, amount: Amount, measure: Callable[[Held, Piles], int]) -> None:
        places = self.places

        def miss(piles: Piles) -> int:
            return amount.miss(sum(measure(piles[place], piles) for place in places))

        self.order.wishes.append(Constraint(words, places, miss))

    def counted(self, some: str, noun: str | None, suit: str | None, onward: str | None) -> None:
        amount, order = read_amount(some + (onward or "")), self.order
        if suit:
            suits = suits_of(suit)
            if len(suits) > 1:
                raise BadInput(
                    f"{quoted(self.phrase)} could mean several things. "
                    "Try “a five-card major” or “4-4 in the majors”."
                )
            self.count(amount.of(suits[0].singular), amount, lambda held, _: held.lengths[suits[0]])
        elif noun == "point":
            self.only(BRIDGE)
            self.count(amount.of("high-card point"), amount, lambda held, _: held.points)
        elif noun == "joker":
            if amount.least:
                self.only(WHIST)
            words = "both jokers" if amount == (2, 2) else amount.of("joker")
            self.count(words, amount, lambda held, _: held.lengths[None])
        elif noun == "trump":
            jokers = ", counting jokers" if order.game == WHIST else ""
            self.count(
                f"{amount.of('trump')} (South's longest suit{jokers})",
                amount,
                lambda held, piles: held.lengths[order.trump_in(piles)] + held.lengths[None],
            )
        elif noun in SHORT:
            length = SHORT.index(noun)
            self.wish(amount.of(noun), lambda held, _: _short_miss(held, length, amount))
        elif noun and noun.startswith("sure"):
            self.only(WHIST)
            self.wish(amount.of("sure book"), lambda *hands: amount.miss(order.sure(*hands)))
        else:
            name = PLURALS.get(str(noun), str(noun))
            words = amount.of(name).replace("sixs", "sixes")
            rank = RANKS[name]
            self.count(words, amount, lambda held, _: sum(c.rank == rank for c in held.cards))

    def points(self, some: str) -> None:
        if self.order.game == WHIST:
            raise BadInput(f"{quoted(some)} of what? Try {EXAMPLES[WHIST]}.")
        self.counted(some, "point", None, None)

    def long_suit(self, no: str | None, some: str, group: str | None, onward: str | None) -> None:
        amount, suits = read_amount(some + (onward or "")), suits_of(group or "suit")
        amount = Amount(0, amount.least - 1) if no else amount
        if len(suits) == 1:
            return self.count(
                amount.of(suits[0].singular), amount, lambda h, _: h.lengths[suits[0]]
            )
        words = f"{amount.of('card')} in the longest {(group or 'suit').removesuffix('s')}"
        return self.wish(words, lambda held, _: amount.miss(max(held.lengths[s] for s in suits)))

    def short_in(self, no: str | None, kind: str, suit: str) -> None:
        (wanted,) = suits_of(suit)
        length = SHORT.index(kind)
        words = f"{'no' if no else 'a'} {kind} in {wanted.plural}"
        if no:
            self.wish(words, lambda held, _: held.lengths[wanted] == length)
        else:
            self.wish(words, lambda held, _: abs(held.lengths[wanted] - length))

    def shape(self, figures: str, group: str | None) -> None:
        lengths = list(map(int, figures if figures.isdigit() else re.split("[-=]", figures)))
        words, suits = "–".join(map(str, lengths)), suits_of(group or "suit")
        if len(lengths) > len(suits):
            raise BadInput(f"{quoted(self.phrase)} has more numbers than suits.")
        longest_first = sorted(lengths, reverse=True)
        if len(lengths) == len(Suit) and ("=" in figures or lengths != longest_first):
            self.wish(
                listed(Amount(n, n).of(s.singular) for n, s in zip(lengths, Suit, strict=True)),
                lambda held, _: constraints.pattern_miss((held.lengths[s] for s in Suit), lengths),
            )
            return
        where = f"in the {group.removesuffix('s')}s" if group else "in the longest suits"
        self.wish(
            f"{words} {'shape' if len(lengths) == len(Suit) else where}",
            lambda held, _: constraints.pattern_miss(
                sorted((held.lengths[suit] for suit in suits), reverse=True), longest_first
            ),
        )

    def balanced(self, no: str | None) -> None:
        if no:
            self.wish("unbalanced", lambda held, _: not constraints.balance_miss(held))
        else:
            self.wish("balanced", lambda held, _: constraints.balance_miss(held))

    def cards(self, no: str | None, text: str) -> None:
        for card in read_hand(text, what="That wish"):
            if card.is_joker:
                self.only(WHIST)
            self._card(card, held=not no)

    def _card(self, card: Card, *, held: bool) -> None:
        words = f"{'the' if held else 'no'} {card.label}"
        self.count(words, Amount(held, held), lambda hand, _: card in hand.cards)

    def direction(self, word: str) -> None:
        self.only(WHIST)
        way = DIRECTION_WORDS[word]
        if self.places == MINE:
            self.order.direction = way
        self.wish(f"better {way.label}", lambda held, piles: self.order.lean_miss(held, piles, way))

    def no_trump(self) -> None:
        if self.places != MINE:
            return self.counted("no", "trump", None, None)
        if self.order.game == BRIDGE:
            raise BadInput("For a no trump hand, try “opens 1NT” or “15 to 17, balanced”.")
        self.order.no_trump = True
        return None

    def trump(self, *named: str | None) -> None:
        (suit,) = suits_of(next(filter(None, named)))
        self.order.trump = self.order.trump or suit

        def miss(piles: Piles) -> int:
            held = piles[YOU.place]
            return 1 + max(held.lengths[s] for s in Suit if s is not suit) - held.lengths[suit]

        words = f"{suit.plural} as the longest suit"
        self.order.wishes.append(Constraint(words, MINE, lambda piles: max(0, miss(piles))))

    def vulnerable(self, no: str | None, both: str | None) -> None:
        self.only(BRIDGE)
        theirs = self.places[0] % 2
        wished = "None" if no else "All" if both else "EW" if theirs else "NS"
        if self.order.vulnerable not in ("", wished):
            raise BadInput("Say who is vulnerable once. For everybody, say “both vulnerable”.")
        self.order.vulnerable = wished

    def opens(self, *named: str | None) -> None:
        self.only(BRIDGE)
        order, bid = self.order, read_contract(next(filter(None, named)), "bid").bid
        if self.places not in (MINE, (YOU.partner.place,)):
            raise BadInput("An opening bid can be wished of South or of partner.")
        start = Auction(YOU if self.places == MINE else YOU.partner)

        def miss(held: Held, auction: Auction, call: str) -> float:
            assert auction.turn
            exposed = Vulnerable(order.vulnerable or "None").includes(auction.turn.side)
            return constraints.call_miss(held, auction, call, exposed)

        self.wish(f"opens {bid.label}", lambda held, _: miss(held, start, bid))
        if self.places != MINE:
            order.opening, east, after = bid, YOU.right.place, start.after(bid)
            order.wishes.append(
                Constraint("passes", (east,), lambda all: miss(all[east], after, PASS))
            )


def _short_miss(held: Held, length: int, amount: Amount) -> float:
    """A suit that is nearly that short is nearly there."""
    missing = amount.miss(held.pattern.count(length))
    nearest = min((abs(n - length) for n in held.pattern if n != length), default=0)
    return missing and missing + nearest / 10
