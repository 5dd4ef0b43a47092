"""Bid Whist questions that have one right answer."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from oversix.engine import whist
from oversix.engine.agreements import Part
from oversix.engine.cards import BIG_JOKER, LITTLE_JOKER, PACK, Card, Hand
from oversix.engine.errors import BadInput
from oversix.engine.games import WHIST
from oversix.engine.notation import MIDDLING, Cards, read_hand
from oversix.engine.ranking import Direction, Ranking, read_ranking
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import Bid, read_bid, read_calls
from oversix.engine.whist.counting import LONG_SUIT
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.engine.whist.view import jokers_due
from oversix.engine.words import counted, listed, sentence
from oversix.exercises.questions import choice, legal_calls, tricks, words
from oversix.exercises.questions.positions import YOU, after_calls
from oversix.exercises.questions.question import Mark, Question
from oversix.exercises.records.slips import Slip
from oversix.exercises.whist.decision import printed_view
from oversix.exercises.whist.house_rules import AnyTable, OnCards
from oversix.exercises.whist.positions import refitted
from oversix.widgets.controls import caption, felt
from oversix.widgets.felt.table import bar, table
from oversix.widgets.felt.trumps import trumps_out
from oversix.widgets.panel import Press


class Choice(choice.Choice):
    """Your own question: `Choice("Lead?", {"Trump": "Yes.", "A spade": "No."}, right="Trump")`."""

    game = WHIST


class WhoWins(OnCards, tricks.WhoWins):
    """Four cards in the order played: `WhoWins("♥K ♥3 ♠2 ♥A", trump="S")`."""

    game = WHIST

    def __init__(
        self,
        cards: Cards,
        trump: str | None,
        direction: str = "uptown",
        *,
        leader: str = "W",
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        super().__init__(cards, trump, direction, leader=leader, hint=hint)
        self.show(self.trick.cards, rules)

    def under(self, rules: Rules) -> Question:
        """Where there is one joker, a book that has only the Little gets the Big in its place."""
        cards = self.trick.cards
        if rules.jokers == 1 and LITTLE_JOKER in cards and BIG_JOKER not in cards:
            swapped = Hand(BIG_JOKER if card.is_joker else card for card in cards)
            return self.remade(cards=str(swapped), rules=rules)
        return super().under(rules)


class WhichCards(OnCards, tricks.WhichCards):
    """Which cards South may play after `played`: `WhichCards("BJ ♠4 ♥Q9", "♠K", trump="S")`."""

    game = WHIST
    idea = "Which suit was led? See what you hold in it, and remember where jokers belong."

    def __init__(
        self,
        hand: Cards,
        played: Cards,
        trump: str | None,
        direction: str = "uptown",
        *,
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        if not rules.jokers:
            self.idea = tricks.WhichCards.idea
        super().__init__(hand, played, trump, direction, hint=hint)
        self.show((*self.hand, *self.trick.cards), rules)
        self._due = jokers_due(self.trick, self.hand, rules)
        self.wanted = self._due or self.wanted
        if self.ranking.trump is None:
            self.tell_the_rules()

    def mark(self, answer: str) -> Mark:
        mark = super().mark(answer)
        why = "You can't follow suit, and at this table a joker must go at the first chance."
        return replace(mark, reason=why) if self._due else mark


class WhichWord(words.WhichWord):
    """Which word of the glossary has a meaning: `WhichWord("kitty", ["book", "set"])`."""

    game = WHIST


def _south_to_call(after: str, rules: Rules) -> Auction:
    calls = read_calls(after)
    return after_calls(Auction(YOU.after(-1 - len(calls)), rules), calls)


class NotAllowed(AnyTable, legal_calls.NotAllowed):
    """Which one of `calls`, if any, South may not make `after` the others have spoken."""

    game = WHIST

    def __init__(
        self, after: str, calls: Sequence[str], *, rules: Rules = STANDARD, hint: str | bool = False
    ) -> None:
        self.rules = rules
        super().__init__(after, calls, hint=hint)
        self.tell_the_rules()

    def auction_after(self, after: str) -> Auction:
        return _south_to_call(after, self.rules)


class LowestBid(AnyTable, legal_calls.LowestBid):
    """The cheapest way to take the bid `after` these calls: `LowestBid("4D", "Uptown")`."""

    game = WHIST
    idea = "Compare the numbers first, then the kinds. And look at who is dealing."

    def __init__(
        self, after: str, of: str = "", *, rules: Rules = STANDARD, hint: str | bool = False
    ) -> None:
        self.rules, auction = rules, _south_to_call(after, rules)
        wanted = read_bid(f"3 {of}").kind if of else None
        why = auction.order_of_kinds
        if auction.dealer is YOU and rules.dealer_needs == "same number":
            why = "The dealer needs only the standing number, in any of the three kinds."
        elif auction.dealer is YOU:
            why = f"{sentence(rules.words('dealer_needs'))}. {why}"
        prompt = f"Make the lowest {f'{wanted.label} ' if wanted else ''}bid that you are allowed."
        super().__init__(auction, wanted or "", prompt, why, hint)
        self.tell_the_rules()
        if not wanted:
            level = auction.height(Bid(self.right))
            bids = (call for call in auction.legal_calls() if isinstance(call, Bid))
            self.as_low = [bid for bid in bids if auction.height(bid) == level][1:]


def why_not_sure(card: Card, hand: Hand, ranking: Ranking) -> str:
    if card.suit is None:
        return "A joker never wins in No Trump."
    pack = ranking.holding(PACK, card.suit)
    if missing := Hand(pack[: pack.index(card)]).without(hand):
        if card == pack[-1] and ranking.direction is Direction.LOW:
            return f"Downtown, the {card.label} is the worst card of its suit."
        if missing[0].rank == "A":
            return f"The {card.label} is not sure, since you lack the {missing[0].label}."
        return f"The {card.label} is not sure: your run stops at the missing {missing[0].label}."
    return (
        f"The {card.label} is under its ace, but in a side suit that counts only "
        f"with {LONG_SUIT} or more cards."
    )


class SureBooks(OnCards, tricks.PickCards):
    """`SureBooks("BJ ♠AK94 ♥A7 ♦K52 ♣83", trump="S")`; `trump=None` for No Trump."""

    game = WHIST
    skill = "sure-books"
    always_keyed = ("direction",)  # as it is in the bank's ids

    def __init__(
        self,
        hand: Cards,
        trump: str | None,
        direction: str = "uptown",
        *,
        rules: Rules = STANDARD,
        hint: str | bool = False,
    ) -> None:
        self.ranking = read_ranking(trump, direction)
        first = "Jokers, then aces" if rules.jokers and self.ranking.trump else "Aces"
        where = "in trumps or a suit of four or more" if self.ranking.trump else "in any suit"
        self.idea = f"{first}, then unbroken runs under an ace, {where}."
        super().__init__("Pick out your sure books.", hint)
        self.hand = self.ranking.sort(read_hand(hand, small=MIDDLING))
        self.show(self.hand, rules)
        self.wanted = whist.sure_books(self.hand, trump, direction)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        return felt(bar(h.b[tricks.played_under(self.ranking, WHIST)]), self.cards(answer, press))

    def mark(self, answer: str) -> Mark:
        picked, ranking = read_hand(answer), self.ranking
        names = listed(card.label for card in self.wanted)
        total = f"{counted(len(self.wanted), 'sure book')}{': ' if names else ''}{names}."
        extra, missed = picked.without(self.wanted), self.wanted.without(picked)
        if not extra and not missed:
            return Mark(True, total)
        slip: str = ""
        if ranking.trump is None and extra.of(None):
            slip = Slip.COUNTED_A_JOKER_IN_NO_TRUMP
        elif ranking.direction is Direction.LOW and any(card.rank == "K" for card in extra):
            slip = Slip.RANKED_DOWNTOWN_AS_UPTOWN
        reasons = [why_not_sure(card, self.hand, ranking) for card in extra[:3]]
        if missed:
            reasons.append(f"You left out {listed(f'the {card.label}' for card in missed)}.")
        return Mark(False, " ".join([*reasons, f"This hand has {total}"]), slip)

    def given(self) -> str:
        return f"{tricks.played_under(self.ranking, WHIST)}. You: {self.hand.label}"


class TrumpsLeft(choice.OneOf):
    """How many trumps South cannot account for, at this point of a deal."""

    game = WHIST
    skill, about = "drawing-trump", tuple(Part)
    idea = "Start from all the trumps in the pack. Take off those played and those you hold."

    def __init__(self, deal: whist.Deal, *, hint: str | bool = False) -> None:
        super().__init__("How many trumps are still out in the other three hands?", hint)
        self._deal, self.rules = deal, deal.rules
        self.view = view = deal.view(YOU)
        if deal.rules.jokers != STANDARD.jokers:
            self.prompt = f"At this table {deal.rules.words('jokers')}. {self.prompt}"
        if not (view.play and view.play.ranking.trump):
            raise BadInput("Trumps can be counted only in the play of a trump contract.")
        trumps, gone = view.play.ranking.trumps, (*view.play.cards, *view.buried)
        out, held, spent = (len(trumps(cards)) for cards in (view.unseen, view.hand, gone))
        self.labels, self.right = [str(number) for number in range(max(10, out + 2))], str(out)
        less = f", less {spent} gone," if spent else ""
        self.why = f"{out + held + spent} trumps{less} less your {held}, leaves {out}."
        self._so_far = [trick.label for trick in view.play.tricks]

    def under(self, rules: whist.Rules) -> Question:
        return self.remade(deal=refitted(self._deal, rules))

    def printed(self) -> h.Node:
        return printed_view(self.view)

    def scene(self, answer: str | None, press: Press) -> h.Node:
        played = [caption(f"Played: {line}") for line in self._so_far]
        counter = None if answer is None else trumps_out(self.view)
        return table(self.view, ring_shown=False, extra=[played, counter])

    def slip(self, answer: str) -> str:
        forgot = int(self.right) - int(answer) == self.view.rules.jokers
        return Slip.FORGOT_THAT_THE_JOKERS_ARE_TRUMPS if forgot else ""

    def given(self) -> str:
        return "\n".join([*self._so_far, f"{self.view.ranking}. You: {self.view.hand.label}"])
