"""What each kind of phrase asks for."""

import re
from collections.abc import Callable

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import PASS, read_contract
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.cards import Card, Suit
from oversix.engine.errors import BadInput
from oversix.engine.games import GAMES, Game
from oversix.engine.notation import read_hand
from oversix.engine.ranking import DIRECTION_WORDS
from oversix.engine.words import listed, quoted
from oversix.exercises.questions.positions import YOU
from oversix.exercises.to_order import constraints
from oversix.exercises.to_order.constraints import KITTY, Amount, Constraint, Held, Order, Piles
from oversix.exercises.to_order.games import ORDERING, Feature
from oversix.exercises.to_order.words import PLURALS, RANKS, read_amount, suits_of

MINE = (YOU.place,)
SHORT = ("void", "singleton", "doubleton")
Measure = Callable[[Held, Piles], float]


class Reader:
    """Each method takes the parts of one kind of phrase, and adds to the order."""

    def __init__(self, game: Game) -> None:
        self.order, self.phrase = Order(game), ""
        self.features, self.examples = ORDERING[game].features, ORDERING[game].examples
        self.places: tuple[int, ...] = MINE

    def needs(self, feature: Feature) -> None:
        if feature not in self.features:
            other = next(game for game, each in ORDERING.items() if feature in each.features)
            raise BadInput(
                f"{quoted(self.phrase)} belongs to {GAMES[other].name}. "
                f"For {self.order.game.name}, try {self.examples}."
            )

    def add(self, words: str, places: tuple[int, ...], miss: Callable[[Piles], float]) -> None:
        self.order.constraints.append(Constraint(words, places, miss))

    def constrain(self, words: str, miss: Measure) -> None:
        if len(self.places) > 1 or self.places == (KITTY,):
            raise BadInput(f"{quoted(self.phrase)} can be wished only of one player's hand.")
        place = self.places[0]
        self.add(words, self.places, lambda piles: miss(piles[place], piles))

    def count(self, words: str, amount: Amount, measure: Callable[[Held, Piles], int]) -> None:
        places = self.places

        def miss(piles: Piles) -> int:
            return amount.miss(sum(measure(piles[place], piles) for place in places))

        self.add(words, places, miss)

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
            self.needs(Feature.POINTS)
            self.count(amount.of("high-card point"), amount, lambda held, _: held.points)
        elif noun == "joker":
            if amount.least:
                self.needs(Feature.JOKERS)
            words = "both jokers" if amount == (2, 2) else amount.of("joker")
            self.count(words, amount, lambda held, _: held.lengths[None])
        elif noun == "trump":
            jokers = ", counting jokers" if Feature.JOKERS in self.features else ""
            self.count(
                f"{amount.of('trump')} (South's longest suit{jokers})",
                amount,
                lambda held, piles: held.lengths[order.trump_in(piles)] + held.lengths[None],
            )
        elif noun in SHORT:
            length = SHORT.index(noun)
            self.constrain(amount.of(noun), lambda held, _: _short_miss(held, length, amount))
        elif noun and noun.startswith("sure"):
            self.needs(Feature.SURE_BOOKS)
            self.constrain(amount.of("sure book"), lambda *hands: amount.miss(order.sure(*hands)))
        else:
            name = PLURALS.get(str(noun), str(noun))
            words = amount.of(name).replace("sixs", "sixes")
            rank = RANKS[name]
            self.count(words, amount, lambda held, _: sum(c.rank == rank for c in held.cards))

    def points(self, some: str) -> None:
        if Feature.POINTS not in self.features:
            raise BadInput(f"{quoted(some)} of what? Try {self.examples}.")
        self.counted(some, "point", None, None)

    def long_suit(self, no: str | None, some: str, group: str | None, onward: str | None) -> None:
        amount, suits = read_amount(some + (onward or "")), suits_of(group or "suit")
        amount = Amount(0, amount.least - 1) if no else amount
        if len(suits) == 1:
            self.count(amount.of(suits[0].singular), amount, lambda held, _: held.lengths[suits[0]])
        else:
            words = f"{amount.of('card')} in the longest {(group or 'suit').removesuffix('s')}"
            self.constrain(words, lambda held, _: amount.miss(max(held.lengths[s] for s in suits)))

    def short_in(self, no: str | None, kind: str, suit: str) -> None:
        (wanted,) = suits_of(suit)
        length = SHORT.index(kind)
        words = f"{'no' if no else 'a'} {kind} in {wanted.plural}"
        if no:
            self.constrain(words, lambda held, _: held.lengths[wanted] == length)
        else:
            self.constrain(words, lambda held, _: abs(held.lengths[wanted] - length))

    def shape(self, figures: str, group: str | None) -> None:
        lengths = list(map(int, figures if figures.isdigit() else re.split("[-=]", figures)))
        words, suits = "–".join(map(str, lengths)), suits_of(group or "suit")
        if len(lengths) > len(suits):
            raise BadInput(f"{quoted(self.phrase)} has more numbers than suits.")
        longest_first = sorted(lengths, reverse=True)
        if len(lengths) == len(Suit) and ("=" in figures or lengths != longest_first):
            self.constrain(
                listed(Amount(n, n).of(s.singular) for n, s in zip(lengths, Suit, strict=True)),
                lambda held, _: constraints.pattern_miss((held.lengths[s] for s in Suit), lengths),
            )
            return
        where = f"in the {group.removesuffix('s')}s" if group else "in the longest suits"
        self.constrain(
            f"{words} {'shape' if len(lengths) == len(Suit) else where}",
            lambda held, _: constraints.pattern_miss(
                sorted((held.lengths[suit] for suit in suits), reverse=True), longest_first
            ),
        )

    def balanced(self, no: str | None) -> None:
        if no:
            self.constrain("unbalanced", lambda held, _: not constraints.balance_miss(held))
        else:
            self.constrain("balanced", lambda held, _: constraints.balance_miss(held))

    def cards(self, no: str | None, text: str) -> None:
        for card in read_hand(text, what="That wish"):
            if card.is_joker:
                self.needs(Feature.JOKERS)
            self._card(card, held=not no)

    def _card(self, card: Card, *, held: bool) -> None:
        words = f"{'the' if held else 'no'} {card.label}"
        self.count(words, Amount(held, held), lambda hand, _: card in hand.cards)

    def direction(self, word: str) -> None:
        self.needs(Feature.DIRECTION)
        way = DIRECTION_WORDS[word]
        if self.places == MINE:
            self.order.direction = way
        words = f"better {way.label}"
        self.constrain(words, lambda held, piles: self.order.lean_miss(held, piles, way))

    def no_trump(self) -> None:
        if self.places != MINE:
            return self.counted("no", "trump", None, None)
        if Feature.SURE_BOOKS not in self.features:  # which are what make a No Trump hand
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
        self.add(words, MINE, lambda piles: max(0, miss(piles)))

    def vulnerable(self, no: str | None, both: str | None) -> None:
        self.needs(Feature.VULNERABILITY)
        theirs = self.places[0] % 2
        asked = "None" if no else "All" if both else "EW" if theirs else "NS"
        if self.order.vulnerable not in ("", asked):
            raise BadInput("Say who is vulnerable once. For everybody, say “both vulnerable”.")
        self.order.vulnerable = asked

    def opens(self, *named: str | None) -> None:
        self.needs(Feature.OPENINGS)
        order, bid = self.order, read_contract(next(filter(None, named)), "bid").bid
        if self.places not in (MINE, (YOU.partner.place,)):
            raise BadInput("An opening bid can be wished of South or of partner.")
        start = Auction(YOU if self.places == MINE else YOU.partner)

        def miss(held: Held, auction: Auction, call: str) -> float:
            assert auction.turn
            exposed = Vulnerable(order.vulnerable or "None").includes(auction.turn.side)
            return constraints.call_miss(held, auction, call, exposed)

        self.constrain(f"opens {bid.label}", lambda held, _: miss(held, start, bid))
        if self.places != MINE:
            order.opening, east, after = bid, YOU.right.place, start.after(bid)
            self.add("passes", (east,), lambda all: miss(all[east], after, PASS))


def _short_miss(held: Held, length: int, amount: Amount) -> float:
    """A suit that is nearly that short is nearly there."""
    missing = amount.miss(held.pattern.count(length))
    nearest = min((abs(n - length) for n in held.pattern if n != length), default=0)
    return missing and missing + nearest / 10
