"""Any later call: add partner's points to yours, look for eight trumps, and bid accordingly."""

from dataclasses import replace

from oversix.engine.bridge.calls import DOUBLE, PASS
from oversix.engine.coach.bridge.rules import (
    GAME,
    LENGTH,
    MINOR_GAME,
    MOST,
    SLAM,
    Force,
    Need,
    Rule,
    Rules,
    best_of,
    game_in,
    good,
    one_of,
    stoppers,
)
from oversix.engine.coach.bridge.sayc.contested.competing import (
    PENALTY,
    VALUES,
    compete,
    has_redoubled,
    penalty,
)
from oversix.engine.coach.bridge.sayc.overcalls import FOR_THE_LEAD
from oversix.engine.coach.bridge.sayc.responder_rebids import FOURTH_SUIT
from oversix.engine.coach.bridge.spot import FIT, PARTNER, RIGHT, Spot
from oversix.engine.coach.bridge.valuation import MAJORS, MINORS, SUITS, Valued


def rules(at: Spot) -> Rules:
    return (replace(rule, general=True) for rule in _rules(at))


def _rules(at: Spot) -> Rules:
    if at.ours and at.at_game and not at.forced and not _stranded(at):
        yield from _better_game(at)
        yield Rule(PASS, says="is content with the contract")
        return
    if at.last(PARTNER).name in (PENALTY, FOR_THE_LEAD) and not (at.free or at.forced):
        for suit in at.unbid if at.standing == "1NT" else ():
            yield Rule(
                f"2{suit}",
                0,
                4,
                {suit: 5},
                needs=(best_of(suit),),
                final=True,
                says="is too weak to defend",
            )
        yield Rule(PASS, says="trusts partner's double")
        return
    if at.partners and not (at.last(PARTNER).final and at.ours):
        yield from _games(at)
        if not at.game_forced and at.last(PARTNER).force is not Force.INVITES:
            yield from _invitations(at)
    if at.forced or _stranded(at) or _may_not_sell_out(at):
        yield from _something(at)
        return
    yield from penalty(at)
    yield from compete(at) if not at.ours else _safer_part_score(at)
    if at.ours and at.partner.low:
        declines = at.last(PARTNER).force is Force.INVITES
        yield Rule(
            PASS,
            0,
            max(at.me.low, _for_game(at) - 1),
            says="declines the invitation" if declines else "sees no game",
        )
    else:
        yield Rule(PASS, says="respects partner's decision" if at.last(PARTNER).final else "")


def _may_not_sell_out(at: Spot) -> bool:
    """Partner's double wants an answer, or our redouble has promised that we will act."""
    if at.last(PARTNER).name == VALUES:
        return not at.free
    return has_redoubled(at) and at.last_chance and not at.ours and at.standing.level < 3


def _stranded(at: Spot) -> bool:
    """Partner's last bid was artificial, in a suit that we may not hold."""
    last = at.last(PARTNER)
    if at.last_bidder != PARTNER or not last.artificial or not at.standing.trump:
        return False
    return at.me[at.standing.strain] < 4 and at.last(RIGHT).call == DOUBLE and last.forcing


def _for_game(at: Spot) -> int:
    if at.game_forced:
        return 0
    low = GAME - at.partner.low
    # An invitation is accepted with anything better than a minimum.
    if at.last(PARTNER).force is Force.INVITES and low > at.me.low + 1:
        return min(low - 1, max(at.me.high, at.me.low + 1))
    return low


def _count(at: Spot, suit: str) -> str:
    return suit if at.partner[suit] >= 3 else LENGTH


def _better_game(at: Spot) -> Rules:
    if at.standing == "3NT" and at.last_bidder == PARTNER and not at.last(PARTNER).final:
        for suit in at.playable(MAJORS):
            has = at.fit(suit)
            if at.partner[suit] >= 2 and (has[suit] > at.me[suit] or at.agreed == suit):
                yield Rule(f"4{suit}", has=has, final=True, says="prefers the eight-card fit")
            elif 4 <= at.me[suit] < 7:
                yield Rule(f"4{suit}", has={suit: 7}, final=True, says="insists on the long suit")
    elif at.standing == "4H" and at.last_bidder == PARTNER and at.partner["S"] >= 5:
        yield Rule("4S", has={"S": 3}, most={"H": 3}, final=True)


def _no_room(at: Spot, strain: str) -> int:
    """With no room left to invite, the better half of the hands that would do so bid game."""
    if at.game_forced or at.partner.high - at.partner.low < 3 or at.last(PARTNER).force:
        return 0
    if any(each.force is Force.INVITES for each in at.mine):
        return 0
    invitation = 2 if strain == "NT" else 3
    crowded = at.level(strain) > invitation - (not at.ours)
    return crowded * (1 if strain == "NT" else 2)


