"""Comparing a learner's export with one that an earlier version wrote."""


def holds(found, expected):
    """Equal, except that a later version may have added fields."""
    if isinstance(expected, dict):
        return all(holds(found[name], value) for name, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected
