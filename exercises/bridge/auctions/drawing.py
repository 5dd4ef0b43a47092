"""Drawing an auction's meanings while it is bid, and its review afterwards."""

import htpy as h

from oversix.engine import bridge
from oversix.engine.bridge.calls import PASS
from oversix.engine.coach import Verdict
from oversix.engine.coach import bridge as system
from oversix.engine.seats import SEATS, Seat
from oversix.engine.words import counted
from oversix.exercises.bridge.auctions.review import LAYOUTS, UNLIKELY, Fates, Marked, Review
from oversix.exercises.bridge.meanings import meanings
from oversix.exercises.questions.feedback import feedback
from oversix.exercises.questions.positions import YOU
from oversix.widgets.controls import aside, felt, fields, more, note
from oversix.widgets.felt.bidding import record
from oversix.widgets.felt.table import bar, layout
from oversix.widgets.games import LOOKS

US = (YOU.partner, YOU)


def _worth_explaining(deal: bridge.Deal) -> dict[int, str]:
    """Every call but the opponents' passes, by its place."""
    lines = zip(deal.auction.record, meanings(deal.auction), strict=True)
    return {n: line for n, ((seat, call), line) in enumerate(lines) if seat in US or call != PASS}


def look_up(deal: bridge.Deal) -> h.Node:
    """It is made from the calls alone."""
    lines = [aside(line) for line in _worth_explaining(deal).values()]
    in_all = h.p[f"In all, partner has shown {system.shown(deal.auction, YOU.partner)}."]
    return more("What each call has shown", fields(in_all, lines)) if lines else None


def outcome(deal: bridge.Deal) -> str:
    if not deal.declarer:
        return "Passed out"
    who = {YOU: "you", YOU.partner: "partner"}.get(deal.declarer, deal.declarer.label)
    return f"{deal.declared} by {who}"


def _hands(deal: bridge.Deal, seats: tuple[Seat, ...]) -> h.Element:
    return layout({seat: deal.dealt[seat.place] for seat in seats}, None)


def both_hands(deal: bridge.Deal, review: Review | None) -> h.Node:
    slips = [n for n, each in review.marks.items() if each.is_slip] if review else []
    partner, you = (system.high_card_points(deal.hand(seat)) for seat in US)
    return felt(
        bar(LOOKS[deal.game].conditions(deal.view(YOU)), f"Points: {partner} + {you}"),
        h.div(".o6-pair")[_hands(deal, US)],
        record(deal.auction, YOU, marked=slips),
    )


def verdict(review: Review) -> h.Node:
    """The bidding is judged first, and apart from how the contract does."""
    if slip := review.slip:
        assert slip.attempt.mark
        mark, call = slip.attempt.mark, slip.attempt.question.words(str(slip.attempt.answer))
        title = f"Look again at your {call.lower() if call.isalpha() else call}"
        return feedback(mark, title=title, news="")
    return note("Every call of yours was sound.", title="Well bid", kind="right")


def contracts(review: Review, fates: Fates) -> h.Node:
    deal, other, (fate, others) = review.deal, review.computers, fates
    ours: h.Node = h.p["Nobody bid, so nobody plays or scores."]
    if fate:
        poor = fate.ours and fate.chance < UNLIKELY and not review.slip
        excuse = " Sound bidding can still end in a poor contract." if poor else ""
        ours = [h.p[fate.usually, excuse], h.p[f"{fate.this_time} {fate.luck}"]]
    if deal.auction == other.auction:
        instead: h.Node = h.p["The computer would have made the same calls in your seat."]
    else:
        same = outcome(deal) == outcome(other)
        ends = f"ends in {outcome(other)}" if other.declarer else "passes it out"
        instead = [
            h.p(".o6-title")[f"In your seat, the computer {'also ' if same else ''}{ends}"],
            h.p[f"{others.usually} {others.this_time}"] if others and not same else None,
            more("The computer's auction", felt(record(other.auction, YOU))),
        ]
    basis = (
        f"The chances are from {counted(LAYOUTS, 'layout')} of the opponents' cards that fit "
        "the bidding, with best play by everyone. Your calls are marked only on what you could see."
    )
    method = aside(basis) if fate or others else None
    return [h.p(".o6-title")["How the contract fares"], ours, instead, method]


def _mark(marked: Marked) -> h.Node:
    """A best call's meaning is its reason, and a slip's has been given above."""
    mark, verdict = marked.attempt.mark, marked.verdict
    assert mark
    said = f"The coach's own choice: {marked.attempt.question.words(marked.best)}."
    if verdict is None:
        said = f"It follows your slip, which counts only once. {said}"
    elif not verdict.is_poor:
        said = "" if verdict is Verdict.BEST else f"{mark.reason} {mark.more}"
    badge = h.span(class_=["o6-verdict", f"o6-{verdict or 'own'}"])[verdict or "not marked"]
    return h.p[badge, " ", said]


def call_by_call(review: Review) -> h.Node:
    rows = [
        h.div(class_=["o6-choice", {"o6-yours": n in review.marks}])[
            h.div(".o6-said")[h.p[line], _mark(review.marks[n]) if n in review.marks else None]
        ]
        for n, line in _worth_explaining(review.deal).items()
    ]
    return [
        h.div(".o6-choices")[h.p(".o6-title")["Call by call"], rows],
        more("All four hands", felt(_hands(review.deal, SEATS))),
    ]
