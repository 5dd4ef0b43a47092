"""Calls that mainstream books and teachers accept, though the computer would choose another.

None of them leaves partner with a false picture that matters.
"""

from dataclasses import replace
from functools import partial

from oversix.engine.bridge.calls import DOUBLE, PASS, REDOUBLE
from oversix.engine.coach.bridge.marks.first_bids import NEARLY_BALANCED, coming_in, fair, openings
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    MOST,
    NO_MAJOR,
    NO_SINGLETON,
    SLAM,
    Need,
    Rule,
    Rules,
    best_of,
    game_in,
    good,
    others,
    outranks,
    plural,
    stoppers,
    strain_of,
)
from oversix.engine.coach.bridge.sayc import controls, no_trumps, opener_rebids, slams
from oversix.engine.coach.bridge.sayc.overcalls import TAKEOUT
from oversix.engine.coach.bridge.sayc.preempts import FEATURE_ASK, WEAK
from oversix.engine.coach.bridge.sayc.responder_rebids import FOURTH_SUIT
from oversix.engine.coach.bridge.sayc.responses import CUE_RAISE, NEGATIVE
from oversix.engine.coach.bridge.spot import ME, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS, Valued
from oversix.engine.words import NUMBER_WORDS

ALL_THE_LOSERS = 24  # less those in the two hands, it gives the tricks that a fit will take


def rules(at: Spot, best: Rule) -> Rules:
    if not at.auction.bids:
        yield from openings(at, best)
        return
    if at.last(PARTNER).name == no_trumps.TRANSFER and not at.free:
        major = "H" if at.last(PARTNER)["H"] else "S"
        yield Rule(at.bid(major, 1), at.me.high - 1, has={major: 4}, says="breaks the transfer")
    if at.last(PARTNER).name == FEATURE_ASK:
        yield from _features(at)
    if at.asked:
        return
    if not (at.mine or at.partners):
        yield from coming_in(at, best)
        return
    if no_trumps.is_due(at):
        yield from _over_no_trumps(at)
    elif at.opener == PARTNER and not at.mine:
        yield from _responses(at)
    elif opener_rebids.is_due(at) and at.partners:
        yield from _rebids(at, best)
    elif at.opener not in (ME, PARTNER):
        yield from _after_an_overcall(at)
    if at.last(PARTNER).name == opener_rebids.REVERSE:
        yield from _after_a_reverse(at)
    if at.last(ME).name == no_trumps.TRANSFER and at.standing.level == 2 and at.ours:
        game = GAME - at.partner.low
        yield Rule("3H", game, has={"S": 5, "H": 4})
        yield Rule("2S", game - 2, game - 1, {"H": 5, "S": 4})
    if at.last(PARTNER).name == FOURTH_SUIT and (major := at.partners[0].call[1:]) in MAJORS:
        yield Rule(at.bid(major), has={major: 2}, prefer=lambda h: not h.stops(at.standing.strain))
    if at.me.balanced and at.forced and (major := at.standing.strain) in MAJORS:
        yield Rule("3NT", most={major: 2})
    yield from _by_the_first_course(at)
    if at.last(PARTNER).name == opener_rebids.GAME_TRY and at.agreed in MAJORS:
        yield from _help_decides(at.agreed, at.last(PARTNER).call[1:])
    if at.partners:
        yield from _slam_tries(at, best)
        yield from _slow_ways(at, best)


def _features(at: Spot) -> Rules:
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


def _after_a_reverse(at: Spot) -> Rules:
    """With a fit, support comes before the warning of 2NT."""
    first, second = at.opening.strain, at.last(PARTNER).call[1:]
    yield Rule(f"3{second}", 6, has={second: 4})
    yield Rule(f"3{first}", 6, has={first: 4}, most={second: 3})
    if second in MAJORS:
        yield Rule(f"4{second}", 8, 12, {second: 4}, count=second)


def _control(suit: str) -> Need:
    return Need(f"a control in {plural(suit)}", "", lambda h: h[suit] < 2 or h.honours(suit, "AK"))


def _after_an_overcall(at: Spot) -> Rules:
    """Many books raise an overcall as they would an opening, so that a jump invites."""
    first = (at.mine or at.partners)[0]
    if first.name != "Overcall" or (trump := first.call[1:]) not in MAJORS:
        return
    if not at.mine:
        less = (first.low - 8) // 2
        yield Rule(f"2{trump}", 6, 11, {trump: 3}, count=trump)
        yield Rule(f"3{trump}", 11 - less, 13 - less, {trump: 3}, count=trump)
        yield Rule(f"4{trump}", 14 - less, 18, {trump: 3}, count=trump)
    elif at.last(PARTNER).call == f"3{trump}":
        yield Rule(f"4{trump}", 14, count=trump)
    elif at.last(PARTNER).name == CUE_RAISE:
        yield Rule(f"3{trump}", 12, 16, count=trump)
        yield Rule("2NT", 12, 16, needs=(NO_SINGLETON, *stoppers(at.their_suits)))


def _over_no_trumps(at: Spot) -> Rules:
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


def _responses(at: Spot) -> Rules:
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


def _rebids(at: Spot, best: Rule) -> Rules:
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


