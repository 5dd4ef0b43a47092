"""A link means the same to the site's Python as to a server's."""

import pytest
from support.hosting import in_pyodide

# Every sort of quiz round, and a code for each: the site reads ours, and we read the site's.
ROUNDS = """
from itertools import product
from oversix.exercises.links.code import read_code, write_code
from oversix.exercises.quiz import QUIZZES, Quiz

rounds = []
for about, makers in QUIZZES.items():
    for game, maker in makers.items():
        for choices in list(product(*maker.menus.values()))[:: 1 + 6 * ("scoring" in maker.menus)]:
            settings = dict(zip(maker.menus, choices), game=game, seed=str(len(rounds)))
            rounds.append([settings, Quiz(about)._sample(settings)])
"""


@pytest.mark.slow
def test_a_seed_gives_the_same_questions_and_a_code_the_same_data(site):
    here = {}
    exec(ROUNDS, here)
    ours = [here["write_code"](each) for each in here["rounds"]]
    both = f"import json; json.dumps([[*map(read_code, {ours})], [*map(write_code, rounds)]])"
    read_there, theirs = in_pyodide(site, f"import oversix.app.site.browser.tab\n{ROUNDS}\n{both}")
    assert len(ours) > 60
    assert read_there == here["rounds"] == [*map(here["read_code"], theirs)]
