"""Whole deals, bid and played by the club player, as a source of positions."""

from collections.abc import Iterator
from random import Random

from oversix.engine import bridge, coach, serialise, whist
from oversix.engine.bridge.methods import Vulnerable
from oversix.engine.bridge.system import SAYC
from oversix.engine.position import Phase
from oversix.engine.seats import SEATS, Side
from oversix.engine.whist.rules import STANDARD
from oversix.engine.whist.scoring import possible_scores
from oversix.exercises.playing.experts import AnyDeal
from oversix.exercises.questions.positions import YOU
from oversix.exercises.session.my_rules import MyRules

CLUB, BEGINNER = coach.player("club"), coach.player("beginner")


class Shuffler(Random):
    """In place of a plain `Random`, it has a recipe's deals made for a learner's own table."""

    def __init__(self, seed: int, mine: MyRules) -> None:
        super().__init__(seed)
        self.mine = mine


def whist_deal(random: Random, standing: tuple[int, int] = (0, 0)) -> whist.Deal:
    rules = random.mine.rules if isinstance(random, Shuffler) else STANDARD
    if not set(standing) <= set(possible_scores(rules)):
        standing = (0, 0)
    seed, dealer = random.getrandbits(48), random.choice(SEATS)
    return whist.deal(seed, dealer=dealer, standing=standing, rules=rules)


def bridge_deal(random: Random) -> bridge.Deal:
    dealer, vulnerable = random.choice(SEATS), random.choice(list(Vulnerable))
    # Duplicate, because in a Chicago the dealer and the vulnerability go together.
    seed, system = (
        random.getrandbits(48),
        random.mine.bidding if isinstance(random, Shuffler) else SAYC,
    )
    return bridge.deal(
        seed, dealer=dealer, vulnerable=vulnerable, scoring="duplicate", system=system
    )


def turns(deal: AnyDeal, phase: Phase) -> Iterator[AnyDeal]:
    """The deal before each move of one phase. It is played no further than it is read."""
    order = list(Phase)
    while deal.actor and order.index(deal.phase) <= order.index(phase):
        if deal.phase is phase:
            yield deal
        deal = deal.apply(CLUB.choose(deal.view(deal.actor)))


def facing_south(deal: AnyDeal) -> AnyDeal:
    """The same deal with the table turned, so that South is the one to decide."""
    assert deal.actor
    steps = YOU.place - deal.actor.place
    data = serialise.pack(deal)
    data["hands"] = {seat: data["hands"][seat.after(-steps)] for seat in SEATS}
    data["dealer"] = deal.dealer.after(steps)
    if steps % 2:  # whatever is held by side changes sides
        data |= {name: pair[::-1] for name, pair in data.items() if isinstance(pair, list)}
        if data.get("vulnerable") in ("NS", "EW"):
            data["vulnerable"] = Side(data["vulnerable"]).other
    turned: AnyDeal = serialise.unpack(data)
    return turned
