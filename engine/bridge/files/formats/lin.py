"""Bridge Base Online's LIN: a run of key|value| pairs, with no mark for the end of a board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from oversix.engine.bridge.files.characters import plain
from oversix.engine.bridge.files.record import LONGEST_VALUE, Record, Remark
from oversix.engine.bridge.files.spellings import CALLS, CARDS
from oversix.engine.words import quoted

_DEALERS = {"1": "S", "2": "W", "3": "N", "4": "E"}
_MOVES = ("mb", "pc", "mc", "ub", "up")
# Prose can look like a key ("pc" explains a call as pass or correct), so it is stepped over.
_PROSE = ("an", "at", "nt", "pn", "pw", "mn", "cr", "cg", "cb", "bt")
_REMARKS = ("an", "at", "nt")
_AS_WRITTEN = frozenset((*_REMARKS, "pn", "vg"))
ALERT = "Alert."
_KEYS = frozenset((*_MOVES, *_PROSE, "md", "sv", "ah", "qx", "vg", "rs", "bn"))
_CALL = re.compile("|".join(sorted(CALLS, key=len, reverse=True)) + r"|[-!]|[^\s!?*,]\S{0,9}")
_CARD = re.compile(r"[SHDC](?:10|[2-9TJQKA])|(?:10|[2-9TJQKA])[SHDC]|[^\s!?,]\S{0,9}")
_CONTRACT_ONLY = re.compile(r"-([1-7](?:NT?|[SHDC])X{0,2}[NESW]X{0,2})")
_SUIT = re.compile("([SHDC])([^SHDC]*)")
_ROOM = re.compile(r"([oc]?) ?(\d{1,6})", re.IGNORECASE)
_NUMBER = re.compile(r"\d+")


@dataclass
class _Match:
    """The heading of a vugraph file, which lists two results a board: open room, then closed."""

    event: str = ""
    players: list[str] = field(default_factory=list)  # from South, clockwise, a room at a time
    room: str = ""
    first: int | None = None
    places: dict[str, int] = field(default_factory=dict)
    results: list[str] = field(default_factory=list)
    dealt: dict[str, Record] = field(default_factory=dict)

    def summary(self, room: str, number: str) -> str:
        place = self.places.get(number, -1 if self.first is None else int(number) - self.first)
        place = 2 * place + (room.lower() == "c")
        return (
            self.results[place][:20].strip().lstrip("-") if 0 <= place < len(self.results) else ""
        )


def lin_records(text: str) -> Iterator[Record]:
    match = _Match()
    comments: list[Remark] = []  # of headings, which go to the next board
    for pairs in _boards(text):
        record = Record(comments=comments)
        match.room, match.players = "", match.players if match.room else []
        for key, value in pairs:
            if key == "pc" and value in CARDS:
                record.cards.append(value)
            else:
                _note(record, match, key, value)
        if record.deal:
            match.dealt[record.number] = record
        elif not (record.calls or record.cards or record.contract):
            continue
        elif record.number and (first := match.dealt.get(record.number)):
            record.lean_on(first)
        # The viewer shows nobody vulnerable unless it is told otherwise.
        record.vulnerable = record.vulnerable or "None"
        closed = match.room == "c" and len(match.players) > 4
        record.event, record.players = match.event, players_of(match.players[4 * closed :])
        comments = []
        yield record


def add_calls(record: Record, text: str) -> None:
    """One call or many run together, or a dash and then a contract with its declarer."""
    text = text.upper().strip()
    if text in CALLS:
        record.calls.append(text)
    elif alone := _CONTRACT_ONLY.fullmatch(text):
        record.contract = alone[1]
    else:
        for word in _CALL.findall(text.replace(" ", "")):
            if word == "!":
                add_note(record, ALERT)
            elif word != "-":
                record.calls.append(word)


def add_note(record: Record, text: str) -> None:
    """On the last call. An alert and its explanation make one note."""
    note = Remark(" ".join(text.split()), len(record.calls))
    if record.notes and record.notes[-1] == note._replace(text=ALERT):
        record.notes[-1] = note._replace(text=f"{ALERT} {note.text.removeprefix(ALERT)}".strip())
    elif note.text:
        record.notes.append(note)


def players_of(names: list[str]) -> tuple[str, ...]:
    """From South's name first to North's first. A robot's starts with a tilde."""
    south, west, north, east, *_ = (
        "Robot" if name.startswith("~") else " ".join(name[:LONGEST_VALUE].split())
        for name in [*names[:4], "", "", "", ""]
    )
    return north, east, south, west


def add_cards(record: Record, text: str) -> None:
    text = text.upper()
    record.cards += [text] if text in CARDS else _CARD.findall(text.replace(" ", ""))


def deal_of(hands: list[str]) -> str:
    """South's, West's, North's and East's hands, written SAKHQ…, as PBN writes a deal."""
    dotted = []
    for hand in hands:
        hand = re.sub(r"[\s+]", "", hand.upper())
        suits = dict.fromkeys("SHDC", "")
        for suit, ranks in _SUIT.findall(hand):
            suits[suit] += ranks
        # A hand that opens with no suit is left as it is, to be refused with the rest.
        dotted.append(".".join(suits.values()) if hand[:1] in "SHDC" else hand)
    return "S:" + " ".join(dotted)


