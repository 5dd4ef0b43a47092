import pytest
from support.hosting import hosted


@pytest.fixture
def host(site):
    with hosted(site) as started:
        yield started
