"""The `bda-tutor` command. Each subcommand's module is imported only when it is called."""

import atexit
import gc
import importlib
import os
import sys
from typing import Any

import click

from bda_tutor.errors import CrosscheckError, InputError, suggest

COMMANDS = {
    "list": "List the problems in the bank.",
    "kinds": "Describe the kinds of problem.",
    "init": "Start a working folder with an exam, a roster and problems to edit.",
    "solve": "Print worked solutions.",
    "check": "Check answers, with hints.",
    "audit": "Find false equalities in a document.",
    "errata": "Print the corrections to the course notes.",
    "exam": "Build an exam: papers, solutions, key and answer sheet.",
    "grade": "Mark a sheet of answers.",
    "verify": "Prove a bank sound.",
    "serve": "Run the practice site.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            raise click.UsageError(f"There is no command '{cmd_name}'. {suggest(cmd_name, COMMANDS)}", ctx)
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}_command").command
        command.short_help = COMMANDS[cmd_name]
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError, EOFError):
            raise
        except (InputError, CrosscheckError) as error:
            click.echo(f"Error: {error}", err=True)
            ctx.exit(2 if isinstance(error, InputError) else 1)
        except Exception as error:
            if os.environ.get("BDA_TUTOR_DEBUG"):
                raise
            click.echo(
                f"Error: bda-tutor failed on this input ({error!r:.300}). BDA_TUTOR_DEBUG=1 shows where.", err=True
            )
            ctx.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="bda-tutor")
def main() -> None:
    """Exact worked solutions, answer checking and exams for a course on data analysis and probability."""
    # Our matrices are tiny, and starting a pool of threads for them takes longer than solving.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # SymPy and a long table are millions of small live objects, which the default would scan again and again, and
    # once more at exit.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")
