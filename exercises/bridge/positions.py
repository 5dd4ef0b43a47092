"""Setting up a Bridge deal in one line. The seed deals whatever is not given."""

from collections.abc import Mapping

from oversix.engine import bridge
from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE, read_calls, read_contract
from oversix.engine.bridge.system import SAYC
from oversix.engine.cards import PACK, Hand
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput
from oversix.engine.notation import Cards, read_hand
from oversix.engine.ranking import Ranking
from oversix.engine.seats import read_seat
from oversix.engine.tricks import Trick
from oversix.exercises.questions.positions import YOU, hands_to_fit


def auction(
    calls: str, dealer: str = "N", *, seed: Seed = 0, system: bridge.System = SAYC
) -> bridge.Deal:
    """A deal after these calls."""
    return bridge.deal(seed, dealer=dealer, system=system).after(read_calls(calls))


def to_call(
    hand: Cards,
    after: str = "",
    *,
    vulnerable: str = "None",
    seed: Seed = 0,
    system: bridge.System = SAYC,
    part_scores: tuple[int, int] = (0, 0),
) -> bridge.Deal:
    """South's turn to call, `after` these calls, which begin with the dealer's."""
    calls = read_calls(after)
    deal = bridge.deal(
        seed,
        hands={YOU: hand},
        dealer=YOU.after(-len(calls)),
        vulnerable=vulnerable,
        part_scores=part_scores,
        system=system,
    )
    return deal.after(calls)


def contract(
    text: str,
    hands: Mapping[str, Cards],
    *,
    by: str = "S",
    after: str = "",
    played: Cards = "",
    vulnerable: str = "None",
    seed: Seed = 0,
) -> bridge.Deal:
    """The play of a contract, after the cards `played` so far.

    `after` is the auction, if it matters: from declarer's first call to the last bid or double.
    """
    final = read_contract(text)
    bidding = read_calls(after) or (final.bid, *(DOUBLE, REDOUBLE)[: final.doubles])
    first, cards = Trick(Ranking(final.bid.trump), read_seat(by).left), read_hand(played)
    dealt = hands_to_fit(Hand(PACK), hands, first, cards, seed)
    deal = bridge.deal(hands=dealt, dealer=by, vulnerable=vulnerable)
    deal = deal.after(bidding).play_on(lambda view: PASS, until=lambda now: now.auction.over)
    if (deal.contract, deal.declarer) != (final, read_seat(by)):
        raise BadInput(f"Those calls do not end in {final.label} by {read_seat(by).label}.")
    return deal.after(cards)
