"""Fresh questions on the rules of Bid Whist."""

from random import Random

from oversix.engine.cards import PACK_WITH_JOKERS
from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import BIDS, PASS
from oversix.exercises.questions.positions import YOU
from oversix.exercises.questions.question import Question
from oversix.exercises.questions.random_tricks import random_trick, random_trump, random_turn
from oversix.exercises.whist.questions import NotAllowed, WhichCards, WhoWins

TOPICS = {
    "all": "Everything",
    "winner": "Who wins the book",
    "cards": "Which cards are legal",
    "calls": "Which bids are legal",
}


def question(random: Random, topic: str) -> Question:
    if topic == "all":
        topic = random.choice(["winner", "winner", "cards", "calls"])
    if topic == "calls":
        return _calls(random)
    ranking = Ranking(random_trump(random), random.choice([*Direction]))
    if topic == "winner":
        cards = random_trick(random, PACK_WITH_JOKERS, ranking)
        return WhoWins(str(cards), ranking.trump, ranking.direction, leader=random.choice(SEATS))
    hand, played = random_turn(random, PACK_WITH_JOKERS, ranking)
    return WhichCards(hand, played, ranking.trump, ranking.direction)


def _calls(random: Random) -> Question:
    before = random.choice([1, 2, 3, 3])
    auction = Auction(YOU.after(-1 - before))
    for _ in range(before):
        bids = [bid for bid in auction.legal_calls()[1:6] if bid < "6"]
        auction = auction.after(random.choice(bids) if bids and random.random() < 0.6 else PASS)
    legal = auction.legal_calls()
    refused = [call for call in (PASS, *BIDS) if call not in legal][-3:]
    offered = random.sample(legal[:5], 3)
    offered.append(random.choice(refused) if refused and random.random() < 0.8 else legal[5])
    return NotAllowed(" ".join(auction.calls), sorted(offered, key=(PASS, *BIDS).index))
