"""A defender on lead, to the first trick or later."""

from dataclasses import replace

from oversix.engine.cards import Card, Hand, Suit
from oversix.engine.coach.bridge.play import signals
from oversix.engine.coach.bridge.play.facts import ACE, JACK, KING, TEN, Facts, height, suit_of
from oversix.engine.coach.bridge.play.notes import Note, bare, some, the
from oversix.engine.coach.bridge.play.signals import Kind

PARTNERS, QUIET = "leads partner's suit", "risks no high card"


def note(facts: Facts, card: Card) -> Note:
    suit = suit_of(card)
    usual, kind = usual_lead(facts, suit)
    of_suit = (_later if facts.play.finished else _opening)(facts, suit, usual, kind)
    if facts.play.finished and not facts.trump and facts.is_master(usual) and of_suit.liking < 60:
        does = f"cashes a {suit.singular} winner while you have the lead"
        of_suit = replace(of_suit, does=does, brief="")
    if card == usual:
        return of_suit
    if usual in facts.run(card):
        held = bare(facts.mine(suit))
        does = f"does the same work as {the(usual)}, the card that partner expects from {held}"
        risk = of_suit.risk or f"tries {suit.plural}, which do less for you here"
        return replace(of_suit, liking=of_suit.liking - 1, does=does, risk=risk)
    found, liking = _unusual(facts, card, usual), of_suit.liking - 40 - height(card) / 10
    if card in sequence(facts.mine(suit))[:1]:
        liking += 1  # of touching honours, the top
    if height(card) >= TEN or (facts.trump and height(facts.mine(suit)[0]) == ACE):
        return replace(found, liking=liking)
    return replace(found, liking=liking, rivals=facts.mine(suit), otherwise=of_suit.risk)


def sequence(cards: Hand) -> Hand:
    """The touching honours at the head of these cards."""
    if not cards or height(cards[0]) < TEN:
        return Hand()
    run = Hand(card for place, card in enumerate(cards) if height(card) == height(cards[0]) - place)
    return run if len(run) > 1 else Hand()


def usual_lead(facts: Facts, suit: Suit) -> tuple[Card, str]:
    """The standard card from this holding at this point of the play, and what it is called."""
    cards, begun = facts.mine(suit), bool(facts.play.finished)
    if len(cards) == 1 and facts.play.played_by(facts.seat).of(suit):
        return cards[0], f"your last {suit.singular}"
    started = any(trick.suit_led is suit for trick in facts.play.finished)
    time_to_cash = started or (facts.trump and begun)
    if facts.is_master(cards[0]) and suit is not facts.trump and time_to_cash:
        return cards[0], f"a top {suit.singular}"
    return standard_lead(cards, facts.trump, started)


def standard_lead(cards: Hand, trump: Suit | None, started: bool = False) -> tuple[Card, str]:
    """`started` says that the suit has been led before."""
    top, suit, run, held = cards[0], suit_of(cards[0]), sequence(cards), bare(cards)
    if len(cards) == 1:
        return top, f"your singleton {suit.singular}"
    solid = len(run) > 2 or (len(cards) > 2 and height(cards[2]) == height(top) - 3)
    if run and (solid or (trump and height(top) >= JACK) or len(cards) < 4 or started):
        return top, f"the top of your {bare(run)} sequence"
    inner = sequence(Hand(cards[1:]))
    if inner and not (trump and height(top) == ACE) and not run:
        return inner[0], f"the top of the inner sequence in {held}"
    if trump and height(top) == ACE and suit is not trump:
        return top, f"the usual card from {held}"
    if len(cards) == 2 and (suit is not trump or started):
        return top, f"the higher of your two {suit.plural}"
    if len(cards) >= 4 and not started:
        return cards[3], f"fourth best from {held}"
    if height(top) < TEN and suit is not trump and not started:
        return top, f"the top of three small {suit.plural}"
    return cards[-1], f"low from {held}"


