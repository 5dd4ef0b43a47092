"""Reading a run of calls as books, forums and players write it, in either game."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from oversix.engine.errors import BadInput
from oversix.engine.words import tidy, with_digits

PASS, ALL_PASS = "pass", "all pass"
LONGEST_CALL = 6  # words, as in "4 in spades down town"
_ALL_PASS = re.compile(r"ap|all ?pass(?:es|ed)?|(?:all )?pass(?:es|ed)? ?out|end")
_POINT_RANGE = re.compile(r"\(\d\d ?(?:(?:-|to) ?\d\d|\+)[a-z ]*\)")  # "1NT (15-17)"
_SPACED_REDOUBLE = re.compile(r", ?x x(?= ?(?:,|$))")
_ALERT = re.compile(r"(?<=[a-z♠♥♦♣])\*+")
_DASH_FOR_A_CALL = re.compile(r"\w.*(?:-\s+-|,\s*-+\s*(?:,|$))|\(\s*-+\s*\)")
_PASSES = re.compile(r"(?<![a-z])(nt|[cdhsnx])?(p+)(?![a-z])")  # run together: "1hp1sppp"
_WORD = re.compile(r"[()\[\]]|\d+[^\s\d()\[\];:./|>→?-]*|[^\s\d()\[\];:./|>→?-]+")


class Written(NamedTuple):
    call: str
    bracketed: bool  # as an opponent's call is


def _words(part: str) -> list[str]:
    spaced = _PASSES.sub(lambda run: f"{run[1] or ''}{' p' * len(run[2])} ", part)
    return _WORD.findall(_ALERT.sub("", spaced).replace("!", " "))


class CallReader(NamedTuple):
    """One game's calls: how to read one, and how many passes "all pass" adds to those so far."""

    read_call: Callable[[object], str]
    passes_due: Callable[[list[str]], int]

    def __call__(self, text: str) -> list[str]:
        """Each call in turn: "1H-P-1S-P", "1 NT (pass) 3NT all pass", "pass, four no"."""
        return [each.call for each in self._written(text)]

    def before_you(self, text: str) -> tuple[list[str], str]:
        """The calls up to your turn, and in words whatever had to be assumed.

        Whoever brackets the opponents' calls often leaves out passes, which are put back.
        """
        written = self._written(tidy(text))
        calls = [each.call for each in written]
        if not any(each.bracketed for each in written):
            one_sided = len(calls) > 1 and all(call[0].isdigit() for call in calls)
            doubt = "The bids were taken one to a player. If anybody passed, type that too."
            return calls, doubt if one_sided and "-" in tidy(text) else ""
        whole = []
        for this, following in zip(written, [*written[1:], Written("yours", False)], strict=True):
            whole += [this.call, PASS] if this.bracketed == following.bracketed else [this.call]
        added = "Brackets were taken to mark the opponents, and anybody left out as passing."
        return whole, added if whole != calls else ""

    def _written(self, text: str) -> list[Written]:
        text = " ".join(map(tidy, text.split()))
        if _DASH_FOR_A_CALL.search(text):
            raise BadInput("A dash on its own could be a pass or only a gap. Write pass or P.")
        written: list[Written] = []
        for each in self._scan(_POINT_RANGE.sub(" ", with_digits(text))):
            if each.call != ALL_PASS:
                written.append(each)
                continue
            for _ in range(self.passes_due([call for call, _ in written])):
                turns = any(bracketed for _, bracketed in written)
                written.append(Written(PASS, turns and not written[-1].bracketed))
        return written

    def _scan(self, text: str) -> Iterator[Written]:
        bracketed = False
        for part in _SPACED_REDOUBLE.sub(", xx", text).split(","):
            words = _words(part)
            while words:
                if words[0] in "()[]":
                    bracketed = words.pop(0) in "(["
                    continue
                call, used = self._first(words)
                yield Written(call, bracketed)
                del words[:used]

    def _first(self, words: list[str]) -> tuple[str, int]:
        """The call that the most words make, so that "4 no trump" is not "4 no" and "trump"."""
        ends = (n for n, word in enumerate(words) if n and (word[0].isdigit() or word == words[0]))
        for used in range(min(next(ends, len(words)), LONGEST_CALL), 1, -1):
            said = " ".join(word for word in words[:used] if word not in "()[]")
            if words[used - 1] in "()[]" or words[1] in ")]":
                continue
            if _ALL_PASS.fullmatch(said):
                return ALL_PASS, used
            with suppress(BadInput):
                return self.read_call(said), used
        # A level is never a call alone if a word follows that begins no other call.
        if words[0].isdigit() and words[1:] and not self._begins_a_call(words[1:]):
            return self.read_call(" ".join(words[:2])), 2
        return ALL_PASS if _ALL_PASS.fullmatch(words[0]) else self.read_call(words[0]), 1

    def _begins_a_call(self, words: list[str]) -> bool:
        if words[0] in "()[]" or words[0][0].isdigit():
            return True
        with suppress(BadInput):
            return bool(self._first(words))
        return False
