"""A campaign saved in format 1, which every later version must open whole."""

import pytest

from tests.stored.fixtures import (
    FORMAT_1,
    as_far_as,
    copy_of_campaign,
    missing_pages,
    own_entries,
    read,
)

ENTRIES = read(FORMAT_1 / "entries.json")


@pytest.fixture
def campaign(tmp_path):
    return copy_of_campaign(FORMAT_1, tmp_path)


def test_it_means_what_it_did(campaign):
    assert campaign.verdicts() == []
    assert as_far_as(ENTRIES, own_entries(campaign)) == ENTRIES


def test_its_addresses_still_work(campaign):
    site = campaign.build("--gm")
    assert missing_pages(site, ENTRIES, "tuesday/places/sumpend", "rules") == []
