"""Other sound responses to an opening, and other sound rebids by opener."""

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.marks.first_bids import NEARLY_BALANCED, fair
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    NO_MAJOR,
    NO_SINGLETON,
    SLAM,
    Need,
    Rule,
    Rules,
    best_of,
    good,
    others,
    outranks,
    plural,
    stoppers,
    strain_of,
)
from oversix.engine.coach.bridge.sayc import opener_rebids
from oversix.engine.coach.bridge.sayc.responses import NEGATIVE
from oversix.engine.coach.bridge.spot import PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS
from oversix.engine.words import NUMBER_WORDS


def features(at: Spot) -> Rules:
    """Books differ by a point on where a good weak two starts, and some count a guarded queen."""
    trump, middle = at.opening.strain, at.me.low + 3
    for suit in others(trump):
        yield Rule(f"3{suit}", middle, needs=(_honour(suit, "AK"),))
        yield Rule(f"3{suit}", middle + 1, has={suit: 3}, needs=(_honour(suit, "Q"),))
    bare = Need(
        "no side ace or king", "", lambda h: not any(h.honours(s, "AK") for s in others(trump))
    )
    yield Rule(f"3{trump}", needs=(bare,), prefer=lambda hand: hand.honours(trump, "AKQ") < 3)


def _losers(number: int) -> Need:
    return Need(f"{NUMBER_WORDS[number]} losers", "", lambda hand: hand.losers == number)


def _honour(suit: str, among: str) -> Need:
    return Need(f"an honour in {plural(suit)}", "", lambda hand: hand.honours(suit, among))


def over_no_trumps(at: Spot) -> Rules:
    game, slam = GAME - at.partner.low, SLAM - at.partner.low
    for major in MAJORS if not at.system.texas else ("S",):
        yield Rule(f"4{major}", game, slam - 2, {major: 6}, count=LENGTH)
    for major in MAJORS if at.standing == "1NT" else ():
        yield Rule(f"3{major}", game + 2, has={major: 6}, count=LENGTH)
    for minor in MINORS:
        yield Rule(
            "3NT", game - 1, slam - 1, {minor: 6}, most=NO_MAJOR, needs=(good(minor),), count=LENGTH
        )
        yield Rule(PASS, 0, game - 3, {minor: 6}, most=dict.fromkeys(MAJORS, 4))
    if not at.theirs:
        yield Rule("3NT", game, slam - 3, most=NO_MAJOR)
        flat = Need("a flat hand", "", lambda hand: hand.pattern == (4, 3, 3, 3))
        yield Rule(
            PASS,
            game - 2,
            game - 2,
            most=dict.fromkeys(MAJORS, 4),
            prefer=lambda h: h.longest() < 5 and at.standing == "1NT",
        )
        yield Rule("6NT", slam, slam + 3, needs=(flat,))
    if at.last(RIGHT).call == DOUBLE:
        yield Rule(REDOUBLE, game - 2)
    if at.free:
        yield Rule(
            "3NT", game, slam - 3, most=dict.fromkeys(MAJORS, 4), needs=stoppers(at.their_suits)
        )


def responses(at: Spot) -> Rules:
    opened = at.opening.strain
    if at.opening == "2C" and not at.free:
        for suit in others("D"):
            yield Rule(at.bid(suit), 8, has={suit: 5}, needs=(best_of(suit), fair(suit)))
        yield Rule("3D", 8, has={"D": 5}, needs=(best_of("D"), fair("D")))
        for major in MAJORS:
            yield Rule(
                f"2{major}", 8, has={major: 5}, needs=(best_of(major), _honour(major, "AKQ"))
            )
    if at.opening.level > 1 or opened == "NT":
        return
    if opened in MAJORS:
        yield Rule(f"4{opened}", 13, 16, {opened: 4}, count=opened, prefer=lambda h: h.hcp < 14)
        yield Rule(f"4{opened}", 6, 10, {opened: 5}, count=opened, prefer=lambda h: not h.balanced)
        yield Rule(
            f"2{opened}", 5, 9, {opened: 3 + (not at.theirs)}, prefer=lambda h: h.pattern[3] > 1
        )
    else:
        yield Rule("3NT", 13, 15, most=NO_MAJOR, balanced=True, needs=stoppers(at.their_suits))
        yield Rule(f"2{opened}", 6, 10, {opened: 4}, most=NO_MAJOR)
        yield Rule(f"3{opened}", 10, 12, {opened: 4}, most=NO_MAJOR, count=opened)
    if at.free and at.their_suits:
        # A free raise or a cue bid may be made with a little less, since the fit is known.
        fit = {opened: 3 if opened in MAJORS else 4}
        yield Rule(f"3{opened}", 8, 10, {opened: fit[opened] + 1}, count=opened)
        yield Rule(at.bid(at.their_suits[0]), 10, has=fit)
    for suit in at.unbid:
        if at.level(suit) == 1:
            yield Rule(
                f"1{suit}",
                6,
                has={suit: 5},
                needs=(best_of(suit),),
                count=LENGTH,
                prefer=lambda h: h.hcp > 3,
            )


