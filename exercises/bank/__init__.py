"""Practice hands, graded ahead of time. Reading them needs no coach.

It may import the engine, questions and study, and making/ more than that.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from oversix.exercises.questions.question import Question, question_from
from oversix.exercises.study.skills import SKILLS

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Entry:
    """One line of a skill's file."""

    id: str  # the key of its question, so it names these very cards in every release
    skill: str
    level: int
    best: str  # the best answer, as moves or cards
    question: dict[str, Any]  # as `Question.data`
    advice: dict[str, Any] | None = None  # as `graded.to_data`

    def ask(self) -> Question:
        question = question_from(self.question, **{"advice": self.advice} if self.advice else {})
        question.idea = SKILLS[self.skill].hint or question.idea
        return question


@cache
def _lines(skill: str) -> dict[str, tuple[int, str]]:
    """Each id's level and line. A page keeps the text and parses only the hand that it asks."""
    path = FOLDER / f"{skill}.jsonl"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {(data := json.loads(line))["id"]: (data["level"], line) for line in lines}


def ids(skill: str, level: int | None = None) -> list[str]:
    return [id for id, (its_level, _) in _lines(skill).items() if level in (None, its_level)]


def entry(skill: str, id: str) -> Entry | None:
    found = _lines(skill).get(id)
    return Entry(**json.loads(found[1])) if found else None


def entries(skill: str) -> list[Entry]:
    return [Entry(**json.loads(line)) for _, line in _lines(skill).values()]