def _note(record: Record, match: _Match, key: str, value: str) -> None:
    if key == "pc":
        add_cards(record, value)
    elif key == "mb":
        add_calls(record, value)
    elif key == "an":
        add_note(record, value)
    elif key in _REMARKS:
        record.comments.append(record.here(value))
    elif key == "pn":
        match.players = value.split(",", 8)
    elif key == "mc":
        record.result = value[:LONGEST_VALUE]
    elif key in ("ub", "up"):
        moves = record.calls if key == "ub" else record.cards
        if re.fullmatch(r"\d{0,3}", value):
            del moves[max(0, len(moves) - int(value or 1)) :]
            record.result = ""
            while record.notes and record.notes[-1].calls > len(record.calls):
                record.notes.pop()
        else:
            moves.append(f"{key}|{value[:20]}")
    elif key == "md":
        value = value[:LONGEST_VALUE]
        record.dealer = _DEALERS.get(value[0], "")
        record.deal = deal_of(value[value[0].isdigit() :].rstrip(", ").split(","))
        if value[0] in "56789":
            record.warn(f"The dealer is given as {quoted(value[0])}, where LIN has 1 to 4.")
    elif key == "sv":
        record.vulnerable = value[:LONGEST_VALUE]
    elif key == "ah" and (number := _NUMBER.search(value[:LONGEST_VALUE])):
        record.number = record.number or number[0]
    elif key == "qx" and (room := _ROOM.match(value)):
        record.summary = match.summary(room[1], room[2])
        record.number, match.room = room[2], room[1].lower() or "o"
    elif key == "vg":
        # Counted from the right, because an event's name can hold commas.
        fields = value.split(",")
        first = "".join(fields[-6:-5] if len(fields) > 9 and fields[-7].isalpha() else fields[3:4])
        match.first = int(first) if re.fullmatch(r"\s*\d{1,6}\s*", first) else None
        match.event = " ".join(fields[0][:LONGEST_VALUE].split())
        match.places, match.results = {}, []
    elif key == "rs":
        match.results = value.split(",")
    elif key == "bn":
        match.places = {number.strip(): place for place, number in enumerate(value.split(","))}
    elif key == "cut":
        record.warn("Its claim may be cut short, and is not taken.")


def _boards(text: str) -> Iterator[list[tuple[str, str]]]:
    """Each board's pairs. Its title and vulnerability may stand before its deal or after."""
    pairs: list[tuple[str, str]] = []
    seen: set[str] = set()
    waiting: dict[str, str] = {}  # the next board's, if a deal comes before another call or card
    names: list[tuple[str, str]] = []  # for whichever board the next deal or move is in
    fresh = False  # whether a line or a list of players has begun since the deal or the last move
    for key, value, new_line in _pairs(text):
        if key in _MOVES and not (fresh or new_line or names or waiting):
            pairs.append((key, value))  # as most pairs are, so the rest is spared
            continue
        if new_line or key in ("pn", "qx"):
            fresh = True
            for name in waiting.keys() - seen:
                pairs.append((name, waiting.pop(name)))
                seen.add(name)
        if key == "pn":
            names = [(key, value)]
        elif key in _REMARKS:
            pairs.append((key, value))
        if key in _PROSE or (key == "md" and not value):
            continue
        if key in ("qx", "vg") or (key == "md" and "md" in seen):
            yield pairs
            pairs, seen = [], set()
        if key in ("sv", "ah") and "md" in seen and (fresh or key in seen):
            waiting[key] = value
            continue
        if key == "md" or key in _MOVES:
            fresh = False
            if names:
                pairs += names
                names = []
            if waiting:
                pairs += waiting.items()
                seen.update(waiting)
                waiting = {}
        pairs.append((key, value))
        seen.add(key)
    if not any(key == "pn" for key, _ in pairs):
        pairs += names
    yield pairs + [pair for pair in waiting.items() if pair[0] not in seen]


def _pairs(written: str) -> Iterator[tuple[str, str, bool]]:
    """Keys are sought, not counted off, so that a stray bar in the chat upsets nothing."""
    text = plain(written)
    pieces = text.split("|")
    prose = pieces if text == written else written.split("|")
    last = len(pieces) - 1
    place, new_line = 0, False
    while place < last:
        key = pieces[place]
        place += 1
        if key not in _KEYS:
            new_line = new_line or "\n" in key
            key = _key_ending(key)
            if key not in _KEYS:
                continue
        value = (prose if key in _AS_WRITTEN else pieces)[place].strip()
        if place == last:
            # With no closing bar, other text may follow, or the 1 be what is left of 12.
            value = value if key == "md" else value.partition("\n")[0].strip()
            key = "cut" if (key, value) == ("mc", "1") else key
        place += 1
        wrapped = "\n" in value and key not in _REMARKS
        yield key, value.replace("\n", "") if wrapped else value, new_line
        new_line = False


def _key_ending(text: str) -> str:
    """The key at the end of any stray text, even if a wrapped line has split it."""
    text = text.strip().lower()
    if len(text) == 3 and text[1] == "\n":
        return text[::2]
    return "" if text[-3:-2].isalpha() else text[-2:]
