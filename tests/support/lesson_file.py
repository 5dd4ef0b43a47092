"""A small lesson file of our own, in the codes that such files use."""

from oversix.app.classroom.authoring import boards
from oversix.app.classroom.model import Class
from oversix.engine.bridge import files
from oversix.exercises.bridge.boards.questions import BoardScore

DEAL = "W:QJT82.954.K73.86 764.AQ3.A852.Q92 K5.JT86.JT9.7543 A93.K72.Q64.AKJT"
GAME = "1NT pass 3NT pass pass pass"


def board(number, text, *, deal=DEAL, calls=GAME, contract="3NT", lead="SQ"):
    tags = {"Board": number, "Dealer": "S", "Vulnerable": "None", "Deal": deal}
    tags |= {"Declarer": "S", "Contract": contract} if contract else {}
    lines = [f'[{name} "{value}"]' for name, value in tags.items()]
    lines += ['[Auction "S"]', calls] if calls else []
    lines += [f"{{Our lesson {number}}}", f"{{{text}}}"] if text else []
    return "\n".join([*lines, *([f'[Play "W"]{lead}'] if lead else []), "", ""])


BIDDING = board(
    2,
    r"[show S] You deal. What do you open? [BID 1NT] Balanced, so 1NT. Partner invites with 2NT. "
    r"What now? [BID 3NT] [show NS] With <b>17</b> points you accept &lt;i&gt;gladly.",
    deal="W:- 764.AQ3.J852.Q92 - A93.K72.Q64.AKJT",
    calls="1NT pass 2NT pass 3NT pass pass pass",
    lead="",
)
LEAD = board(
    4,
    r"[show W] Your lead. Click NEXT. [choose-card any:SQ,SJ] [NEXT] [show NESW] "
    r"Start with the top of your sequence in \Ss.",
)
THIRD_HAND = board(
    6,
    r"[show NE] Partner led the \SQ and dummy played the \S4. It is your play. [NEXT] "
    r"[show NESW] Overtake with the \SK. Otherwise the suit is blocked.",
)
PLAN = board(
    8,
    r"[show NS] West leads the \SQ. Make a plan, then click NEXT. [NEXT] "
    r"Winners: \S = 1 \H = 3 \D = 1 \C = 4 Total = 9"
    "\n\nTake them and be thankful.",
)
LESSON = BIDDING + LEAD + THIRD_HAND + PLAN


def asked(text, ask="lesson", group=None):
    """The items, and the notes for the teacher."""
    return boards.from_boards(group or Class("", ""), boards.deals_in(files.read(text)), ask)


def on_boards():
    """One question of each kind that comes from a file."""
    score = BoardScore("4S", 10, board="Board 7")
    return [*(item.ask() for item in asked(LEAD + PLAN)[0]), score]
