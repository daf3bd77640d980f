"""`qmr explain`"""

import textwrap

import click

from qmr_build.compiler import all_codes
from qmr_build.diagnostics.wording import printable
from qmr_build.model.names import slug
from qmr_build.model.spelling import did_you_mean, keyed


@click.command("explain")
@click.argument("code", required=False)
def command(code: str | None) -> None:
    """Say what a check asks, with an example that fails and one that passes.

    CODE is the name in a fault's square brackets. Without it, list them all.
    """
    codes = all_codes()
    if code is None:
        width = max(map(len, codes))
        click.echo("\n".join(f"{name:{width}}  {it.summary}" for name, it in codes.items()))
        return
    if not (found := codes.get(slug(code))):
        hint = did_you_mean(code, keyed(codes)) or "`qmr explain` lists them"
        raise click.UsageError(printable(f"there is no check called {code}; {hint}"))
    blocks = [
        click.style(f"{found.name}: {found.summary}", bold=True),
        *(textwrap.fill(paragraph, 80) for paragraph in found.explanation.split("\n\n")),
        *([f"In the book: {found.rule}"] if found.rule else []),
        f"This fails:\n\n{textwrap.indent(found.failing.rstrip(), '    ')}",
        f"This passes:\n\n{textwrap.indent(found.passing.rstrip(), '    ')}",
    ]
    click.echo("\n\n".join(blocks))