def _away_from(facts: Facts, suit: Suit) -> str:
    cards = facts.mine(suit)
    if len(cards) > 1 and height(cards[0]) >= JACK and not sequence(cards):
        if usual_lead(facts, suit)[0] != cards[0]:
            return f"leads away from {the(cards[0])}, which can give declarer a cheap trick"
        if height(cards[0]) == ACE:
            return "lays down an ace on small cards, when it could wait to capture an honour"
        return "exposes an honour that might have won a trick if left alone"
    return ""


def _longest_unbid(facts: Facts) -> Suit | None:
    """Of four cards or more."""
    theirs = [*facts.bid_by(facts.declarer), *facts.bid_by(facts.dummy)]
    long = [suit for suit in Suit if len(facts.mine(suit)) > 3 and suit not in theirs]
    return max(long, key=lambda suit: len(facts.mine(suit)), default=None)


def _opening(facts: Facts, suit: Suit, usual: Card, kind: str) -> Note:
    cards, run, risk = facts.mine(suit), sequence(facts.mine(suit)), _away_from(facts, suit)
    honours = sum(max(0, height(card) - TEN) for card in cards)
    if suit is facts.trump:
        does = "starts on trumps, to cut down dummy's ruffs"
        risk = "helps declarer to draw trumps, and sets up nothing for your side"
        if honours:
            risk = f"may cost a trump trick from your {bare(cards)}"
        return Note(20 if honours or len(cards) == 1 else 42, does, risk)
    if suit in facts.bid_by(facts.seat.partner):
        return Note(75, f"is {kind}, in the suit that partner bid", risk, brief=PARTNERS)
    bidder = next((s for s in (facts.declarer, facts.dummy) if suit in facts.bid_by(s)), None)
    shy = 18 * bool(bidder)
    if bidder:
        risk = f"goes into the {suit.plural} that {facts.who(bidder)} bid"
    if not facts.trump:
        longest = _longest_unbid(facts)
        liking = 20 + 8 * len(cards) + honours + 4 * len(run) - shy
        if len(cards) < 4:
            if not (bidder or facts.bid_by(facts.seat.partner)) and longest:
                risk = f"comes from only {some(len(cards), suit.singular)}, too few to set up"
            does = f"is {kind}, hoping to find partner's long suit"
            brief = "tries to find partner's long suit"
            return Note(liking - 2 * honours * (not run), does, risk, brief=brief)
        if longest and len(facts.mine(longest)) > len(cards) and not (bidder or risk):
            risk = f"starts on a shorter suit than your {longest.plural}"
        does = f"is {kind}, to set up long {suit.plural} before declarer sets up a suit"
        return Note(liking, does, risk, brief=f"starts on your long {suit.plural}")
    if run and height(run[0]) == ACE:
        return Note(80, f"is {kind}, and should hold the lead while you look at dummy", risk)
    if len(cards) == 1 and facts.trumps(facts.seat) and height(usual) not in (KING, KING - 1):
        return Note(
            70 - shy, f"is {kind}, so you may ruff the next round", risk, brief="plays for a ruff"
        )
    if usual in run:
        does = f"is {kind}, which builds tricks at little risk"
        return Note(45 + 2 * len(run) + height(run[0]) - shy, does, risk)
    if height(cards[0]) == ACE:
        return Note(22 - shy, f"is {kind}, taking a trick before it can go away", risk)
    if len(cards) == 2 and not honours and facts.trumps(facts.seat):
        return Note(46 - shy, f"is {kind}, and may lead to a third-round ruff", risk)
    if not honours:
        risk = risk or f"does little to build tricks, with only {bare(cards)} behind it"
        return Note(45 - shy, f"is {kind}, a quiet lead that {QUIET}", risk, brief=QUIET)
    does = f"is {kind}, hoping that partner has an honour to help"
    return Note((44 if len(cards) > 2 else 25) - shy, does, risk)


