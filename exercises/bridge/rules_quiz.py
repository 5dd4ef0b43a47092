"""Fresh questions on the rules of Bridge."""

from random import Random

from oversix.engine.bridge.auction import Auction
from oversix.engine.bridge.calls import BIDS, DOUBLE, PASS, REDOUBLE, Bid
from oversix.engine.cards import PACK
from oversix.engine.ranking import Ranking
from oversix.engine.seats import SEATS, Seat
from oversix.exercises.bridge.questions import (
    NotAllowed,
    WhichCards,
    WhoDeclares,
    WhoIsVulnerable,
    WhoWins,
)
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question
from oversix.exercises.questions.random_tricks import random_trick, random_trump, random_turn

TOPICS = {
    "all": "Everything",
    "winner": "Who wins the trick",
    "cards": "Which cards are legal",
    "calls": "Which calls are legal",
    "declarer": "Who is declarer",
    "vulnerable": "Who is vulnerable",
}
CALLS = (PASS, DOUBLE, REDOUBLE, *BIDS)


def question(random: Random, topic: str, vulnerable_side: str = "dealer") -> Question:
    if topic == "all":
        topic = random.choice([*list(TOPICS)[1:], "declarer"])
    ranking, seat = Ranking(random_trump(random)), random.choice(SEATS)
    if topic == "winner":
        return WhoWins(str(random_trick(random, PACK, ranking)), ranking.trump, leader=seat)
    if topic == "cards":
        return WhichCards(*random_turn(random, PACK, ranking), ranking.trump)
    if topic == "vulnerable":
        return WhoIsVulnerable(
            random.choice([1, 2, 2, 3, 3, 4]), seat, vulnerable_side=vulnerable_side
        )
    auction = _auction(random, seat)
    if topic == "declarer":
        return WhoDeclares(" ".join(auction.calls), seat, leads=random.random() < 0.3)
    return _calls(random, auction)


def _auction(random: Random, dealer: Seat) -> Auction:
    """Partners often raise each other, so that the last bidder is often not declarer."""
    auction = Auction(dealer).after(random.choice(BIDS[:5]))
    while turn := auction.turn:
        legal = auction.legal_calls()
        bids = [call for call in legal if isinstance(call, Bid) and call.level < 5]
        partners = [bid.strain for seat, bid in auction.bids if seat is turn.partner]
        raises = [bid for bid in bids[:8] if bid.strain in partners]
        keen = 0.75 if turn.side is dealer.side else 0.25
        if bids and random.random() < keen - 0.04 * len(auction.calls):
            call: str = random.choice(raises if raises and random.random() < 0.6 else bids[:4])
        else:
            doubles = [call for call in (DOUBLE, REDOUBLE) if call in legal]
            call = doubles[0] if doubles and random.random() < 0.15 else PASS
        auction = auction.after(call)
    return auction


def _calls(random: Random, finished: Auction) -> Question:
    calls = finished.calls[: random.randint(1, len(finished.calls) - 1)]
    legal = Auction(YOU.after(-len(calls)), calls).legal_calls()
    too_low = [bid for bid in BIDS if bid not in legal][-2:]
    refused = too_low + [call for call in (DOUBLE, REDOUBLE) if call not in legal]
    offered = random.sample(legal[1:6], 3)
    offered.append(random.choice(refused) if random.random() < 0.85 else PASS)
    return NotAllowed(" ".join(calls), sorted(offered, key=CALLS.index))
