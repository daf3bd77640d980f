import pytest


@pytest.fixture
def saves_unasked():
    """These tests are about saving the site, so it starts just as it does for a reader."""
    return True
