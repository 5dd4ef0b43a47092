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
    "lessons/bridge/11-responders-rebid.ipynb": "responders-rebid",
    "lessons/bridge/12-stayman-and-transfers.ipynb": "stayman-and-transfers",
    "lessons/bridge/13-strong-and-weak-twos.ipynb": "twos",
    "lessons/bridge/14-takeout-doubles.ipynb": "takeout-doubles",
    "lessons/bridge/15-slams.ipynb": "slams",
    "lessons/bridge/16-losers-and-ruffs.ipynb": "ruffing",
    "lessons/bridge/17-hold-ups-and-entries.ipynb": "entries",
    "lessons/bridge/18-signals-and-covering.ipynb": "signals",
}
