"""A seed for one decision, the same on every machine and in every process."""

import hashlib


def seed_from(*parts: object) -> int:
    """63 bits from the text of the parts, which `hash` would salt afresh in each process."""
    digest = hashlib.sha256("/".join(map(str, parts)).encode()).digest()
    return int.from_bytes(digest[:8]) >> 1
