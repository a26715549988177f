import gc
import logging
import signal
from pathlib import Path

import click

from bda_tutor.cli import options
from bda_tutor.errors import InputError


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 opens the site to the network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True, help="0 takes any free one.")
@click.option("--prefix", default="", metavar="/PATH", help="The path that a reverse proxy serves the site under.")
@options.bank_option(envvar=None)  # a bank kept for exams must not be published by a variable left set
@options.templates_option
@options.lang_option()
def command(host: str, port: int, prefix: str, bank: tuple[Path, ...], templates: Path | None, lang: str) -> None:
    """Run the practice site. Your own problems are published only if --bank names them here."""
    from waitress.server import create_server

    from bda_tutor.web.app import MAX_REQUEST, create_app
    from bda_tutor.web.workers import Workers

    gc.set_threshold(20_000)  # a command may put collecting off, but a server runs for months
    workers = Workers()
    app = create_app(bank, templates, lang, workers)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        # A body somewhat over our limit still gets our own page; a far larger one is not even read.
        server = create_server(
            app,
            host=host,
            port=port,
            url_prefix=prefix,
            threads=16,
            max_request_body_size=10 * MAX_REQUEST,
            max_request_header_size=65536,
            connection_limit=400,
        )
    except (OSError, ValueError) as error:
        raise InputError(f"cannot listen on {host}:{port} ({error})", "Choose another --port or --host.") from None
    click.echo(f"Serving http://{host}:{getattr(server, 'effective_port', port)}{prefix}/ (Ctrl+C stops it)", err=True)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the workers are stopped too
    try:
        server.run()
    finally:
        workers.close()
