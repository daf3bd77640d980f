"""`qmr serve`"""

import tempfile
import threading
from contextlib import suppress
from pathlib import Path

import click

from qmr_build.cli.common import core_here, gm_option


@click.command("serve")
@gm_option
@click.option("--lan", is_flag=True, help="Let phones on this network open it too.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
def command(gm: bool, lan: bool, port: int) -> None:
    """Serve the site on this machine, and reload it as its files change."""
    from qmr_build.publish.serve.server import Server
    from qmr_build.publish.serve.watch import Watcher
    from qmr_build.publish.serve.writing import Writer

    core = core_here()
    writer = Writer(core.project.root, gm=gm) if core.project.found and not lan else None
    try:
        server = Server("0.0.0.0" if lan else "127.0.0.1", port, writer)
    except OSError as problem:
        message = f"cannot listen on port {port}: {problem.strerror}. Try another with --port."
        raise click.UsageError(message) from None

    def ready() -> None:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        click.echo(f"Serving at http://127.0.0.1:{server.server_port}/ (Ctrl+C stops it)")
        if lan:
            _invite_phones(server.server_port, gm=gm)

    def say(words: str) -> None:
        click.echo(words, err=True)

    with server, tempfile.TemporaryDirectory() as scratch, suppress(KeyboardInterrupt):
        Watcher(core, server, Path(scratch), say, gm=gm).run(ready)


def _invite_phones(port: int, *, gm: bool) -> None:
    import segno

    from qmr_build.publish.serve.network import addresses

    url, *others = (f"http://{address}:{port}/" for address in addresses())
    click.echo(f"On this network: {url}")
    segno.make(url, micro=False).terminal(compact=True, border=2)
    if others:
        click.echo(f"If that does not open, try {' or '.join(others)}")
    click.echo("Offline use needs HTTPS: publish the site for that.")
    if gm:
        click.echo("Anyone on this network can read the secrets.")
