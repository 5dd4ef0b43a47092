import struct

import numpy as np
import pytest

from oversix.app.site.wasm import calling
from oversix.engine.coach.arrays import Floats3D, Ints


def test_bits_are_counted_as_in_a_64_bit_word():
    counts = calling.count, calling.leading_zeros, calling.trailing_zeros
    found = [[count(bits) for count in counts] for bits in (0, 0b1100, -2)]
    assert found == [[0, 64, 64], [2, 60, 2], [63, 0, 1]]


def test_annotations_say_how_arguments_become_words():
    def example(flag: bool, lean: tuple[float, float], table: Floats3D, row: Ints) -> None: ...

    taken, given = calling.forms_of(example)
    table, row = np.zeros((2, 3, 4)), np.zeros(5, np.int64)
    layout = struct.Struct(f"<{taken.codes}")
    words = layout.unpack(layout.pack(*taken.words((np.True_, (0.5, 2), table, row))))
    assert given is None
    assert words == (
        *(1, 0.5, 2.0),
        *(0, 0, 24, 8, table.ctypes.data, 2, 3, 4, 96, 32, 8),
        *(0, 0, 5, 8, row.ctypes.data, 5, 8),
    )


@pytest.mark.parametrize("hint", [str, list[int], int | None])
def test_any_other_annotation_is_refused(hint):
    with pytest.raises(TypeError, match="can't take or give"):
        calling.form_of(hint)
