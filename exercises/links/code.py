"""Plain data as the letters and digits after a link's #, which show any change made to them."""

import json
import re
import zlib
from base64 import b32decode, b32encode
from typing import Any

from oversix.engine.errors import BadInput

VERSION = "v1"
LONGEST = 4000  # characters: what chat apps take in one message
MOST_TEXT, MOST_BRACKETS = 20_000, 40  # of the JSON inside
CHECK = 4  # bytes
# What the compression starts from. Links already sent depend on every byte of it.
WORDS = (
    b'["board",{"pbn":"[Event \\"\\"]\\n[Board \\"1\\"]\\n[Dealer \\"N\\"]\\n[Vulnerable \\"None'
    b'\\"]\\n[Deal \\"N:[Declarer \\"[Contract \\"[Result \\"[Auction \\"Pass [Play \\"'
    b'["daily",{"day":"2027-0["position",{"asked":true,"rules":{},"hand":"fields":{"seat":"0",'
    b'"left":"pass","partner":"pass","right":"pass","we":"0","they":"0","table":"club","hands":"0",'
    b'"calls":"","vulnerable":"None"}'
    b'["round",{"quiz":"scoring","questions":"settings":{"game":"whist","seed":"topic":"all",'
    b'"level":"1","scoring":"chicago","vulnerable_side":"dealer","mode":"endless","mode":"ten"}}]'
    b'["auction",{"opponents":"silent",["table",{"seat":"S","level":"club","seed":'
    b'["hand",{"skill":"graded":true,"deal":{"game":"bridge","cards":"--","dealer":"N","moves":"'
    b'pass pass ","vulnerable":"All","scoring":"duplicate","part_scores":[0,0],"system":{'
    b'"deal":{"game":"whist","cards":"","standing":[0,0],"rules":{}}}]'
)
MANGLED = (
    "That link has been cut short or changed on its way, so it can't be opened. "
    "Ask your friend to send it again."
)
UNKNOWN = "That link has been changed, or was made by a newer oversix, so it can't be opened here."
TOO_LONG = "That is too much to fit in a link."


def _check(packed: bytes) -> bytes:
    return zlib.crc32(packed).to_bytes(CHECK)


def write_code(data: Any) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=WORDS)
    packed = packer.compress(text) + packer.flush()
    code = VERSION + b32encode(_check(packed) + packed).decode().rstrip("=").lower()
    if len(code) > LONGEST or len(text) > MOST_TEXT:
        raise BadInput(TOO_LONG)
    return code


def looks_like_code(fragment: str) -> bool:
    return bool(re.match(r"(?i)v[0-9]", fragment))


def read_code(fragment: str) -> Any:
    """Whatever follows the letters and digits, such as a full stop, was added on the way."""
    code = re.split("[^a-z0-9]", fragment[: LONGEST + 1].lower(), maxsplit=1)[0]
    if not code.startswith(VERSION) or len(code) > LONGEST:
        raise BadInput(UNKNOWN if looks_like_code(code) else MANGLED)
    letters = code.removeprefix(VERSION)
    try:
        whole = b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
    except ValueError:
        raise BadInput(MANGLED) from None
    if len(whole) <= CHECK or whole[:CHECK] != _check(whole[CHECK:]):
        raise BadInput(MANGLED)
    try:
        return _unpacked(whole[CHECK:])
    except (ValueError, zlib.error):
        raise BadInput(UNKNOWN) from None


def _unpacked(packed: bytes) -> Any:
    """Anybody can write a code with a true check, so what is in it is bounded too."""
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS, zdict=WORDS)
    text = unpacker.decompress(packed, MOST_TEXT).decode()
    bare = re.sub(r'"(?:\\.|[^"\\])*+"?', "", text)
    if not unpacker.eof or bare.count("[") + bare.count("{") > MOST_BRACKETS:
        raise ValueError
    data = json.loads(text)
    if b"\\u0000" in json.dumps(data, ensure_ascii=False).encode():  # no database takes it
        raise ValueError
    return data
