"""Fresh questions on the rules of Bid Whist."""

from random import Random

from oversix.engine.ranking import Direction, Ranking
from oversix.engine.seats import SEATS
from oversix.engine.whist.auction import Auction
from oversix.engine.whist.bids import PASS
from oversix.engine.whist.rules import STANDARD, Rules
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


def question(random: Random, topic: str, rules: Rules = STANDARD) -> Question:
    if topic == "all":
        topic = random.choice(["winner", "winner", "cards", "calls"])
    if topic == "calls":
        return _calls(random, rules)
    ranking = Ranking(random_trump(random), random.choice([*Direction]))
    if topic == "winner":
        cards = random_trick(random, rules.pack, ranking)
        leader = random.choice(SEATS)
        return WhoWins(str(cards), ranking.trump, ranking.direction, leader=leader, rules=rules)
    hand, played = random_turn(random, rules.pack, ranking)
    return WhichCards(hand, played, ranking.trump, ranking.direction, rules=rules)


def _calls(random: Random, rules: Rules) -> Question:
    before = random.choice([1, 2, 3, 3])
    auction = Auction(YOU.after(-1 - before), rules)
    for _ in range(before):
        bids = [bid for bid in auction.legal_calls()[1:6] if bid < "6"]
        auction = auction.after(random.choice(bids) if bids and random.random() < 0.6 else PASS)
    legal = auction.legal_calls()
    calls = (PASS, *max(rules.bids, STANDARD.bids, key=len))
    refused = [call for call in calls if call not in legal][-3:]
    offered = random.sample(legal[:5], 3)
    offered.append(random.choice(refused) if refused and random.random() < 0.8 else legal[5])
    return NotAllowed(" ".join(auction.calls), sorted(offered, key=calls.index), rules=rules)
