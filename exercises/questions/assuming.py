"""What a question assumes that a learner's own table does not play."""

import htpy as h

from oversix.exercises.questions.question import Question
from oversix.exercises.session.my_rules import MyRules, briefly
from oversix.exercises.session.rules_line import rules_line


def assumed(question: Question, mine: MyRules) -> list[str]:
    """A Bridge decision states its vulnerability and part-score, so only a system can differ."""
    if system := question.system:
        return list(map(system.words, system.differences(mine.bidding)))
    return question.departures(mine.rules)


def fits(question: Question, mine: MyRules) -> bool:
    return not assumed(question, mine)


def warning(question: Question, mine: MyRules) -> h.Node:
    """To be read before answering."""
    words = briefly(assumed(question, mine))
    return words and rules_line(
        question.game, f"This question does not go by your table's rules. Here: {words}.", ""
    )
