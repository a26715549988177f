"""An exam's documents in each format, composed variant by variant.

Typst holds a whole document in memory, but not the interpreter. So PDFs are set a few variants at a time in other
threads, while later variants are still being drawn, and the parts are then joined.
"""

from collections.abc import Collection
from concurrent.futures import Future, ThreadPoolExecutor
from io import BytesIO
from pathlib import Path

from bda_tutor.exam import papers
from bda_tutor.exam.drawing import Track, untracked
from bda_tutor.exam.plan import Cover
from bda_tutor.exam.record import Record, Variant
from bda_tutor.render import formats
from bda_tutor.render.document import Block, Document
from bda_tutor.render.wording import Wording

PART = 5  # variants
COMPOSERS = {"solutions": papers.solutions, "handout/papers": papers.paper}


class Press(ThreadPoolExecutor):
    def __init__(self, heading: Cover, wanted: Collection[str], wording: Wording) -> None:
        super().__init__(2)
        self.heading, self.wanted, self.wording = heading, wanted, wording
        self.composed: dict[str, list[list[Block]]] = {name: [] for name in COMPOSERS}
        self.parts: list[tuple[str, Future[bytes]]] = []
        self.taken = self.sent = 0

    def take(self, variant: Variant) -> None:
        for name, compose in COMPOSERS.items() if self.wanted else ():
            self.composed[name].append(compose(self.heading, variant, self.wording))
        self.taken += 1
        if self.taken % PART == 0:
            self._send()

    def _document(self, name: str, first: int = 0) -> Document:
        title = self.heading.title(self.wording.lang)
        title = self.wording.text("solutions_of", title=title) if name == "solutions" else title
        return Document(title, self.wording.lang, [block for part in self.composed[name][first:] for block in part])

    def _send(self) -> None:
        for name in COMPOSERS if "pdf" in self.wanted and self.sent < self.taken else ():
            document = self._document(name, self.sent)
            self.parts.append((name, self.submit(formats.render, document, "pdf", self.wording.override)))
        self.sent = self.taken

    def files(self, folder: Path, record: Record, track: Track = untracked) -> dict[Path, bytes]:
        """Takes those of the record's variants that it has not had yet."""
        for variant in track(record.variants[self.taken :], "Composing"):
            self.take(variant)
        self._send()
        files: dict[Path, bytes] = {}
        for format in self.wanted:
            whole = {name: self._document(name) for name in COMPOSERS if format != "pdf"}
            for name, document in (whole | {"key": papers.key(record, self.wording)}).items():
                files |= formats.files(document, format, folder / f"{name}.{format}", self.wording.override)
        return files | {folder / f"{name}.pdf": content for name, content in self._joined(track).items()}

    def _joined(self, track: Track) -> dict[str, bytes]:
        if not self.parts:
            return {}
        from pypdf import PdfWriter

        writers, joined = {name: PdfWriter() for name in COMPOSERS}, {}
        for name, part in track(self.parts, "Setting pages"):
            writers[name].append(BytesIO(part.result()))
        for name, writer in writers.items():
            writer.add_metadata({"/Title": self._document(name, self.taken).title})
            writer.write(content := BytesIO())
            joined[name] = content.getvalue()
        return joined
