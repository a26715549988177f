"""A table of objects with a target and features: what the data of every model have in common."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Annotated

from bda_tutor.errors import InputError
from bda_tutor.files.table import Table
from bda_tutor.kinds.common.columns import chosen_columns


@dataclass(frozen=True)
class Observed:
    table: Annotated[Table, "a row for each object"]
    target: Annotated[str, "the column to predict"]
    features: Annotated[list[str], "the columns to predict it from; all the others by default"] = field(
        default_factory=list
    )

    @cached_property
    def target_name(self) -> str:
        return self.table.name(self.target, "target")

    @cached_property
    def names(self) -> list[str]:
        """The features, as the table spells them."""
        names = chosen_columns(self.table, self.features, self.target_name, "features")
        if not names:
            raise InputError("there are no features", "Add a column for each feature.", field=("table",))
        return names

    @cached_property
    def labels(self) -> list[str]:
        """The target read as classes."""
        return self.table.labels(self.target_name)

    def limit_features(self, most: int) -> None:
        if len(self.names) > most:
            raise InputError(f"there are {len(self.names)} features", f"Give 1 to {most}.", field=("table",))
