"""Decisions to put to the coach, the same each time, and a way to time its advice on them.

It imports only the engine and `support.houses`, so that Pyodide can run it too.
"""

import pickle
import time
from collections import Counter
from itertools import count, islice
from pathlib import Path
from random import Random

from oversix.engine import bridge, coach, whist
from oversix.engine.coach import jobs
from oversix.engine.coach.bridge.marks.advice import matters_of_judgement
from oversix.engine.games import game_of
from oversix.engine.position import Phase
from support import houses

# Of every forty positions.
WHIST_SHARES = {Phase.AUCTION: 7, Phase.NAMING: 3, Phase.BURYING: 3, Phase.PLAY: 12}
BRIDGE_SHARES = {Phase.AUCTION: 3, Phase.PLAY: 12}
HOUSES = [whist.Rules()] * 4 + houses.mixed(4)
SCORES = [(0, 0), (0, 0), (3, 0), (1, 4)]


def positions(forties=5):
    """Views of the seat to move, from every phase of both games."""
    return [
        view
        for deal, shares in ((_whist_deal, WHIST_SHARES), (_bridge_deal, BRIDGE_SHARES))
        for phase, share in shares.items()
        for view in islice(_views(deal, phase), share * forties)
    ]


def _whist_deal(seed, chance):
    rules, standing = chance.choice(HOUSES), chance.choice(SCORES)
    return whist.deal(seed, dealer=chance.choice("NESW"), rules=rules, standing=standing)


def _bridge_deal(seed, chance):
    vulnerable = chance.choice(["None", "NS", "EW", "Both"])
    return bridge.deal(seed, dealer=chance.choice("NESW"), vulnerable=vulnerable)


def _views(new_deal, phase):
    """One from each deal, as club players bid and play it."""
    chance, club = Random(phase.value), coach.player("club")
    for seed in count(1000 * list(Phase).index(phase)):
        deal, views = new_deal(seed, chance), []
        while deal.actor and (deal.phase is phase or not views):
            view = deal.view(deal.actor)
            views += [view] * (deal.phase is phase)
            deal = deal.apply(club.choose(view))
        chance.shuffle(views)
        yield from islice(filter(_takes_simulation, views), 1)


def _takes_simulation(view):
    if isinstance(view, bridge.View) and not view.play:
        return bool(matters_of_judgement(view))
    return len(view.legal_moves()) > 1


def kind_of(view):
    return f"{game_of(view).name}, {view.phase}"


def seconds_of_advice(views):
    """The total for each kind of position. What is done once for a set of rules is left out."""
    for view in views:
        coach.advise(view, effort=0.001)
    seconds = Counter()
    for view in views:
        began = time.perf_counter()
        coach.advise(view)
        seconds[kind_of(view)] += time.perf_counter() - began
    return dict(seconds)


def answers(views, effort):
    """What every job makes of these positions, as values that JSON keeps."""
    found = []
    for place, view in enumerate(views):
        advice = coach.advise(view, seed=place, effort=effort)
        level = "club" if place % 8 else "expert"
        found.append(
            {
                "verdicts": [[each.move, each.verdict] for each in advice],
                "figures": [[each.value, each.cost, each.error] for each in advice],
                "reasons": [each.reason for each in advice],
                "deals": advice.deals,
                "move": coach.player(level, place).choose(view),
            }
        )
    deal = bridge.deal(1).play_on(coach.player("club").choose, until=lambda deal: deal.play)
    seat = deal.declarer
    (tricks,) = jobs.run("try_bridge_contracts", deal, seat, [("S", seat)], 2).values()
    return [*found, tricks, coach.solve({each: deal.hand(each) for each in "NESW"})]


def in_scope(views):
    """Code after which another Python, such as Pyodide, has this module and these `views`."""
    names = ("__init__.py", "houses.py", "positions.py")
    sources = {name: Path(__file__).with_name(name).read_bytes() for name in names}
    return f"""
import json, pathlib, pickle, sys, tempfile
folder = pathlib.Path(tempfile.mkdtemp(), "support")
folder.mkdir()
for name, source in {sources!r}.items():
    (folder / name).write_bytes(source)
sys.path.append(str(folder.parent))
from support import positions
views = pickle.loads({pickle.dumps(views)!r})
"""
