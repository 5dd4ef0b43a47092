"""A link to pass on, and its QR code."""

from functools import lru_cache

import htpy as h

from oversix.widgets.controls import copyable


@lru_cache(16)
def qr_code(link: str) -> h.VoidElement:
    import segno  # the pages that have no server invite nobody

    picture = segno.make_qr(link).svg_data_uri(light="#fff", omitsize=True)
    return h.img(".o6-qr", src=picture, alt="A QR code of the link")


def invitation(link: str) -> h.Element:
    return h.div(".o6-invitation", data_key="invitation")[qr_code(link), copyable(link)]
