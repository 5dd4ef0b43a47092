"""What to practise next, and at what level: worked out afresh from the answers each time."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from random import Random

from fsrs import Card, Rating, Scheduler

from oversix.engine.errors import BadInput
from oversix.exercises.records.model import Answer
from oversix.exercises.study.skills import SKILLS

RECENT, ENOUGH = 10, 5  # answers that make up recent form, and the fewest worth judging
GOOD, WEAK, POOR = 0.8, 0.6, 0.5  # credit
TOP_LEVEL = 3
RUNS_TO_RISE = (5, 10, 15)  # good answers in a row, by the falls so far from the level above
POOR_TO_FALL, OUT_OF = 4, 5

# No steps of minutes, since a skill is reviewed once a day at most.
SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=60, enable_fuzzing=False
)


@dataclass(frozen=True)
class SkillStanding:
    answered: int = 0
    recent: float | None = None  # mean credit of the last ten answers; None under five
    level: int = 1
    due: datetime | None = None  # None until the skill has been tried
    is_due: bool = False

    @property
    def is_weak(self) -> bool:
        return self.recent is not None and self.recent < WEAK


def first_looks(answers: Iterable[Answer], now: datetime) -> list[Answer]:
    """In order, without retries of a question whose answer was shown earlier on the same day."""
    seen, kept = set(), []
    for answer in sorted(answers, key=lambda answer: answer.at):
        look = answer.key, answer.at.astimezone(now.tzinfo).date()
        if not (answer.review and look in seen):
            kept.append(answer)
        seen.add(look)
    return kept


def standing(
    answers: Iterable[Answer], skills: Sequence[str], now: datetime
) -> dict[str, SkillStanding]:
    """How each skill stands, in the order given. Days begin at midnight in the zone of `now`."""
    if now.utcoffset() is None:
        raise BadInput("The time now needs a time zone.")
    by_skill: dict[str, list[Answer]] = {skill: [] for skill in skills}
    for answer in first_looks(answers, now):
        if answer.skill in by_skill:
            by_skill[answer.skill].append(answer)
    return {skill: _standing(given, now) for skill, given in by_skill.items()}


def _standing(answers: list[Answer], now: datetime) -> SkillStanding:
    if not answers:
        return SkillStanding()
    recent = None
    if len(answers) >= ENOUGH:
        recent = _mean([answer.credit for answer in answers[-RECENT:]])
    due = _due(answers, now, weak=recent is not None and recent < WEAK)
    return SkillStanding(len(answers), recent, _level(answers), due, due <= now)


def _level(answers: list[Answer]) -> int:
    level, run = 1, 0
    poor: deque[bool] = deque(maxlen=OUT_OF)
    falls: Counter[int] = Counter()
    for answer in answers:
        if answer.source != "practice" or answer.level != level:
            continue
        run = run + 1 if answer.credit >= GOOD and not answer.hinted else 0
        poor.append(answer.credit < POOR)
        # Each fall makes the way back longer, or a learner between two levels would see-saw.
        needed = RUNS_TO_RISE[min(falls[level + 1], len(RUNS_TO_RISE) - 1)]
        if level < TOP_LEVEL and run >= needed:
            level += 1
        elif level > 1 and sum(poor) >= POOR_TO_FALL:
            falls[level] += 1
            level -= 1
        else:
            continue
        run = 0
        poor.clear()
    return level


def _due(answers: list[Answer], now: datetime, weak: bool) -> datetime:
    days: defaultdict[date, list[float]] = defaultdict(list)
    for answer in answers:
        # An answer from a clock that ran ahead counts as today's.
        days[min(answer.at, now).astimezone(now.tzinfo).date()].append(answer.credit)
    card = Card(card_id=0)  # fsrs sleeps to make up an id
    for day in sorted(days):
        rating = _rating(days[day])
        # At midnight, since fsrs would count an evening and the next morning as the same day.
        card, _ = SCHEDULER.review_card(card, rating, datetime.combine(day, time(), UTC))
    # fsrs trusts a long good history, and would leave a skill that has just gone wrong for days.
    due = day + timedelta(days=1) if weak or rating is Rating.Again else card.due.date()
    return datetime.combine(due, time(), now.tzinfo)


def _rating(credits: list[float]) -> Rating:
    mean = _mean(credits)
    if mean < WEAK:
        return Rating.Again
    if mean < GOOD:
        return Rating.Hard
    return Rating.Easy if mean >= 0.95 and len(credits) >= ENOUGH else Rating.Good


def _mean(credits: list[float]) -> float:
    # Rounded, or ten credits of 0.6 would fall just short of 0.6.
    return round(sum(credits) / len(credits), 9)


def ready_for_the_mix(standings: Mapping[str, SkillStanding]) -> dict[str, SkillStanding]:
    """A later skill joins once it has been tried, or once every first skill is past level 1."""
    firsts = [stands for skill, stands in standings.items() if not SKILLS[skill].later]
    ready = all(stands.level > 1 for stands in firsts)
    return {
        skill: stands
        for skill, stands in standings.items()
        if ready or stands.answered or not SKILLS[skill].later
    }


def todays_mix(
    standings: Mapping[str, SkillStanding], count: int, random: Random
) -> list[tuple[str, int, bool]]:
    """A round of `count` questions, each as (skill, level, is_review)."""
    if count <= 0 or not standings:
        return []
    tried = [skill for skill, stands in standings.items() if stands.answered]
    reviews = [skill for skill in tried if standings[skill].is_due or standings[skill].is_weak]
    reviews.sort(key=lambda skill: _urgency(standings[skill]))
    # Two new skills are enough for one day, but a first round needs three to be a mix.
    untried = [skill for skill in standings if skill not in tried][: 2 if tried else 3]

    # However much is due, a fifth of the round is kept for what is new.
    mix = (reviews[: count - min(len(untried), count // 5)] + untried)[:count]
    weights = dict.fromkeys(tried, 1) | dict.fromkeys(untried, 4)
    weights |= {skill: 12 if standings[skill].is_weak else 6 for skill in reviews}
    asked = Counter(mix)
    while len(mix) < count:
        choices = [skill for skill in weights if [skill] != mix[-1:]] or list(weights)
        odds = [weights[skill] / (1 + asked[skill]) for skill in choices]
        mix += random.choices(choices, odds)
        asked[mix[-1]] += 1
    return [(skill, standings[skill].level, skill in reviews) for skill in mix]


def _urgency(stands: SkillStanding) -> tuple[float, float]:
    """Weak skills first, the weakest leading; then the longest overdue."""
    form = (stands.recent or 0) if stands.is_weak else 1
    return form, stands.due.timestamp() if stands.due else 0
