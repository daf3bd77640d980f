import pytest

from tests.systems.qmr.campaign.campaign import MARL, PARTY


@pytest.fixture
def table(project):
    """A project with Marl, and a party for him."""
    project.add("marl.yml", MARL)
    project.add("party.yml", PARTY)
    return project
