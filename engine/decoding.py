"""The one place where the bytes of a user's file become text."""

UNICODE = ("utf-8", "utf-8-sig", *(f"utf-{n}{end}" for n in (16, 32) for end in ("", "-le", "-be")))


def decode(data: bytes, otherwise: str) -> tuple[str, str]:
    """The text and its encoding: Unicode of any kind, marked or not, or else the one given."""
    import chardet  # slow to load, and few pages read a file

    found = chardet.detect(
        data,
        max_bytes=len(data.rstrip(b"\0")) or 1,  # padding would pass for UTF-16
        include_encodings=(*UNICODE, otherwise),
        no_match_encoding=otherwise,
        compat_names=False,
    )
    encoding = found["encoding"] or otherwise  # chardet names none for a file that is not text
    return data.decode(encoding, errors="replace"), encoding
