import pytest

from qmr_build.load.front_matter import is_hidden


@pytest.mark.parametrize(
    "page",
    [
        *(
            f"---\nsecret: {word}\n---\n"
            for word in ("true", "True", "YES", "y", "on", 1, '"true"')
        ),
        "---\r\nDraft: true # for now\r\n---",
        "\ufeff\n\n---\nsecret: true\n...\n",
        "---\n{'secret': true}\n---\n",
        "---\nsecret: true\nsecret: false\n---\n",
        "---\n<<: {secret: true}\n---\n",
        "---\nsecret: [true]\n---\n",
        "---\nsecret:true\n---\n",
        "---\ntitle: A\nsecret:true\n---\n",
        "---\nsecret: true\n\n# Never closed",
        "---\ntitle: a: b\n---\n",
        "---\na: " + "[" * 5000 + "\n---\n",
        "+++\ndraft = true\n+++\n",
        "—\nsecret: true\n—\n",
        "Title: A\nSecret: yes\n\nText",
        "---\nsecret: true\n---\n".encode("utf-16"),
        b"Azan\xfct",
        *(f"---\n{it}\n---\n" for it in ("private: true", "publish: no", "dg-publish: false")),
        *(f"---\ntags: {it}\n---\n" for it in ("[npc, secret]", "npc GM-only", "'#dm/plots'")),
        "---\nexcalidraw-plugin: parsed\n---\n",
        "---\ntitle: A\n---\n---\nsecret: true\n---\n",
    ],
    ids=lambda page: ascii(page[:40]),
)
def test_hidden(page):
    assert is_hidden(page)


@pytest.mark.parametrize(
    "page",
    [
        "",
        "---\ntags: [secret-door, secretary]\n---\n",
        "# Doors\n\nsecret: true",
        "---\n---\nText",
        "---\nsecret: false\ndraft: No\ntags: [secret]\n---\nsecret: true",
        "---\ntitle: Room #5\ndate: 2026-02-31\n---\n",
        "---\nProse between two rules.\n---\n",
        "# Azanüt".encode("utf-16"),
    ],
)
def test_shown(page):
    assert not is_hidden(page)
