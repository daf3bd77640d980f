import pytest

from tests.publish.campaign import campaign


@pytest.fixture
def small(tmp_path):
    return campaign(tmp_path / "tuesday")
