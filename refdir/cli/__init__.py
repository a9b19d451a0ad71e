"""The command line. Commands import torch only once their arguments and files are found sound."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from refdir.cli import audit, extract, patch, score, stability, steer
from refdir.cli.terminal import printable
from refdir.errors import RefdirError
from refdir.version import __version__

app = typer.Typer(
    add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
)
for command in (audit.audit, extract.extract, patch.patch, score.score, stability.stability, steer.steer):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"refdir {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Find a chat model's refusal direction, and measure whether its refusals survive tools."""


def main(arguments: Sequence[str] | None = None) -> None:
    try:
        app(arguments, prog_name="refdir")
    except (RefdirError, OSError) as error:
        print(f"Error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
    except SystemExit as stop:
        if stop.code == 130:
            print("Interrupted. Run the same command again to resume from the cache.", file=sys.stderr)
        raise
