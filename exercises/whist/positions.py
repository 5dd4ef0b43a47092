"""Setting up a deal for South in one line. The seed deals whatever is not given."""

from collections.abc import Mapping

from oversix.engine import coach, serialise, whist
from oversix.engine.dealing import Seed
from oversix.engine.errors import BadInput
from oversix.engine.notation import Cards, read_hand
from oversix.engine.ranking import read_ranking
from oversix.engine.seats import read_seat
from oversix.engine.tricks import Trick
from oversix.engine.whist.bids import PASS, read_bid, read_calls
from oversix.engine.whist.rules import STANDARD, Rules
from oversix.exercises.questions.positions import YOU, hands_to_fit

SAMPLE_HAND = "BJ ♠AK842 ♥A32 ♦Q9 ♣7"


def sample_hand(rules: Rules) -> str:
    """For a tool to open with."""
    return SAMPLE_HAND if rules.jokers else "♠AKQ842 ♥A32 ♦Q9 ♣7"


def to_bid(
    hand: Cards,
    after: str = "",
    *,
    standing: tuple[int, int] = (0, 0),
    hands_left: int | None = None,
    rules: Rules = STANDARD,
    seed: Seed = 0,
) -> whist.Deal:
    """South's turn to speak, `after` these calls. Three of them make South the dealer."""
    calls = read_calls(after)
    if len(calls) > 3:
        raise BadInput("At most three players speak before you.")
    dealer = YOU.after(-1 - len(calls))
    deal = whist.deal(
        seed,
        hands={YOU: hand},
        dealer=dealer,
        standing=standing,
        hands_left=hands_left,
        rules=rules,
    )
    return deal.after(calls)


def refitted(deal: whist.Deal, rules: Rules) -> whist.Deal:
    """The same position at a table with these rules, or BadInput or IllegalMove if it can't be.

    Another pack can be dealt only around a hand that has still to speak.
    """
    data = serialise.pack(deal) | serialise.pack(rules)
    if rules.game != deal.rules.game:
        data.pop("hands_left", None)
    if rules.pack != deal.rules.pack:
        if not (seat := deal.auction.turn):
            raise BadInput(f"That hand was played with a kitty of {len(deal.kitty)}.")
        fresh = whist.deal(serialise.fingerprint(data), hands={seat: deal.hand(seat)}, rules=rules)
        data |= {name: serialise.pack(fresh)[name] for name in ("hands", "kitty")}
    again: whist.Deal = serialise.unpack(data)
    return again


def _auction_won(deal: whist.Deal, bid: str) -> whist.Deal:
    return deal.after((bid, PASS, PASS, PASS))


def with_kitty(
    hand: Cards,
    kitty: Cards,
    bid: str,
    name: str | None = None,
    *,
    rules: Rules = STANDARD,
    seed: Seed = 0,
) -> whist.Deal:
    """South has won with `bid` and picked up the kitty, and perhaps has named trump."""
    deal = _auction_won(
        whist.deal(seed, hands={YOU: hand}, kitty=kitty, dealer=YOU.right, rules=rules), bid
    )
    return deal.apply(name) if name else deal


def bought(
    bid: str,
    name: str,
    hands: Mapping[str, Cards],
    *,
    by: str = "S",
    buried: Cards | None = None,
    played: Cards = "",
    standing: tuple[int, int] = (0, 0),
    rules: Rules = STANDARD,
    seed: Seed = 0,
) -> whist.Deal:
    """The play of a contract, with `hands` as they stand after the bury.

    `played` are the cards so far, in order. Beginners then play on until it is South's turn.
    """
    way, cards = read_bid(bid).kind.direction, read_hand(played)
    ranking = read_ranking(name, way) if way else read_ranking(None, name)
    pack, bidder = rules.pack, read_seat(by)
    spare = pack.without([*cards, *(card for hand in hands.values() for card in read_hand(hand))])
    weakest = sorted(spare, key=lambda card: (ranking.is_trump(card), ranking.strength(card)))
    kitty = read_hand(weakest[: rules.kitty_size] if buried is None else buried)
    dealt = hands_to_fit(pack.without(kitty), hands, Trick(ranking, bidder), cards, seed)
    deal = whist.deal(hands=dealt, kitty=kitty, dealer=bidder.right, standing=standing, rules=rules)
    deal = _auction_won(deal, bid).after((name, *kitty, *cards))
    return deal.play_on(coach.player("beginner").choose, until=lambda now: now.actor is YOU)
