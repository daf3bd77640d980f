import pytest

from tests.helpers import PNG, tree


def test_a_picture_is_published_and_a_secret_one_is_not(project):
    project.add("art/eel.png", PNG)
    project.add("creatures/king.png", PNG + b"secret")
    project.add(
        "creatures/eel.yml",
        "kind: creature\nname: Eel\npicture: {file: art/eel.png, alt: An <eel>}",
    )
    project.add("creatures/king.yml", "kind: creature\nname: King\nsecret: true\npicture: king.png")
    site = project.build()
    [(name, content)] = tree(site / "assets/pictures").items()
    page = (site / "tuesday/creatures/eel/index.html").read_text("utf-8")
    assert content == PNG
    assert f'src="../../../assets/pictures/{name}" alt="An &lt;eel&gt;"' in page


@pytest.mark.parametrize(
    ("written", "says"),
    [
        ("../../outside.png", "this picture is outside the pack"),
        ("ROOT/outside.png", "this picture is outside the pack"),
        ("absent.png", "there is no file called absent.png"),
        ("drawing.svg", "a picture is a file in the pack"),
        ("huge.png", "this picture is larger than 2 MB"),
    ],
)
def test_a_picture_that_cannot_be_used(project, written, says):
    project.write("outside.png", PNG)
    project.add("drawing.svg", "<svg/>")
    project.add("huge.png", bytes(2_000_001))
    project.add(
        "eel.yml",
        f"kind: creature\nname: Eel\npicture: {written.replace('ROOT', str(project.root))}",
    )
    assert [fault["message"] for fault in project.faults()] == [says]
