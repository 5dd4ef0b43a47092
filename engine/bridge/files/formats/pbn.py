"""Portable Bridge Notation: which tags make one board, and what it takes from earlier ones."""

import re
from collections.abc import Container, Iterator

from oversix.engine.bridge.files.formats.pbn_remarks import add_remarks
from oversix.engine.bridge.files.formats.pbn_tags import (
    BLANK_LINE,
    HEADINGS,
    PLAYERS,
    WANTED,
    WORD,
    Tag,
    tags_in,
)
from oversix.engine.bridge.files.record import Record, Remark
from oversix.engine.bridge.files.spellings import CALLS, CARDS, vulnerable_in
from oversix.engine.words import quoted

Game = dict[str, Tag]  # PBN's word for one board at one table

_KEPT = frozenset((*WANTED, *HEADINGS))
_TABLE_TAGS = frozenset(("declarer", "contract", "result", "auction", "play"))
_ANNOTATION = re.compile(r"=\d{1,3}=|\$\d{1,3}|[!?,>\0]")
_MARKS = ("-", "*", "+", "^I", "^S", "^R", "^L")
_MOST_WORDS = 700  # the longest legal auction has 319 calls


def pbn_records(text: str) -> Iterator[Record]:
    latest: dict[str, str] = {}  # for "#"
    standing: dict[str, str] = {}  # from "##"
    dealt: dict[str, Record] = {}  # by board number; the last of all is under ""
    faults: list[str] = []
    comments: list[Remark] = []  # of headings, which go to the next board
    for game in _games(tags_in(text)):
        faults += [tag.fault for tag in game.values() if tag.fault]
        values = dict(standing)
        for name in game.keys() & _KEPT:
            value = game[name].value
            if value == "#":
                value = latest.get(name, "")
            elif value.startswith("##") or name in standing:
                value = standing[name] = value.removeprefix("##").strip()
            values[name] = latest[name] = "" if value == "?" else value
        record = _record(values, game)
        add_remarks(record, game)
        played = record.contract or record.calls or record.cards
        if record.deal:
            dealt[""] = dealt[record.number] = record
        elif played and (first := dealt.get(record.number)) and _same_board(record, first):
            if not ("deal" in game and game["deal"].value == "?"):
                record.lean_on(first)
        elif not (played or record.number.isdigit() or ("deal" in game and game["deal"].fault)):
            comments += record.comments
            continue  # a heading or a page break
        record.comments, comments = comments + record.comments, []
        record.faults, faults = list(dict.fromkeys(faults)), []
        yield record


def _record(values: dict[str, str], game: Game) -> Record:
    return Record(
        number=values.get("board", ""),
        dealer=values.get("dealer", ""),
        vulnerable=values.get("vulnerable", ""),
        deal=values.get("deal", ""),
        contract=values.get("contract", ""),
        declarer=values.get("declarer", ""),
        result=values.get("result", ""),
        score=values.get("score", ""),
        first_caller=values.get("auction", ""),
        calls=_words(game.get("auction"), CALLS),
        first_column=values.get("play", ""),
        cards=_words(game.get("play"), CARDS),
        event=values.get("event", ""),
        site=values.get("site", ""),
        date=values.get("date", ""),
        players=tuple([values.get(seat, "") for seat in PLAYERS]),
    )


def _same_board(record: Record, first: Record) -> bool:
    """Without a number to go by, another dealer or vulnerability means another deal."""
    if record.number:
        return True
    vulnerable = {each.read(vulnerable_in, each.vulnerable) for each in (record, first)} - {None}
    dealers = {each.dealer[:1].upper() for each in (record, first)} - {""}
    return len(vulnerable) < 2 and len(dealers) < 2


def _words(tag: Tag | None, moves: Container[str]) -> list[str]:
    """A section's calls or cards. After a blank line it goes on only if they do."""
    words: list[str] = []
    # An annotation stands in for each comment, so that its line does not pass for a blank one.
    for paragraph in BLANK_LINE.split(" ! ".join(tag.section).upper()) if tag else ():
        more = WORD.findall(_ANNOTATION.sub(" ", paragraph).replace("ALL PASS", "AP"))
        del more[_MOST_WORDS:]
        if "--" in more:
            more = ["-" if word == "--" else word for word in more]
        if words and more and more[0] not in moves and more[0] not in _MARKS:
            break
        words += more
    return words


def _games(tags: list[Tag]) -> Iterator[Game]:
    """A blank line should end a game and no tag should come twice; files break both rules."""
    game: Game = {}
    for piece, after_blank in _pieces(tags):
        repeated = piece.keys() & game.keys()
        if after_blank:
            new = bool(repeated) or ("deal" in piece and not _TABLE_TAGS.isdisjoint(game))
        else:
            new = (
                len(repeated & _TABLE_TAGS) > 1
                or not repeated.isdisjoint(("deal", "auction", "play"))
                or ("board" in repeated and piece["board"].value != game["board"].value)
            )
        if new:
            yield game
            game = {}
        for name, tag in piece.items():
            kept = game.setdefault(name, tag)
            if tag.value not in (kept.value, "", "?") and kept.value in ("", "?"):
                game[name] = tag
            elif tag.value not in (kept.value, "", "?") and name in WANTED:
                kept.fault = (
                    f"Its {name.title()} tag is given as {quoted(kept.value)} and again as "
                    f"{quoted(tag.value)}; the first is kept."
                )
            game[name].fault = game[name].fault or tag.fault
            if kept is not tag:
                dropped = tag if game[name] is kept else kept
                game[name].after += dropped.before + dropped.after
                game[name].notes += dropped.notes
    yield game


def _pieces(tags: list[Tag]) -> Iterator[tuple[Game, bool]]:
    """The tags, cut wherever a game might begin, and whether that is at a blank line."""
    double_spaced = sum(tag.after_blank for tag in tags) > 0.6 * (len(tags) - 1)
    piece: Game = {}
    after_blank, opener = False, ""
    for tag in tags:
        if tag.name == "note" and not tag.fault:
            continue
        blank = tag.after_blank and not double_spaced
        # A second table's record repeats none of the tags that open the next board.
        reopens = tag.name == opener and "deal" not in piece and not _TABLE_TAGS.isdisjoint(piece)
        if blank or reopens or tag.name in piece:
            yield piece, after_blank
            if "deal" in piece:
                opener = next(name for name in piece if name in WANTED)
            piece, after_blank = {}, blank
        piece[tag.name] = tag
    yield piece, after_blank
