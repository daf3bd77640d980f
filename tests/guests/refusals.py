from tests.helpers import tree


def refused(folder, *command, code=2):
    """Runs a command that must fail and change nothing, and gives what it said."""
    before = set(folder.root.rglob("*")), tree(folder.root)
    result = folder.qmr(*command)
    assert result.exit_code == code, result.output
    assert (set(folder.root.rglob("*")), tree(folder.root)) == before
    return " ".join(result.stderr.split())
