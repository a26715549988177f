"""What one running site holds: its published problems, its words and its workers."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from bda_tutor.bank.catalog import Bank
from bda_tutor.bank.problem import Problem
from bda_tutor.bank.variants import has_variants, practice
from bda_tutor.kinds import TOPICS
from bda_tutor.render.wording import Wording
from bda_tutor.web.views import Lesson
from bda_tutor.web.workers import Workers


class Listed(NamedTuple):
    id: str
    title: str
    kind: str
    topic: str
    words: str  # that a search looks in


class Site:
    """Problems are read once, at the start; a request can only pick among them by id."""

    def __init__(self, folders: Iterable[Path], templates: Path | None, lang: str, workers: Workers) -> None:
        problems = map(Problem.read, Bank(folders).paths.values())
        self.problems = {problem.id: problem for problem in problems if not problem.file.private}
        self.templates, self.lang, self.workers = templates, lang, workers
        self.lesson: Callable[[str, int | None, str], Lesson] = lru_cache(maxsize=256)(self._lesson)
        self.word: Callable[..., str] = lru_cache(maxsize=4096)(self._word)
        self.catalog: Callable[[str], list[Listed]] = cache(self._catalog)
        self.has_variants: Callable[[str], bool] = cache(lambda id: has_variants(self.problems[id]))

    def wording(self, lang: str) -> Wording:
        # Phones are narrow, so chains are broken sooner than on paper, and no data hide beyond the screen's edge.
        return Wording(lang, self.templates, "site", room=30, table_room=18.5)

    def _lesson(self, id: str, variant: int | None, lang: str) -> Lesson:
        return Lesson(practice(self.problems[id], variant), self.wording(lang))

    def _word(self, lang: str, *codes: str) -> str:
        """The first of these blocks that there is."""
        wording = self.wording(lang)
        return wording.text(next((code for code in codes if wording.has(code)), codes[-1]))

    def kind_title(self, kind: str, lang: str) -> str:
        return self.wording(lang).about(kind).text("title")

    def _catalog(self, lang: str) -> list[Listed]:
        listed = []
        for id, problem in self.problems.items():
            kind, title = self.kind_title(problem.kind_name, lang), problem.file.title
            words = [id, kind, self.word(lang, f"topic_{problem.topic}"), *((title.ru, title.en) if title else ())]
            listed.append(Listed(id, title(lang) if title else id, kind, problem.topic, folded(" ".join(words))))
        return sorted(listed, key=lambda item: (TOPICS.index(item.topic), item.kind))

    def example(self, kind: str) -> Problem:
        """The kind's problem with the least data, which fills its form."""
        own = (problem for problem in self.problems.values() if problem.kind_name == kind)
        return min(own, key=lambda problem: len(str(problem.file.data)))


def folded(text: str) -> str:
    return text.casefold().replace("ё", "е")
