"""The lessons that have a skill of their own.

A question usually says what it counts toward. But a dealer's call is a call like any other, so on
these pages every answer counts toward the lesson's skill instead.
"""

LESSON_SKILLS = {
    "lessons/whist/11-reading-the-auction.ipynb": "reading-the-auction",
    "lessons/whist/12-over-partner.ipynb": "over-partner",
    "lessons/whist/13-dealers-seat.ipynb": "dealers-seat",
    "lessons/whist/14-finesses-and-counting.ipynb": "finessing",
    "lessons/whist/15-trump-control.ipynb": "trump-control",
    "lessons/whist/16-boston.ipynb": "boston",
}
