"""The right answer to any question, in a player's words."""

from oversix.engine.cards import Card
from oversix.engine.notation import read_hand
from oversix.engine.position import Phase
from oversix.exercises.questions import graded
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.decision import Decide
from oversix.exercises.questions.lowest_bid import LowestBid
from oversix.exercises.questions.question import Question
from oversix.exercises.questions.scoring import ScoreQuestion
from oversix.exercises.questions.tricks import PickCards, WhoWins
from oversix.widgets.felt.bidding import call_label
from oversix.widgets.felt.kitty import name_label


def solution(question: Question) -> str:
    """The right answer as `Question.mark` takes it. An ungraded `Decide` waits for the coach."""
    match question:
        case OneOf() | LowestBid():
            return question.right
        case ScoreQuestion():
            return str(question.truth)
        case WhoWins():
            return question.trick.best
        case PickCards():
            return str(question.wanted)
        case Decide():
            best = question.advice()[0]
            return str(best.plan) if question.view.phase is Phase.BURYING else best.move
    raise NotImplementedError(f"{type(question).__name__} has no known answer")


def in_words(question: Question, answer: str) -> str:
    """Any answer that the question has read, as a player would say it."""
    match question:
        case ScoreQuestion():
            return question.in_words(int(answer))
        case LowestBid():
            return call_label(question.auction, answer)
        case Decide() if question.view.phase is Phase.AUCTION:
            return call_label(question.view.auction, answer)
        case Decide() if question.view.phase is Phase.NAMING:
            return name_label(answer)
        case WhoWins():
            return Card(answer).label
        case PickCards() | Decide():
            return read_hand(answer).label or "None"
    return answer


def right_answer(question: Question) -> str:
    return in_words(question, solution(question))


def also_right(question: Question) -> list[str]:
    """The other choices that a question of judgement marks as right."""
    if not isinstance(question, Decide):
        return []
    burying = question.view.phase is Phase.BURYING
    return [
        in_words(question, str(option.plan) if burying else option.move)
        for option in question.advice()[1:]
        if option.verdict in graded.GOOD_ENOUGH
    ]
