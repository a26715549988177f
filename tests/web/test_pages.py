import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bda_tutor import kinds
from bda_tutor.files.fields import dump, load
from bda_tutor.web import forms
from bda_tutor.web.app import create_app
from bda_tutor.web.workers import TooCostly, Workers

ROC = {
    "d.table.1.name": "score",
    "d.table.1.cells": "0,9 0,4 0,6 0,5",
    "d.table.2.name": "label",
    "d.table.2.cells": "1 0 0 1",
}


def test_every_problem_is_linked_and_opens(client, app):
    index = client.get("/").text
    for id in app.extensions["site"].problems:
        assert f'href="/problems/{id}"' in index
        assert client.get(f"/problems/{id}?variant=1&solution=1&lang=en").status_code == 200


def test_search(client):
    found = client.get("/?q=ЛОВУШКА дверями").text
    assert "trap-three-doors" in found
    assert "roc-seven-objects" not in found


def test_the_key_is_not_in_the_page_until_it_is_asked_for(client):
    for query, shown in (("", False), ("a.auc=0,5", False), ("hints=3", False), ("solution=1", True)):
        assert ("7917" in client.get(f"/problems/roc-seven-objects?{query}").text) == shown


def test_a_link_reproduces_its_variant(client):
    def task(variant, client=client):
        return (
            client.get(f"/problems/trap-three-doors?variant={variant}").text.partition("<form")[0].partition("</p>")[2]
        )

    assert task(5) == task(5, create_app().test_client()) != task(6)


@pytest.mark.parametrize("kind", kinds.kind_names())
def test_each_kind_has_a_form_that_takes_its_problems(client, app, kind):
    site, record = app.extensions["site"], kinds.kind(kind).Data
    for problem in (problem for problem in site.problems.values() if problem.kind_name == kind and kind != "formula"):
        assert load(record, forms.read_form(record, forms.form_values(record, dump(problem.data)))) == problem.data
    assert [client.get(f"/own/{kind}?lang={lang}").status_code for lang in ("ru", "en")] == [200, 200]
    example = forms.form_values(record, dump(site.example(kind).data))
    assert 'id="solution"' in client.get(f"/own/{kind}", query_string={**example, "solution": 1}).text


def test_own_numbers_travel_in_a_link_or_if_long_in_the_form(client):
    link = client.post("/own/roc", data=ROC).location
    assert "question correct" in client.get(f"{link}&a.auc=3/4").text
    assert client.get(link.replace("/own/roc", "/own/roc/pdf")).data.startswith(b"%PDF")
    pasted = "score\tlabel\r\n" + "".join(f"{n},5\t{int(n >= 1000)}\r\n" for n in range(2000))
    assert "question correct" in client.post("/own/roc", data={"d.table": pasted, "a.auc": "1"}).text


def test_bad_numbers_are_kept_in_the_form_with_the_cause(client):
    page = client.get("/own/roc", query_string={**ROC, "d.table.2.cells": "1 0"})
    assert page.status_code == 422
    assert "Таблица › Столбец классов: число значений в столбце «label» — 2" in page.text
    assert 'value="0,9 0,4 0,6 0,5"' in page.text


def test_no_request_names_a_file(client, tmp_path):
    (tmp_path / "t.csv").write_text("score,label\n1,1\n0,0\n")
    assert "это не таблица" in client.get("/own/roc", query_string={"d.table": str(tmp_path / "t.csv")}).text
    paths = (
        "/problems/..%2Fexams%2Frk1",
        "/problems/roc-seven-objects.yaml",
        "/static/base.html.j2",
        "/static/..%2Fru",
        "/own/common",
    )
    assert {client.get(path).status_code for path in paths} == {404}


def test_only_a_named_bank_is_published_and_never_its_private_problems(client, tmp_path, monkeypatch):
    problem = "kind: formula\ndata: {steps: [{name: y, formula: 2}]}\n"
    (tmp_path / "open.yaml").write_text(problem)
    (tmp_path / "secret.yaml").write_text(problem + "private: true\n")
    monkeypatch.setenv("BDA_TUTOR_BANK", str(tmp_path))
    assert create_app().test_client().get("/problems/open").status_code == 404
    named = create_app([tmp_path]).test_client()
    assert [named.get(f"/problems/{path}").status_code for path in ("open", "secret", "secret/pdf")] == [200, 404, 404]
    assert "secret" not in named.get("/").text


def test_users_text_stays_text(client):
    text = '"><script>{{7*7}}<<7*7>>'
    pages = [
        client.get("/", query_string={"q": text}),
        client.get("/problems/roc-seven-objects", query_string={"a.auc": text}),
        client.get(
            "/own/roc", query_string={**ROC, "d.table.2.cells": f"{text} b b {text}", "d.positive": "b", "solution": 1}
        ),
        client.post("/working", data={"text": f"{text} $1 = 2 \\text{{{text}}}$"}),
    ]
    for page in pages:
        assert page.status_code == 200
        assert "<script>" not in page.text
        assert "{{7*7}}" in page.text
        assert "default-src 'none'" in page.headers["Content-Security-Policy"]


def test_a_huge_request_is_refused(client):
    page = client.post("/working?lang=en", data={"text": "1" * 400_000})
    assert (page.status_code, "the limit is 300 kB" in page.text) == (413, True)


def test_a_costly_job_is_cut_off_and_holds_up_no_one():
    workers = Workers(deadline=3)
    try:
        with ThreadPoolExecutor() as pool:
            slow = pool.submit(workers.run, time.sleep, 600)
            assert workers.run(abs, -1) == 1
            assert not slow.done()
            assert isinstance(slow.exception(), TooCostly)
    finally:
        workers.close()
