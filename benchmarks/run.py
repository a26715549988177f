"""Times every command, the API and the site, and prints a Markdown table. It needs Linux."""

import argparse
import statistics
import tempfile
from pathlib import Path

import commands
import library
import load
from measure import unit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="any of: small tables exams audit variants answers site")
    parser.add_argument("--answers", type=Path, help="JSON lines with `expected` and `given`")
    parser.add_argument("--document", type=Path, action="append", default=[], help="a document to audit")
    options = parser.parse_args()
    print(f"U = {statistics.median(unit() for _ in range(7)):.3f} s\n\n| what | measured | target |\n|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        groups = {
            "small": lambda: commands.small(folder),
            "tables": lambda: commands.tables(folder),
            "exams": lambda: commands.exams(folder),
            "audit": lambda: commands.audits(folder, options.document),
            "variants": library.variants,
            "answers": lambda: (library.bad_input(), library.answers(options.answers)),
            "site": load.site,
        }
        for group in options.only or groups:
            groups[group]()


if __name__ == "__main__":
    main()
