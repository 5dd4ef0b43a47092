"""The browsers, PostgreSQL and Caddy, which a working copy may lack and `.ci/run` may not."""

import os

import pytest


def need(found, why):
    if not found:
        expected = os.environ.get("CI") or os.environ.get("OVERSIX_PROGRAMS_INSTALLED")
        (pytest.fail if expected else pytest.skip)(why)
