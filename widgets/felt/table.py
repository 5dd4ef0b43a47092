"""The table of four, with the trick in the middle."""

from collections.abc import Collection, Mapping, Sequence

import htpy as h

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.games import Deal, View, game_of
from oversix.engine.position import Phase
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS, Seat, Side
from oversix.engine.tricks import Trick
from oversix.widgets.controls import caption, confirm, felt, pad
from oversix.widgets.felt.bidding import bidding_box, name_of, record, role
from oversix.widgets.felt.cards import WIDE_ROW, arranged, card, fan, pile
from oversix.widgets.felt.seat_view import SeatDisplay
from oversix.widgets.games import LOOKS, sides_for

PLACES = ("bottom", "left", "top", "right")  # clockwise from the viewer


def place(seat: Seat, you: Seat) -> str:
    return PLACES[(seat.place - you.place) % 4]


def ring(
    trick: Trick | None,
    you: Seat = Seat.SOUTH,
    *,
    roles: Mapping[Seat, str] | None = None,
    due: Seat | None = None,
    act: str | None = None,
    marks: Mapping[Card, str] | None = None,
    gather: bool = False,
    middle: h.Node = None,
    names: Mapping[Seat, str] | None = None,
    vulnerable: Collection[Side] = (),
) -> h.Element:
    """Four name plates around a trick. With `gather`, its winner sweeps it up."""

    def plate(seat: Seat) -> h.Element:
        # The coach and the rules speak of seats, so a name never hides one.
        words = [seat.label] if seat in (names or ()) else []
        small_print = [h.small[word] for word in words + (roles or {}).get(seat, "").split()]
        look = ["o6-plate", f"o6-{place(seat, you)}", "o6-due" if seat is due else None]
        look.append("o6-vulnerable" if seat.side in vulnerable else None)
        return h.div(class_=look, data_seat=seat)[h.b[name_of(seat, names)], small_print]

    def spot(seat: Seat, played: Card, ranking: Ranking) -> h.Element:
        mark, look = (marks or {}).get(played), ["o6-spot", f"o6-{place(seat, you)}"]
        box = h.div(class_=look, role="group", aria_label=f"{seat.label} played", data_key=played)
        return box[card(played, ranking, act=act, verb="Choose", mark=mark, played_by=seat)]

    plates = [plate(seat) for seat in SEATS]
    spots = [spot(*play, trick.ranking) for play in trick.plays] if trick else []
    to = trick and gather and f"o6-gather o6-to-{place(trick.winner, you)}"
    return h.div(class_=["o6-ring", to or None], data_key="ring", data_rove=bool(act))[
        plates, spots, middle and h.div(".o6-spot.o6-middle", data_key="middle")[middle]
    ]


def bar(left: h.Node, right: h.Node = None) -> h.Element:
    return h.div(".o6-bar", data_key="bar")[h.span[left], h.span[right]]


def _vulnerable_sides(view: View) -> list[Side] | None:
    who = LOOKS[view.game].vulnerable(view)
    return None if who is None else [side for side in Side if who.includes(side)]


def _vulnerability(sides: list[Side]) -> h.Element:
    who = ("None", "–".join("".join(sides)), "Both")[len(sides)]
    return h.span(class_=["o6-vulnerability", {"o6-vulnerable": bool(sides)}])[f"{who} vulnerable"]


def state_bar(
    view: View, names: Mapping[Seat, str] | None = None, *, seated: bool = True
) -> h.Node:
    """The contract and how it stands."""
    if not (goal := view.goal):
        conditions = LOOKS[view.game].conditions(view, seated)
        return bar(conditions) if conditions else None

    def count(side: Side) -> h.Node:
        return [h.b[view.taken(side)], f" (need {goal.needed})" if goal.by.side is side else None]

    (us, we), (them, they) = sides_for(view.seat if seated else None).items()
    tally = [f"{game_of(view).trick.title()}s: {we} ", count(us), f", {they} ", count(them)]
    if (exposed := _vulnerable_sides(view)) is None:
        by = h.bdi[name_of(goal.by, names)]
        return bar([h.b[view.declared], " by ", by], tally if view.play else None)
    # A long name would not leave room for the vulnerability, and its plate says "declarer".
    return h.div(".o6-bar.o6-contract", data_key="bar")[
        h.span[h.b[view.declared], f" by {goal.by.label}"], _vulnerability(exposed), h.span[tally]
    ]