def _games(at: Spot) -> Rules:
    low, guards = _for_game(at), _guards(at)
    for suit in at.playable(MAJORS):
        if at.game_forced and at.level(suit) == 3 and at.me[suit] >= 4 and not at.agreed:
            # With a slam in sight, leave partner room to raise.
            near, has = SLAM - 3 - at.partner.low, {suit: max(6, at.me[suit])}
            yield Rule(f"3{suit}", near, has=has, count=LENGTH, force=Force.GAME, rare=True)
        least = low - _no_room(at, suit) * (at.partner[suit] >= 2)
        yield Rule(f"4{suit}", least, has=at.fit(suit), count=_count(at, suit))
        if at.last(PARTNER).force is Force.INVITES and at.partner[suit] >= 3:
            yield Rule(f"4{suit}", has={suit: max(7, 10 - at.partner[suit])}, rare=True)
    if at.last(PARTNER).force is Force.GAME and at.agreed not in MAJORS and _seeks_support(at):
        for suit in MAJORS:
            if at.partner[suit] == 4 and at.me.at_most(suit) > 2 and at.level(suit) == 3:
                yield Rule(
                    f"3{suit}",
                    has={suit: 3},
                    force=Force.GAME,
                    says="offers late support, in case partner has five",
                )
    for suit in at.playable(MAJORS):
        # Look for a major-suit fit that partner has not denied before settling for 3NT.
        length = (
            max(4, at.me[suit] + 1) if at.level(suit) < 3 or at.me[suit] < 4 else at.me[suit] + 1
        )
        denied = at.partner.balanced or (at.theirs and at.last(PARTNER).call.endswith("NT"))
        if denied or not at.mine or (at.me.balanced and at.me.low >= 15):
            length = max(length, 5)
        hopeful = at.partner.at_most(suit) + length >= FIT and at.partner[suit] + length < FIT
        new = (
            at.me[suit] < 4
            or at.game_forced
            or (at.level(suit) == 3 and at.standing.height > (2, 3))
        )
        room = at.level(suit) <= (3 if at.ours else 2 * (at.opener == PARTNER))
        if hopeful and new and room and at.agreed not in MAJORS:
            yield Rule(at.bid(suit), low, has={suit: length}, force=Force.GAME)
    yield Rule(
        "3NT",
        low - _no_room(at, "NT"),
        needs=guards,
        prefer=lambda hand: _suits_no_trumps(at, hand),
    )
    for suit in at.playable(MINORS):
        if at.game_forced and at.level(suit) == 3:
            yield Rule(f"3{suit}", has=at.fit(suit), force=Force.GAME)
        if at.partner[suit] >= 4 and not (at.theirs or at.agreed):
            yield Rule(
                f"4{suit}",
                SLAM - 3 - at.partner.low,
                has=at.fit(suit),
                count=suit,
                force=Force.GAME,
                agrees=suit,
                says="is forcing, with slam in mind",
            )
        yield Rule(
            f"5{suit}",
            max(low, MINOR_GAME - at.partner.low),
            has=at.fit(suit),
            count=_count(at, suit),
            prefer=lambda hand: at.game_forced or hand.hcp >= GAME - 1 - at.partner.low,
        )
    for suit in at.playable(MAJORS):
        yield Rule(f"4{suit}", low + 1, has={suit: 6}, needs=(good(suit),), count=LENGTH, rare=True)
    yield Rule("3NT", low, needs=guards)
    if at.partner.balanced:
        yield Rule("3NT", low + 1, needs=(*guards, one_of(MINORS, 6)), count=LENGTH, rare=True)
    if at.their_suits and at.level(at.their_suits[0]) <= 3 and at.level("NT") <= 3:
        yield Rule(
            at.bid(at.their_suits[0]),
            low + (at.opener != PARTNER),
            name="Cue bid",
            says="is forcing to game, and asks for a stopper",
            force=Force.GAME,
            artificial=True,
            prefer=lambda hand: not any(each.name == "Cue bid" for each in at.mine + at.partners),
        )
    if at.agreed and at.partner[at.agreed] >= 3 and not at.last(PARTNER).final:
        # With a fit, a hand that is all tricks needs no points from partner.
        most = 4 if at.agreed in MAJORS else 3
        yield Rule(game_in(at.agreed), rare=True, prefer=lambda hand: hand.losers <= most)
    for suit in at.playable(MAJORS):
        if at.partner[suit] >= 4:
            # With no stopper and no better fit, seven trumps will have to do.
            yield Rule(f"4{suit}", low + 1, has={suit: 7 - min(at.partner[suit], 5)}, rare=True)


