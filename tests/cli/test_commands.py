import os
import subprocess
import sys
from pathlib import Path

import pytest

from bda_tutor.cli import COMMANDS


def shell(command, **environment):
    command = command.replace("bda-tutor", f'"{sys.executable}" -m bda_tutor')
    return subprocess.run(command, shell=True, capture_output=True, env=os.environ | environment)


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(run, name):
    assert "--lang" in run(name, "--help").stdout


def test_list_and_kinds(run):
    assert {"id": "roc-seven-objects", "kind": "roc", "title": "ROC curve of seven objects"} in run(
        "list", "--kind", "roc", "--json", "--lang", "en"
    ).objects
    assert len(run("kinds").stdout.splitlines()) == 22
    assert "`threshold`" in run("kinds", "roc").stdout


def test_solve_as_json(run):
    (solution,) = run("solve", "roc-seven-objects", "--format", "json").objects
    assert solution["answers"]["auc"] == {"exact": "19/24", "value": 19 / 24, "crosscheck": pytest.approx(19 / 24)}
    assert solution["data"]["threshold"] == "0.25"


def test_the_task_alone_has_no_key(run):
    assert "frac{19}" not in run("solve", "roc-seven-objects", "--task-only").stdout


def test_own_data_with_no_problem_file(run):
    Path("t.csv").write_text("p;y\n0,9;b\n0,4;a\n0,6;a\n0,5;b\n")
    own = ["--kind", "roc", "--table", "t.csv", "--set", "score=p", "--set", "label=y", "--set", "positive=b"]
    assert (
        run("solve", *own, "--set", "threshold=0,55", "--ask", "tp", "--format", "json").objects[0]["answers"]["tp"][
            "exact"
        ]
        == "1"
    )
    assert run("check", *own, "auc=3/4", "--json").objects[0]["verdict"] == "correct"
    doors = "doors=[{time: 3, exit: true}, {time: 1,5}]"
    assert run("check", "--kind", "trap", "--set", doors, "mean=4,5", "--json").objects[0]["verdict"] == "correct"


def test_check_sets_its_exit_status(run):
    assert run("check", "--expect", "-1/2", "--json", "--", "-0,5").objects == [
        {"name": "answer", "verdict": "correct", "read_as": "-0{,}5", "message": "Верно."}
    ]
    assert "Correction to the notes" in run("check", "density-laplace", "mean=0.632", "--lang", "en", status=1).stdout
    assert "Did you mean 'auc'" in run("check", "roc-seven-objects", "auk=1", status=2).stderr


def test_hints_give_the_idea_before_the_numbers(run):
    talk = run("check", "roc-seven-objects", "--lang", "en", input="?\n3/4\n?\n0.79\n0.58\n17/24\n").stdout
    places = [talk.index(text) for text in ("Sort the objects", "given no area", "steps up", "Correct.")]
    assert places == sorted(places)
    assert "19/24" not in talk
    run("check", "roc-seven-objects", input="0.79\n", status=1)


def test_audit(run):
    assert "-:2:7: false: “2 * 3” comes to 6" in run("audit", "-", "--lang", "en", input="\n2 * 3 = 5", status=1).stdout
    Path("a.md").write_text("$(a+b)^2 = a^2+b^2$")
    assert run("audit", "a.md", "--json").objects[0]["links"][0]["status"] == "doubtful"
    run("audit", "a.md", "--strict", status=1)


def test_verify_reads_an_authors_statement_back(run):
    Path("bank").mkdir()
    Path("bank/p.yaml").write_text(
        "kind: formula\nstatement: 'Since $2 + 2 = 5$'\ndata: {steps: [{name: y, formula: 2}]}"
    )
    assert "2 + 2 = 5 is false" in run("verify", "p", "--bank", "bank", status=1).stdout
    assert "faults: 0" in run("verify", "rk1", "rk2", "--variants", 4).stdout


@pytest.mark.parametrize(
    ("args", "message"),
    [(["solv"], "Did you mean 'solve'"), (["solve", "roc-seven"], "Did you mean 'roc-seven-objects'"),
     (["solve", "none.yaml"], "none.yaml: cannot read the file"),
     (["solve", "--all", "-o", "a.doc"], "names no format")],
)  # fmt: skip
def test_mistyped_commands(run, args, message):
    assert message in run(*args, status=2).stderr


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")
def test_output_survives_a_narrow_encoding_and_a_closed_pipe():
    piped = shell("bda-tutor solve --all | head -1", PYTHONIOENCODING="ascii", LC_ALL="C")
    assert (piped.stdout[:2], piped.stderr) == (b"# ", b"")
    assert "Верно" in shell("bda-tutor check --expect 1 -- 1", PYTHONIOENCODING="cp1252").stdout.decode()


def test_shell_completion_knows_commands_and_problems():
    def completed(words):
        environment = {"_BDA_TUTOR_COMPLETE": "bash_complete", "COMP_WORDS": words, "COMP_CWORD": str(words.count(" "))}
        return shell("bda-tutor", **environment).stdout.decode().split()

    assert completed("bda-tutor so") == ["plain,solve"]
    assert completed("bda-tutor solve roc-se") == ["plain,roc-seven-objects"]