def _later(facts: Facts, suit: Suit, usual: Card, kind: str) -> Note:
    cards, partner, dummy = facts.mine(suit), facts.seat.partner, facts.dummy
    dummys, risk = facts.may_hold(dummy, suit), _away_from(facts, suit)
    ruffers = [seat for seat in (facts.declarer, dummy) if facts.can_ruff(seat, suit)]
    if len(ruffers) == 2:
        does = f"makes declarer ruff a {suit.singular}"
        return Note(2, does, "may let declarer ruff in one hand and throw a loser from the other")
    if suit is facts.trump:
        return _trump(facts, usual)
    if ruffers:
        who = facts.who(ruffers[0])
        does = f"makes {who} spend a trump to win it, being out of {suit.plural}"
        risk = f"can be ruffed, as {who} has no {suit.plural} left"
        return Note(15 if ruffers[0] is dummy else 43, does, risk)
    if facts.is_master(usual):
        winners = [card for side in Suit for card in facts.mine(side) if facts.is_master(card)]
        if facts.wanted == 1:
            return Note(
                95,
                f"is {kind}, and one more trick beats the contract",
                risk,
                brief="tries for the setting trick",
            )
        if len(winners) >= facts.wanted > 0:
            needed = some(facts.wanted, "more trick")
            does = f"starts cashing your top cards, with {needed} needed to beat the contract"
            return Note(88, does, risk)
        solid = sum(map(facts.is_master, cards)) >= min(len(cards), 2)
        if not facts.trump and solid and (len(cards) > 1 or not facts.against(suit)):
            return Note(85, f"cashes a {suit.singular} winner while you have the lead", risk)
    if facts.can_ruff(partner, suit) and suit in facts.voids[partner]:
        return Note(86, f"offers a ruff to partner, who has no {suit.plural} left")
    attitude = signals.read(facts, suit, Kind.ATTITUDE, Kind.DISCARD)
    if attitude and attitude[1]:
        return Note(
            72,
            f"answers partner's {bare(attitude[0])}, which looks like a come-on",
            risk,
            brief="answers partner's signal",
        )
    solid = usual in sequence(cards) and height(usual) > JACK
    if attitude and facts.trump and suit in facts.led_by(facts.seat) and not solid:
        risk = f"keeps on with {suit.plural} after partner's discouraging {bare(attitude[0])}"
        does = f"is {kind}, and keeps on with the suit that you began"
        return Note(
            60 if facts.is_master(usual) else 30, does, risk, brief=f"keeps on with {suit.plural}"
        )
    if facts.is_master(usual) and facts.trump:
        supported = len(facts.run(usual)) > 1 or height(usual) < ACE
        if dummys and height(dummys[0]) >= JACK and not supported:
            risk = f"helps to set up dummy's {bare(dummys[0])}"
        does = f"cashes a top {suit.singular} before declarer can throw losers away"
        return Note(66 if supported else 32, does, risk)
    if facts.above(usual, dummy) and height(dummys[0]) >= JACK and dummy is facts.seat.right:
        honours = [card for card in dummys if height(card) >= TEN]
        risk = f"runs into dummy's {bare(honours)}, which plays last"
    if suit in facts.led_by(partner)[:1] and facts.partners(suit):
        does = f"returns {suit.plural}, the suit that partner led"
        if not risk and (higher := facts.above(usual, facts.declarer)):
            risk = f"can run into {the(higher[0])} if declarer has it"
        return Note(68, does, risk, brief="returns partner's suit")
    if suit in facts.led_by(facts.seat)[:1] and not facts.trump:
        does = f"keeps on with {suit.plural}, to set up the suit that you began"
        return Note(64 + len(cards) * 2 - 20 * (len(cards) < 2), does, risk)
    if suit in facts.bid_by(partner) and facts.partners(suit):
        return Note(62, f"is {kind}, in the suit that partner bid", risk, brief=PARTNERS)
    if suit in facts.led_by(facts.declarer) + facts.led_by(dummy):
        does = f"gets off lead in {suit.plural}, which declarer has already opened up"
        return Note(28, does, f"helps with the {suit.plural} that declarer has been playing")
    if len(cards) == 1 and facts.trumps(facts.seat) and facts.against(suit):
        does = f"is {kind}, so you may ruff the next round"
        return Note(48, does, risk, brief="plays for a ruff")
    if usual in sequence(cards):
        return Note(58, f"is {kind}, which builds tricks at little risk", risk)
    if dummys and dummy is facts.seat.right and height(dummys[0]) < JACK:
        weak = bare(dummys)
        does = f"leads up to dummy's weak {weak}, so partner need not play high to beat dummy"
        return Note(52, does, risk)
    if dummys and dummy is facts.seat.left and height(dummys[0]) >= JACK:
        does = f"leads through dummy's {bare(dummys[0])}, with partner playing after it"
        return Note(48 - 10 * bool(risk), does, risk)
    liking = 42 - 10 * bool(risk) + len(cards) * (not facts.trump)
    if height(cards[0]) < JACK:
        return Note(liking, f"is {kind}, which {QUIET}", risk, brief=QUIET)
    does = f"is {kind}, hoping that partner can help in {suit.plural}"
    if not facts.partners(suit):
        does = f"is {kind}, to get off lead"
    return Note(liking, does, risk, brief=f"tries for tricks in {suit.plural}")