def rebids(at: Spot, best: Rule) -> Rules:
    opened, response = at.opening.strain, at.last(PARTNER)
    suit = strain_of(response.call)
    if suit in MAJORS and suit != opened and response[suit] == 4 and not response.artificial:
        ruffs = Need("a short suit to ruff", "", lambda hand: hand.pattern[3] < 3)
        if not at.theirs or at.level(suit) == 2:
            yield Rule(
                f"2{suit}",
                0,
                14,
                {suit: 3},
                most={opened: 5},
                needs=(ruffs,),
                prefer=lambda h: (
                    h.pattern[3] < 2 or (h.honours(suit, "AKQ") > 0 and h.pattern[0] > 4)
                ),
            )
    if at.last(RIGHT).call == DOUBLE and response.forcing and not at.game_forced:
        yield Rule(PASS, 0, 14, most={suit: 3} if suit in MAJORS else {})
    if opened in MAJORS and response.call == f"2{opened}":
        # Counting losers: five are enough for game opposite a raise, and six for a try.
        yield Rule(f"4{opened}", 15, needs=(_losers(5),))
        for call in (
            f"3{opened}",
            *(at.bid(s) for s in at.unbid if at.level(s) < 3 + outranks(opened, s)),
        ):
            yield Rule(call, 14, 18, {call[1:]: 3}, needs=(_losers(6),))
    if at.level(opened) == 2 and suit != opened and not response.artificial:
        # Counting length, many jump from 16.
        yield Rule(f"3{opened}", 16, 19, {opened: 6}, needs=(good(opened),), count=LENGTH)
    if suit in MINORS and suit != opened and at.standing.level == 2 and response.forcing:
        weak = Need("a suit unguarded", "", lambda hand: not all(map(hand.stops, others(suit))))
        yield Rule(f"3{suit}", 0, 15, {suit: 3}, needs=(weak, _honour(suit, "AKQ")))
    if response.name == NEGATIVE:
        for major in (each for each in MAJORS if each != opened and response[each] >= 4):
            yield Rule(f"4{major}", 19, has={major: 4}, count=major)
            if at.level(major) <= 2 and not at.free:
                yield Rule(
                    at.bid(major),
                    0,
                    14,
                    {major: 3},
                    most={opened: 5},
                    prefer=lambda h: not all(map(h.stops, at.their_suits)),
                )
    if best.call == "2NT" and at.standing.level == 1:
        for major in (each for each in MAJORS if at.level(each) == 1):
            yield Rule(f"1{major}", 0, 19, {major: 4})
    if best.call == "2NT" and at.standing.level == 2 and response.forcing:
        yield Rule(f"2{opened}", 0, 14, {opened: 5}, needs=(good(opened),))
    if best.call in ("1H", "1S") and at.level("NT") == 1:
        low, high = opener_rebids.cheap_no_trumps(at)
        flat = Need("a flat hand", "", lambda hand: hand.pattern == (4, 3, 3, 3))
        yield Rule("1NT", low, high, needs=(flat,))
    if suit != opened and response.forcing and not (response.artificial or at.free):
        low, high = opener_rebids.cheap_no_trumps(at)
        fits = {suit: 7 - response[suit]} if suit in MAJORS else {}
        guarded = (NEARLY_BALANCED, *stoppers(at.unbid + at.their_suits))
        if suit in SUITS and best.call[0] != "1":
            yield Rule(at.bid("NT"), low, high, most=fits, needs=guarded)
            yield Rule(at.bid("NT", 1), 18, 19, most=fits, needs=guarded)
    if response.agrees == opened and at.game_forced and at.level(opened) == 3:
        yield Rule(f"3{opened}", 15, has={opened: 6}, count=LENGTH)
        yield Rule(f"3{opened}", 16, needs=(NO_SINGLETON,), count=LENGTH)
