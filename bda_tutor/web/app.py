"""The site's pages. Every form works with scripts off, and all that a page shows is in its link."""

import re
import secrets
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from flask import Flask, Response, abort, current_app, redirect, render_template, request, send_from_directory, url_for
from flask.blueprints import Blueprint
from jinja2 import FileSystemLoader
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import HTTPException

from bda_tutor import kinds
from bda_tutor.bank.solution import document
from bda_tutor.errors import CrosscheckError, InputError
from bda_tutor.files.fields import dump
from bda_tutor.render.templates import BUNDLED
from bda_tutor.render.wording import LANGUAGES, Wording
from bda_tutor.web import forms, refusals, views
from bda_tutor.web.site import Site, folded
from bda_tutor.web.workers import Busy, TooCostly, Workers

MAX_REQUEST = 300_000  # bytes
MAX_LINK = 6000  # characters; proxies refuse about 8,000
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}
ASSETS = {"textbook.css": "page", "site.css": "site", "site.js": "site", "icon.svg": "site"}

pages = Blueprint("pages", __name__)


def create_app(
    bank: Iterable[Path] = (), templates: Path | None = None, lang: str = "ru", workers: Workers | None = None
) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST, MAX_FORM_MEMORY_SIZE=MAX_REQUEST)
    app.jinja_options = {"autoescape": True, "trim_blocks": True, "lstrip_blocks": True}
    app.jinja_env.loader = FileSystemLoader(BUNDLED / "site")
    app.extensions["site"] = Site(bank, templates, lang, workers or Workers())
    app.register_blueprint(pages)
    return app


def site() -> Site:
    found: Site = current_app.extensions["site"]
    return found


def language() -> str:
    asked = request.args.get("lang", "")
    return asked if asked in LANGUAGES else site().lang


def wording() -> Wording:
    return site().wording(language())


def _pairs(values: MultiDict[str, str]) -> list[tuple[str, str]]:
    return [(name, text) for name, texts in values.lists() for text in texts]


def page(template: str, **values: Any) -> str:
    held, lang, root = site(), language(), request.script_root
    kept = {} if lang == held.lang else {"lang": lang}
    other = "en" if lang == "ru" else "ru"

    def link(path: str, query: Iterable[tuple[str, str]] = ()) -> str:
        return f"{root}{path}?{urlencode([*query, *kept.items()])}".rstrip("?")

    switch = f"{root}{request.path}?" + urlencode(
        [*(pair for pair in _pairs(request.args) if pair[0] != "lang"), ("lang", other)]
    )
    switch = switch if request.method == "GET" else ""  # a link would lose what was posted
    words = {"t": lambda *codes: held.word(lang, *codes), "link": link, "root": root, "kept": kept}
    return render_template(f"{template}.html.j2", lang=lang, other=other, switch=switch, **words, **values)


def attempt() -> views.Attempt:
    values = request.values
    answers = {name[2:]: text for name, text in values.items() if name.startswith("a.")}
    hints = max([0, *values.getlist("hints", type=int)])
    return views.Attempt(answers, hints, "solution" in values)


def as_pdf(content: bytes) -> Response:
    return Response(content, mimetype="application/pdf")


@pages.get("/")
def index() -> str:
    query = request.args.get("q", "")[:200]
    found = [item for item in site().catalog(language()) if all(word in item.words for word in folded(query).split())]
    topics = {topic: [item for item in found if item.topic == topic] for topic in kinds.TOPICS}
    return page("index", query=query, topics={topic: items for topic, items in topics.items() if items})


def _lesson(id: str) -> tuple[views.Lesson, int | None]:
    written = request.args.get("variant", "")
    if id not in site().problems:
        abort(404)
    if written and not (written.isascii() and written.isdigit() and len(written) < 10):
        abort(400)
    variant = int(written) if written else None
    return site().lesson(id, variant, language()), variant


@pages.get("/problems/<id>")
def problem(id: str) -> str:
    lesson, variant = _lesson(id)
    carried = [("variant", str(variant))] if variant is not None else []
    following = str(1 + secrets.randbelow(99_999)) if site().has_variants(id) else None
    values = {"carried": carried, "variant": variant, "following": following, "id": id, "kind": lesson.solution.kind}
    return page("problem", exercise=lesson.exercise(attempt()), path=f"/problems/{id}", method="get", **values)


