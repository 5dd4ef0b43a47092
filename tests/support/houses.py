"""Bid Whist tables to test at."""

from random import Random

from oversix.engine import whist

CHOICES = {name: list(rule.choices) for name, rule in whist.Rules.described().items()}
ALIKE = {f"{hands} hands" for hands in (2, 4, 5, 6, 7, 8)} | {11}  # as another choice is
ONE_CHANGE = [
    whist.Rules(**{name: value})
    for name, values in CHOICES.items()
    for value in values[1:]
    if value not in ALIKE
]


def mixed(count):
    """Every rule chosen at random, and the same each time."""
    chance = Random("house rules")
    return [
        whist.Rules(**{name: chance.choice(values) for name, values in CHOICES.items()})
        for _ in range(count)
    ]