def _by_the_first_course(at: Spot) -> Rules:
    """The plain tables that beginners learn, which leave out the finer points."""
    last, opened = at.last(PARTNER), at.opening.strain
    if last.name == TAKEOUT and at.last(RIGHT).call == PASS and not at.mine:
        suits = others(*at.their_suits)
        for suit in suits:
            first = (best_of(suit, [s for s in suits if s in MAJORS or suit in MINORS]),)
            yield Rule(at.bid(suit), 0, 8, {suit: 4}, needs=first)
            if at.level(suit) < 3:
                yield Rule(at.bid(suit, 1), 9, 11, {suit: 4}, needs=first)
    elif opened in MAJORS and at.opening.level == 1 and not at.theirs:
        rows: dict[str, tuple[int, int]] = {}
        if last.call == at.opening:
            rows = {f"2{opened}": (6, 10), f"3{opened}": (10, 12)}
        elif last.call == f"2{opened}" and len(at.auction.bids) == 2:
            rows = {PASS: (0, 16), f"3{opened}": (17, 18), f"4{opened}": (19, 22)}
        for call, (low, high) in rows.items():
            yield Rule(call, has={opened: 3}, prefer=partial(_counts, opened, low, high))


def _counts(trump: str, low: int, high: int, hand: Valued) -> bool:
    """With 1 point for a doubleton, 2 for a singleton (3 with four trumps) and 3 for a void."""
    worth = {0: 3, 1: 2 + (hand[trump] > 3), 2: 1}
    return low <= hand.hcp + sum(worth.get(hand[suit], 0) for suit in others(trump)) <= high


def _help_decides(trump: str, asked: str) -> Rules:
    """Many answer a game try by their losers in that suit, more than by their points."""
    name = plural(asked)
    helps = Need(f"help in {name}", "", lambda hand: hand.losers_in(asked) < 2)
    fails = Need(f"no help in {name}", "", lambda hand: hand.losers_in(asked) > 2)
    yield Rule(f"4{trump}", 6, needs=(helps,))
    yield Rule(f"3{trump}", 0, 10, needs=(fails,))
    for suit in others(trump, asked):
        if outranks(trump, suit):
            yield Rule(f"3{suit}", 8, needs=(fails, good(suit)))


def _slam_tries(at: Spot, best: Rule) -> Rules:
    """A hand may count its losers instead of its points, and there are several ways to ask."""
    partner = at.partner
    for rule in slams.answers(at):
        # With every ace, a hand full of tricks may look for the grand slam on fewer points.
        if rule.name == slams.KING_ASK:
            yield replace(rule, low=rule.low - 4, count=at.agreed or LENGTH)
    if best.call[0] == "7":
        yield Rule("7NT", needs=best.needs, prefer=lambda hand: at.has_said(slams.KING_ASK))
    signed_off = at.at_game and at.me.high - at.me.low < 5 and not at.forced
    if at.has_said(*slams.ACE_ASKS) or at.standing.level > 4 or signed_off:
        return
    # An opening hand has seven losers, and each three points more or less make one's difference.
    weak = any(each.name in WEAK for each in at.partners)
    theirs, least = (8, 16) if weak else ((35 - partner.low) // 3, min(18, SLAM - 6 - partner.low))
    few = Need(
        "few enough losers for a slam",
        "",
        lambda hand: (
            ALL_THE_LOSERS - hand.losers - theirs >= 12
            and hand.hcp >= least - 2 * (hand.longest() > 6)
        ),
    )
    low = SLAM - min(partner.high, partner.low + 2)
    natural = at.last(PARTNER).call.endswith("NT") and not at.last(PARTNER).artificial
    asks = ["4C"] if natural and at.standing.level < 3 else [] if natural else ["4NT"]
    if at.last(ME).name in (no_trumps.STAYMAN, no_trumps.TRANSFER):
        asks.append("4C")
    for suit in others(*at.their_suits):
        has = {suit: min(7 - partner.balanced, 8 - partner[suit])}
        for call in asks:
            yield Rule(call, has=has, needs=(few,))
            yield Rule(call, low - 1, has=has, count=suit if partner[suit] > 2 else LENGTH)
        if at.mine or (partner.high < MOST and partner.high - partner.low < 7):
            yield Rule(
                f"6{suit}",
                low + 1,
                37 - partner.low,
                has,
                count=suit,
                prefer=lambda h: h.count("A") > 0 or partner.low > 19,
            )
    if "4C" in asks:
        yield Rule("4C", low)
    if trump := at.agreed:
        for suit in others(trump):
            if controls.is_control(at, at.bid(suit)):
                below = at.has_said(controls.CONTROL) and at.level(suit) < 5 and not at.at_game
                yield Rule(
                    at.bid(suit), 0 if below else low - 2, needs=(_control(suit),), count=trump
                )


def _slow_ways(at: Spot, best: Rule) -> Rules:
    """When neither may pass below game, there is no need to jump there."""
    strain = strain_of(best.call)
    if not (at.game_forced and at.forced and strain):
        return
    for suit in others(*at.their_suits):
        if at.level(suit) < int(game_in(suit)[0]) and (
            suit == at.agreed or at.agreed not in MAJORS
        ):
            length = (
                min(max(6, at.me[suit]), 8 - at.partner[suit])
                if at.me[suit] or at.partner[suit] > 3
                else 5
            )
            if suit == strain or strain not in MAJORS:
                yield Rule(at.bid(suit), has={suit: length})
