"""What lies on the table in a question, set as a newspaper column would set it."""

from collections.abc import Iterable, Sequence

import htpy as h

from oversix.engine import bridge, whist
from oversix.engine.bridge.comparing import IMP_SCALE
from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.games import View
from oversix.engine.position import Phase
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS
from oversix.engine.tricks import Trick
from oversix.exercises.bridge.comparing import Imps
from oversix.exercises.bridge.questions import Points
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.lowest_bid import LowestBid
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question
from oversix.exercises.questions.tricks import PickCards, WhichCards, WhoWins, played_under
from oversix.exercises.whist.questions import TrumpsLeft
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import state_bar, whose_card
from oversix.widgets.panel import Press


def diagram(title: str, cards: Iterable[Card], ranking: Ranking | None = None) -> h.Element:
    """A suit to a line, best card first."""
    hand, order = Hand(cards), Ranking(None, ranking.direction if ranking else Direction.HIGH)
    jokers = [h.div(".jokers")[joker.label] for joker in Hand.in_pack_order(hand.of(None))]
    suits = [
        h.div[h.i[suit.symbol], " ".join(card.pip for card in order.holding(hand, suit)) or "—"]
        for suit in Suit
    ]
    return h.div(".hand")[h.b[title], jokers, suits]


def _tricks(tricks: Sequence[Trick]) -> h.Node:
    """A row for each trick, with a column for each seat."""

    def row(trick: Trick) -> h.Element:
        played = {seat: Hand([card]).label for seat, card in trick.plays}
        cells = [(seat is trick.leader, played.get(seat, "")) for seat in SEATS]
        return h.tr[[h.td[h.u[text] if led else text] for led, text in cells]]

    if not tricks:
        return None
    jokers = any(card.is_joker for trick in tricks for card in trick.cards)
    return h.table(".played")[
        h.caption["Each lead is underlined.", jokers and " BJ and LJ are the jokers."],
        h.thead[h.tr[[h.th[seat.label] for seat in SEATS]]],
        h.tbody[map(row, tricks)],
    ]


def _position(view: View) -> h.Node:
    ranking = view.ranking
    if isinstance(view, whist.View) and view.bid and view.phase is Phase.NAMING:
        ranking = Ranking(None, view.bid.kind.direction or Direction.HIGH)
    hands = [diagram(f"You ({view.seat.label})", view.hand, ranking)]
    notes = []
    # A lesson's contract may come from one made-up bid, which tells nothing.
    calls = view.phase is Phase.AUCTION or (isinstance(view, bridge.View) and view.auction.bids[1:])
    if isinstance(view, bridge.View) and view.dummy and view.dummy_hand:
        hands.append(diagram(f"Dummy ({view.dummy.label})", view.dummy_hand))
    if isinstance(view, whist.View) and view.buried:
        notes.append(f"You buried {Hand.in_pack_order(view.buried).label}.")
    elif isinstance(view, whist.View) and view.kitty:
        notes.append(f"From the kitty: {view.kitty.label}.")
    if view.play and view.actor is view.seat:
        notes.append(f"{whose_card(view)}.")
    return [
        state_bar(view),
        record(view.auction, view.seat) if calls else None,
        h.div(".hands")[hands],
        _tricks(view.play.tricks if view.play else ()),
        h.p[" ".join(notes)] if notes else None,
    ]


def scene(question: Question) -> h.Node:
    """Only what the screen shows before an answer."""
    match question:
        case Decide() | TrumpsLeft():
            return _position(question.view)
        case WhoWins():
            under = played_under(question.trick.ranking, question.game)
            return [h.p[f"{under}."], _tricks([question.trick])]
        case PickCards():
            return [
                h.p[f"{played_under(question.ranking, question.game)}."],
                _tricks([question.trick] if isinstance(question, WhichCards) else []),
                diagram(f"You ({YOU.label})", question.hand, question.ranking),
            ]
        case Points():
            return diagram("", question.hand)
        case LowestBid():
            return record(question.auction, YOU)
        case Imps():
            steps = h.div(".scale")[[h.div[f"{low}: ", h.b[won]] for low, _, won in IMP_SCALE]]
            return [question.scene(None, Press()), h.small["The fewest points for each IMP"], steps]
    return question.scene(None, Press())
