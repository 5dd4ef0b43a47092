"""The suite's own promises."""

import pytest
from support import ROOT, plugin


@pytest.mark.parametrize("path", plugin.SLOW)
def test_what_is_listed_as_slow_is_still_there(path):
    assert (ROOT / path).exists()