def _seeks_support(at: Spot) -> bool:
    """Partner has bid on past a major, and may be looking for three-card support."""
    return at.agreed in MINORS or (at.me.balanced and at.standing.strain in MINORS)


def _guards(at: Spot) -> tuple[Need, ...]:
    """The opponents' suits must be stopped, unless partner's no trumps has promised that."""
    promised = any(each.call.endswith("NT") and not each.artificial for each in at.partners)
    fourth = [each.call[1:] for each in at.mine if each.name == FOURTH_SUIT]
    return () if promised else stoppers(at.their_suits + fourth)


def _suits_no_trumps(at: Spot, hand: Valued) -> bool:
    """No singleton in a suit that partner may not guard either."""
    shown = at.partner.balanced or any(each.call.endswith("NT") for each in at.partners)
    return shown or all(hand[suit] > 1 or at.partner[suit] >= 4 for suit in SUITS)


def _invitations(at: Spot) -> Rules:
    partner = at.partner
    low, high = (
        max(GAME - partner.high, GAME - partner.low - 3, at.me.low),
        GAME - partner.low - 1,
    )
    if low > at.me.high or any(each.force is Force.INVITES for each in at.mine):
        return
    for suit in at.playable(MAJORS):
        invite = Rule(
            f"3{suit}", low, high, at.fit(suit), count=_count(at, suit), force=Force.INVITES
        )
        if at.ours or at.level(suit) == 2:
            yield invite
        # A single raise keeps the bidding open for a partner who may have a good deal more.
        if at.standing == f"1{suit}" and at.last_bidder == PARTNER and suit != at.agreed:
            yield replace(
                invite, call=f"2{suit}", low=max(at.me.low, low - 4), high=low - 1, force=Force.NONE
            )
    if at.agreed not in MAJORS:
        yield Rule(
            "2NT",
            low,
            high,
            needs=_guards(at),
            force=Force.INVITES,
            prefer=lambda hand: _suits_no_trumps(at, hand) and hand.longest() < 6,
        )
    for suit in at.playable(MINORS):
        if at.ours or at.level(suit) == 2:
            has = {suit: min(6, at.fit(suit)[suit])}
            yield Rule(f"3{suit}", low, high, has, force=Force.INVITES)


def _safer_part_score(at: Spot) -> Rules:
    """Leave partner's last bid for a suit in which the side is known to hold more cards."""
    strain, last = at.standing.strain, at.last(PARTNER)
    if at.last_bidder != PARTNER or last.final or strain == at.agreed:
        return
    top = max(at.me.low, _for_game(at) - 1)
    for suit in at.playable():
        if suit == strain or at.level(suit) > min(
            at.standing.level + 1, 4 if at.standing.level > 2 else 3
        ):
            continue

        def better(hand: Valued, suit: str = suit) -> bool:
            here = 7 if strain == "NT" else hand[strain] + at.partner[strain]
            there = hand[suit] + max(at.partner[suit], 1)
            return there > here and there >= 7 + (
                at.level(suit) > 2 and here >= 7 and strain != "NT"
            )

        if at.partner[suit] >= 4 or at.level(suit) <= 3:
            has = {suit: max(2, 7 - max(at.partner[suit], 1))}
            yield Rule(
                at.bid(suit),
                0,
                top,
                has,
                final=True,
                says="looks for a safer part-score",
                prefer=better,
            )


def _something(at: Spot) -> Rules:
    """Partner wants a bid: make the cheapest that tells the truth."""
    top = MOST if at.game_forced else max(at.me.low, _for_game(at) - 1)
    suits = at.playable()
    cheap = [suit for suit in suits if at.level(suit) <= int(game_in(suit)[0])]
    offers = [Rule(at.bid(s), has=at.fit(s)) for s in cheap if at.partner[s] >= 3]
    offers += [Rule(at.bid(s), has={s: max(6, at.me[s])}) for s in cheap]
    if at.level("NT") <= 3:
        offers.append(
            Rule(at.bid("NT"), needs=stoppers(at.their_suits + at.unbid[:1] * (len(at.unbid) == 1)))
        )
    offers += [Rule(at.bid(s), has={s: 4}) for s in cheap if s in at.unbid and at.level(s) <= 3]
    offers += [Rule(at.bid(s), has={s: 5}, rare=True) for s in cheap]
    yield from (replace(rule, high=top) for rule in offers)
    for together in (7, 6):
        for suit in cheap or suits:
            yield Rule(at.bid(suit), has={suit: max(1, together - at.partner[suit])}, rare=True)
    yield Rule(at.bid("NT"), rare=True)
