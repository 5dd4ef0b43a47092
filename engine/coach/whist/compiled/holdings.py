"""What a holding in one suit is worth to a bidder, in books. A hand's rating is the sum of four.

The weights are fitted to simulated club play by `benchmarks/coach_fit.py`, which prints them.
"""

import numpy as np

HONOURS = 6  # only a suit's best six cards are told apart
LONGEST = 15
# The columns of the weights: a suit's role in the twelve cards dealt, then in the twelve kept.
TRUMPS, SIDE_SUIT, NO_TRUMP_SUIT = range(3)
DEALT, KEPT = 0, 3

# fmt: off
WEIGHTS = {
    "suit":            (  0.11,   0.34,   1.63,   0.11,   0.33,   0.13),
    "length":          (  0.79,   0.57,   0.14,   1.09,   0.21,   0.38),
    "one or more":     (  0.11,  -0.09,  -0.03,   0.11,  -0.53,   0.16),
    "two or more":     (  0.11,  -0.11,  -0.09,   0.11,  -0.37,  -0.20),
    "three or more":   (  0.11,  -0.05,  -0.08,   0.11,  -0.17,  -0.13),
    "past five":       (  0.08,  -0.17,   0.25,  -0.37,  -0.11,   0.47),
    "past seven":      (  0.05,   0.00,   0.15,  -0.16,   0.00,   0.07),
    "best":            (  0.85,   0.30,   0.76,   0.58,   0.70,   0.88),
    "second":          (  0.40,   0.05,   0.36,   0.34,   0.11,   0.02),
    "third":           (  0.26,   0.06,   0.09,   0.25,   0.05,   0.08),
    "fourth":          (  0.33,   0.04,   0.08,   0.34,   0.14,   0.17),
    "fifth":           (  0.17,   0.03,   0.03,   0.20,   0.08,   0.11),
    "sixth":           (  0.06,   0.01,   0.01,   0.10,   0.04,   0.07),
    "guarded second":  (  0.40,   0.16,   0.03,   0.34,   0.44,   0.73),
    "guarded third":   (  0.26,   0.05,   0.02,   0.25,   0.28,   0.36),
    "run":             (  0.05,   0.08,   0.03,   0.05,   0.01,   0.12),
    "long with best":  ( -0.01,  -0.05,  -0.07,   0.03,  -0.05,  -0.05),
    "long with tops":  ( -0.03,   0.07,   0.06,  -0.01,   0.05,   0.05),
    "tops together":   (  0.04,   0.10,   0.07,   0.04,   0.04,  -0.08),
}
# fmt: on
# How widely the books fall around a dealt hand's rating: the scale of a logistic curve.
SPREAD_WITH_TRUMPS, SPREAD_IN_NO_TRUMP = 0.93, 1.03
# The weights are for two jokers. By jokers, in No Trump and with trumps: what a dealt hand gains.
FOR_THE_PACK = np.array([[-0.52, -0.62], [-0.22, -0.28], [0.0, 0.0]])


def features(length: int, honours: int) -> list[int]:
    """One figure for each row of the weights. `honours` has a bit for each of the best six."""
    held = [honours >> place & 1 for place in reversed(range(HONOURS))]
    tops, extra = sum(held[:3]), max(length - 3, 0)
    return [
        *(1, length, length >= 1, length >= 2, length >= 3, max(length - 5, 0), max(length - 7, 0)),
        *held,
        *(held[1] * (length >= 2), held[2] * (length >= 3), [*held, 0].index(0)),
        *(held[0] * extra, tops * extra, tops * (tops - 1) // 2),
    ]


FEATURES = np.array(
    [[features(size, honours) for honours in range(1 << HONOURS)] for size in range(LONGEST + 1)]
)
# By column, length and honours. Summed in hundredths, so that every processor agrees.
_HUNDREDTHS = np.rint(100 * np.array(list(WEIGHTS.values()))).astype(np.int64)
WORTH = np.ascontiguousarray((FEATURES @ _HUNDREDTHS).transpose(2, 0, 1)) / 100
