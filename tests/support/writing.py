"""Lessons as a teacher would type them, with words that look like anything but words."""

from oversix.app.classroom.writing.checking import checked
from oversix.app.classroom.writing.model import Block, Written
from oversix.engine import serialise
from oversix.exercises import bridge, whist

HANDS = {"whist": "BJ ♠AK842 ♥A32 ♦Q9 ♣7", "bridge": "♠AK842 ♥A32 ♦Q9 ♣753"}
ODD_LINES = [
    "<script>window.hit = 1</script> <img src=x onerror='window.hit = 1'> <!-- gone -->",
    "[a link](javascript:window.hit=1) ![picture](x.png) <b>bold</b> **bold** _it_ ~~out~~",
    "http://localhost/ www.localhost.test me@localhost.test mailto:me <http://localhost>",
    "I paid $5 and won $6, $$x^2$$ \\(y\\) \\\\(z\\\\) \\[w\\] \\begin{a}b\\end{a} \\$",
    "`code` ```more``` &amp; &#60; &lt {{ 7 * 7 }} {% raw %} a | b",
    '""" \'\'\' "); import os # \\',
    "# no heading #",
    "1. no list",
    "- nor this",
    "+ nor this",
    "---",
    "===",
    "> no quote",
    ": no definition",
    "%%bash",
    "!ls ?",
    "Léa's 4♠, 100% “sure” 🂡 שלום",
]
ODD = " ".join(ODD_LINES)


def block(game, kind, deal=None, right=(), **form):
    form = {name.replace("_", " "): text for name, text in form.items()}
    return checked(Block(kind, form, serialise.pack(deal), right), game)


def every_block(game, words="Plain words"):
    hand, label = HANDS[game], words[:120]
    calling, playing, score = {
        "whist": lambda: (
            whist.to_bid(hand, "pass 3U", standing=(2, -3)),
            whist.bought("4U", "S", {"S": hand}),
            {"bid": "4NT", "won": "11"},
        ),
        "bridge": lambda: (
            bridge.to_call(hand, "1H pass", vulnerable="NS"),
            bridge.contract("4S", {"S": hand}, by="E"),
            {"contract": "4♠ doubled", "won": "nine", "vulnerable": "All"},
        ),
    }[game]()
    words = words[:500]
    answers = {"answer_1": label, "reply_1": words, "answer_3": "No", "right": "1"}
    return (
        block(game, "text", heading=label, words=words),
        block(game, "hand", cards=hand, caption=label, trump="spades"),
        checked(
            Block(
                "choice", {"prompt": words} | {k.replace("_", " "): v for k, v in answers.items()}
            ),
            game,
        ),
        block(game, "decision", calling, prompt=words),
        block(game, "decision", calling, ("pass",), why=words),
        block(game, "play", playing, prompt=words),
        block(game, "winner", played="Kh 3h 9h Jh", trump="clubs"),
        block(game, "count", cards=hand),
        block(game, "score", **score),
    )


def lesson(game="whist", words="Plain words"):
    return Written(words[:80].strip(), game, every_block(game, words))
