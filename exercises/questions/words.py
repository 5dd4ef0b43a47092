"""Questions on the words of a game, from the glossary."""

from collections.abc import Callable, Sequence
from random import Random

from oversix.engine.errors import BadInput
from oversix.engine.words import quoted
from oversix.exercises.questions.choice import OneOf
from oversix.exercises.questions.question import Question
from oversix.widgets.terms import TERMS

OFFERED = 4


class WhichWord(OneOf):
    topic = "terms"

    def __init__(self, word: str, among: Sequence[str], *, hint: str | bool = False) -> None:
        if unknown := [each for each in (word, *among) if each not in TERMS]:
            raise BadInput(f"{quoted(unknown[0])} is not in the glossary.")
        super().__init__(f"Which word means this? {TERMS[word].meaning}", hint)
        self.labels, self.right = sorted({word, *among}), word

    def reason(self, answer: str) -> str:
        if answer == self.right:
            return f"That is “{answer}”."
        return f"It is “{self.right}”. “{answer}” is this: {TERMS[answer].meaning}"


def maker(game: str) -> Callable[[Random], Question]:
    words = [word for word, term in TERMS.items() if game in term.games and not term.later]

    def question(random: Random) -> Question:
        word = random.choice(words)
        # The same word always comes with the same rivals, so that a round never repeats one.
        rivals = Random(word).sample([each for each in words if each != word], OFFERED - 1)
        return Question.kinds[f"{game}.WhichWord"](word, rivals)  # type: ignore[arg-type]

    return question