def _roles(view: View, you: Seat | None, offline: Collection[Seat]) -> dict[Seat, str]:
    special = LOOKS[view.game].roles(view)
    gone = dict.fromkeys(offline, "offline")
    return {seat: f"{gone.get(seat, role(seat, you))} {special.get(seat, '')}" for seat in SEATS}


def whose_card(view: View) -> str:
    whose = "Your" if view.turn is view.seat else "Dummy's"
    return f"{whose} {'turn' if view.play and view.play.trick.cards else 'lead'}"


def bidding_hand(view: View) -> h.Node:
    return fan(arranged(view.hand, None), across=LOOKS[view.game].held_across)


def table(
    view: View,
    act: str | None = None,
    *,
    trick: Trick | None = None,
    gather: bool = False,
    waiting: bool = False,
    ring_shown: bool = True,
    marks: Mapping[Card, str] | None = None,
    extra: h.Node = None,
    names: Mapping[Seat, str] | None = None,
    seated: bool = True,
    offline: Collection[Seat] = (),
    foot: h.Node = None,
) -> h.Element:
    """One seat's view. `trick` keeps a finished trick on the table; `waiting` holds the cards.

    `foot` takes the place of the button under the hand.
    """
    foot = foot and h.div(".o6-waiting", data_key="foot")[foot]
    hand = arranged(view.hand, view.ranking)
    mine, you = view.actor is view.seat and not waiting, view.seat if seated else None
    if view.phase is Phase.AUCTION:
        box = bidding_box(view.auction, act) if act and mine else None
        calls = record(view.auction, you, names=names)
        cards = bidding_hand(view)
        return felt(state_bar(view, seated=seated), calls, cards, box or foot, crowded=True)

    if view.play is None:
        act = None
    shown = trick or (view.play.trick if view.play else None)
    marks = {**({trick.best: "winner"} if trick else {}), **(marks or {})}

    def held(seat: Seat, cards: Sequence[Card], label: str) -> h.Node:
        legal = view.legal_moves() if act and mine and view.turn is seat else ()
        if seat.side is not view.seat.side:  # the other side's dummy is only looked at
            return fan(cards, view.ranking, label=label, marks=marks, across=WIDE_ROW)
        return fan(cards, view.ranking, label=label, act=act, legal=legal, marks=marks)

    dummy: h.Node = None
    if view.dummy and view.dummy is not view.seat:
        label = f"Dummy ({name_of(view.dummy, names)})"
        across = view.dummy is view.seat.partner  # then its name plate is right below it
        cards = held(view.dummy, view.dummy_hand, label)
        dummy = cards and [None if across else caption(label), cards]
    down = pile(view.cards_face_down, "The kitty, face down") if view.cards_face_down else None
    if view.kitty and view.goal and view.seat is not view.goal.by:
        extra = [extra, caption(f"The kitty was sported: {view.kitty.label}")]
    due, roles = trick.winner if trick else view.turn, _roles(view, you, offline)
    seats = ring(
        shown,
        view.seat,
        roles=roles,
        due=due,
        marks=marks,
        gather=gather,
        middle=down,
        names=names,
        vulnerable=_vulnerable_sides(view) or (),
    )
    return felt(
        state_bar(view, names, seated=seated),
        dummy,
        ring_shown and seats,
        extra,
        held(view.seat, hand, "Your hand"),
        foot or (confirm(whose_card(view) if mine else "…") if act and not view.over else None),
        crowded=bool(dummy),
    )


def layout(
    hands: Mapping[Seat, Hand], ranking: Ranking | None, you: Seat = Seat.SOUTH
) -> h.Element:
    """All four hands face up, as a newspaper prints them."""
    order = ranking or Ranking()

    def diagram(seat: Seat, hand: Hand) -> h.Node:
        suits = [order.holding(hand.of(suit), suit).label or f"{suit.symbol}–" for suit in Suit]
        lines = [h.div[line] for line in [hand.of(None).label, *suits] if line]
        return h.div(style=f"grid-area:{place(seat, you)}")[h.b[seat.label], lines]

    return h.div(".o6-layout", data_key="layout")[[diagram(*each) for each in hands.items()]]


class Table(SeatDisplay):
    """A deal as one seat sees it: `Table(deal, "S")`. Reports the call or card chosen."""

    def __init__(self, position: View | Deal, seat: str = "S", *, playable: bool = True) -> None:
        self._act = "move" if playable else None
        super().__init__(position, seat)

    def draw(self) -> h.Node:
        return [table(self._view, self._act), pad(self.refusal())]
