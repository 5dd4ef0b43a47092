from itertools import pairwise

import pytest

from oversix.engine.bridge.comparing import IMP_SCALE, imps, matchpoints


@pytest.mark.parametrize(
    ("difference", "won"),
    [(0, 0), (10, 0), (20, 1), (250, 6), (420, 9), (430, 10), (750, 13), (3990, 23), (7600, 24)],
)
def test_imps(difference, won):
    assert (imps(difference), imps(-difference)) == (won, -won)


def test_the_scale_shown_is_the_scale_used():
    for band, above in pairwise(IMP_SCALE):
        assert imps(band.low) == imps(band.high) == band.imps == above.imps - 1
        assert above.low == band.high + 10
    assert IMP_SCALE[-1] == (4000, None, 24)


def test_matchpoints():
    assert matchpoints(420, [450, 420, 170, -50]) == 2.5
    assert matchpoints(420, []) == 0