@pages.get("/problems/<id>/pdf")
def problem_pdf(id: str) -> Response:
    paper = Wording(language(), site().templates)
    return as_pdf(site().workers.run(views.pdf, document([_lesson(id)[0].solution], paper), paper))


@pages.get("/own")
def own_kinds() -> str:
    listed = [(kinds.kind(name).TOPIC, name, site().kind_title(name, language())) for name in kinds.kind_names()]
    return page(
        "kinds", topics={t: [(name, title) for topic, name, title in listed if topic == t] for t in kinds.TOPICS}
    )


def _carried(kind: str) -> list[tuple[str, str]]:
    """The parameters that hold a student's own problem."""
    if kind not in kinds.kind_names():
        abort(404)
    pairs = _pairs(request.values)
    return [(name, text) for name, text in pairs if text.strip() and name.startswith((forms.PREFIX, "ask"))]


def _own_fields(kind: str) -> dict[str, Any]:
    values = dict(_carried(kind))
    return {"kind": kind, "data": forms.read_form(kinds.kind(kind).Data, values), "ask": request.values.getlist("ask")}


@pages.route("/own/<kind>", methods=["GET", "POST"])
def own(kind: str) -> Any:
    carried = _carried(kind)
    record, fits = kinds.kind(kind).Data, len(urlencode(carried)) < MAX_LINK
    if request.method == "POST" and fits and carried:
        query = urlencode([*carried, *request.args.items()])
        return redirect(f"{url_for('.own', kind=kind)}?{query}", 303)
    error = None
    if carried and "edit" not in request.values:
        try:
            exercise = site().workers.run(views.own_exercise, _own_fields(kind), attempt(), wording())
            values = {"carried": carried, "method": "get" if fits else "post", "kind": kind, "own": True}
            return page("problem", exercise=exercise, path=f"/own/{kind}", **values)
        except (InputError, CrosscheckError) as failure:
            error = _told(failure)
    filled = dict(carried) or forms.form_values(record, dump(site().example(kind).data))
    shown = {"controls": forms.controls(record, filled), "kind": kind, "title": site().kind_title(kind, language())}
    return page("own", error=error, example=not carried, **shown), 422 if error else 200


@pages.route("/own/<kind>/pdf", methods=["GET", "POST"])
def own_pdf(kind: str) -> Response:
    return as_pdf(site().workers.run(views.own_pdf, _own_fields(kind), Wording(language(), site().templates)))


@pages.route("/working", methods=["GET", "POST"])
def working() -> str:
    text = request.values.get("text", "").replace("\r\n", "\n")
    lines, counts = site().workers.run(views.audited, text, wording()) if text.strip() else ([], "")
    return page("working", text=text, lines=lines, counts=counts)


@cache
def _errata(held: Site, lang: str, printed: bool) -> Any:
    return held.workers.run(views.errata_pdf if printed else views.errata_page, Wording(lang, held.templates))


@pages.get("/errata")
def errata() -> str:
    return page("errata", booklet=_errata(site(), language(), False))


@pages.get("/errata/pdf")
def errata_pdf() -> Response:
    return as_pdf(_errata(site(), language(), True))


@pages.get("/reading")
def reading() -> str:
    return views.reading(request.args.get("text", ""), wording())


@pages.get("/static/<name>")
def asset(name: str) -> Response:
    return send_from_directory(BUNDLED / ASSETS.get(name, "site"), name if name in ASSETS else abort(404), max_age=3600)


@pages.after_app_request
def secured(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response


def _told(error: Exception) -> str:
    words, kind = wording(), (request.view_args or {}).get("kind", "").replace("-", "_")

    def label(name: str) -> str | None:
        code = next(filter(words.has, (f"field_{kind}_{name}", f"field_{name}")), None)
        return code and re.split("[,;]", words.text(code))[0]  # what follows is advice on filling it in

    return refusals.told(error, words.lang, label) if isinstance(error, InputError) else words.text("error_crosscheck")


@pages.app_errorhandler(Exception)
def failed(error: Exception) -> tuple[str, int]:
    if isinstance(error, InputError | CrosscheckError):
        return page("error", code="error_data", detail=_told(error)), 422
    status = 503 if isinstance(error, Busy) else 422 if isinstance(error, TooCostly) else 500
    status = (error.code or 500) if isinstance(error, HTTPException) else status
    if status == 500:
        current_app.logger.error("%s failed: %r", request.path, error)
    return page("error", code=f"error_{status if status in (404, 413, 422, 500, 503) else 400}", detail=""), status