def _trump(facts: Facts, usual: Card) -> Note:
    dummy, mine = facts.dummy, facts.trumps(facts.seat)
    if facts.is_master(usual) and facts.wanted == 1:
        return Note(96, "is a top trump, and one more trick beats the contract")
    honour = height(mine[0]) >= JACK and len(mine) > 1
    risk = "draws trumps for declarer" if facts.trumps_against else ""
    if honour:
        risk = f"may cost a trump trick from your {bare(mine)}"
    short = [s for s in Suit if s is not facts.trump and len(facts.may_hold(dummy, s)) < 2]
    if short and facts.trumps(dummy):
        suit = short[0].plural
        does = f"takes a trump from dummy, which is short of {suit} and wants to ruff them"
        return Note(20 if honour else 44, does, risk)
    does = "gets off lead with a trump, without opening a side suit"
    return Note(20 if honour else 38, does, risk)


def _unusual(facts: Facts, card: Card, usual: Card) -> Note:
    suit = suit_of(card)
    cards = facts.mine(suit)
    if facts.is_master(card):
        does = f"cashes a top {suit.singular}"
        return Note(0, does, f"spends your top {suit.singular} before it can capture anything")
    if facts.trump and height(cards[0]) == ACE and suit is not facts.trump:
        ace = the(cards[0])
        risk = f"leads away from {ace} against a suit contract, so the ace may never take a trick"
        return Note(0, f"puts declarer to a guess, keeping {ace}", risk)
    if facts.is_master(cards[0]) and usual == cards[0]:
        does = f"leads a lower {suit.singular}, keeping {the(usual)} for a later round"
        return Note(0, does, f"can lose a trick that {the(usual)} would win")
    if height(card) < height(usual) and height(usual) >= TEN:
        risk = f"lets declarer win cheaply, where {the(usual)} would force out a high card"
        return Note(0, f"leads a low {suit.singular}, keeping {the(usual)}", risk)
    if height(card) >= TEN:
        does = "leads an honour to hold the lead or force a higher one"
        if card in sequence(cards):
            does = f"attacks with your {bare(sequence(cards))} to build a quick trick"
        return Note(0, does, f"gives up an honour from {bare(cards)} that may be needed later")
    does = f"leads from {bare(cards)}, though partner expects {the(usual)}"
    return Note(0, does, _away_from(facts, suit))
