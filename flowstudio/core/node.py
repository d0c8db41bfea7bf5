"""The node protocol, and the bases that authors extend."""

import inspect
import typing
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Generator, Mapping, Sequence
from contextlib import AbstractContextManager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from .context import Context, Scope
from .fields import Field
from .figures import CrossValidation
from .folds import ValidationSettings, in_folds, judge
from .model import Migration, Model, ModelField, Predictor, Signature
from .report import Report
from .schema import Schema
from .settings import Settings
from .table import Table

if TYPE_CHECKING:
    from ..formats.parts import Piece

NodeSettings = TypeVar("NodeSettings", bound=Settings)

Description = Schema | Signature | None
Result = Table | Model | Report
Writer = AbstractContextManager[Callable[[Table], None]]

#: The type of the node that holds a builder's model.
NUGGET = "model.nugget"


class Palette(StrEnum):
    SOURCES = "sources"
    RECORD_OPS = "record_ops"
    FIELD_OPS = "field_ops"
    GRAPHS = "graphs"
    MODELING = "modeling"
    OUTPUT = "output"
    EXPORT = "export"


class Inputs(NamedTuple):
    least: int
    most: int | None


class Node(ABC, Generic[NodeSettings]):
    """A type of node. It has no state, and its docstring is its help."""

    id: ClassVar[str]
    """Permanent: stream files hold it."""
    version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Migration]] = {}
    """Of its settings, by the version that each starts from."""
    title: ClassVar[str]
    palette: ClassVar[Palette]
    icon: ClassVar[str] = "mdi6.cog-outline"
    """A qtawesome name."""
    page: ClassVar[str | None] = None
    """A custom dialog page, as `module:Class`. A leading dot starts from the node's package."""
    inputs: ClassVar[Inputs] = Inputs(1, 1)
    has_output: ClassVar[bool] = True
    holds_model: ClassVar[bool] = False
    keeps_rows: ClassVar[bool] = False
    """Its output has the rows of its input, all of them and in their order."""
    divides_rows: ClassVar[bool] = False
    """It makes a partition field."""
    model_types: ClassVar[tuple[type[Model], ...]] = ()
    """The kinds of model that it trains."""
    settings_type: ClassVar[type[Settings]] = Settings
    """Taken from the base's parameter, as in `TableNode[SortSettings]`."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in cls.__dict__.get("__orig_bases__", ()):
            for parameter in typing.get_args(base):
                if isinstance(parameter, type) and issubclass(parameter, Settings):
                    cls.settings_type = parameter

    @property
    def help(self) -> str:
        paragraphs = inspect.cleandoc(type(self).__doc__ or "").split("\n\n")
        return "\n\n".join(" ".join(paragraph.split()) for paragraph in paragraphs)

    def also_reads(self, settings: NodeSettings) -> Sequence[Path]:
        """Files that it reads, beside those that its settings name."""
        return ()

    def tables_used(self, settings: NodeSettings) -> Collection[str]:
        """The database tables that it may read, or that an export writes."""
        return ()

    def varies_with(self, settings: NodeSettings) -> str:
        """Anything else that its result depends on, such as today's date."""
        return ""

    def takes_chunks(self, settings: NodeSettings) -> bool:
        """Whether it can stand in a chain that a large source's rows go through in chunks."""
        return False

    @abstractmethod
    def describe(
        self, settings: NodeSettings, inputs: Sequence[Schema], scope: Scope
    ) -> Description:
        """Promise the result without touching rows, or raise `FlowError`."""

    @abstractmethod
    def run(self, settings: NodeSettings, inputs: Sequence[Table], context: Context) -> Result:
        """Do the work, leaving the inputs as they are. `describe` has accepted their schemas."""


AnyNode = Node[Any]


class SourceNode(Node[NodeSettings]):
    """Brings records into a stream."""

    palette = Palette.SOURCES
    inputs = Inputs(0, 0)
    is_remote: ClassVar[bool] = False
    """It is looked at only when the stream is run or checked, and then always afresh."""

    @abstractmethod
    def peek(self, settings: NodeSettings) -> Schema:
        """The fields, from a quick look."""

    @abstractmethod
    def read(self, settings: NodeSettings, context: Context) -> Table: ...

    def is_large(self, settings: NodeSettings) -> bool:
        """Whether it is better read in `pieces`."""
        return False

    def pieces(self, settings: NodeSettings, size: int) -> Generator["Piece", None, None]:
        """If it `takes_chunks`: its rows in one piece or more, of about `size` bytes each."""
        raise NotImplementedError

    def detected(self, settings: NodeSettings) -> str:
        """What it makes of the settings that are left to it, as a sentence."""
        return ""

    def as_known(self, settings: NodeSettings, known: Sequence[ModelField]) -> NodeSettings:
        """Settings that read these fields with the storage that a stored model knew them by."""
        return settings

    def describe(self, settings: NodeSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        return self.peek(settings)

    def run(self, settings: NodeSettings, inputs: Sequence[Table], context: Context) -> Table:
        return self.read(settings, context)


class TableNode(Node[NodeSettings]):
    """Makes a table from the whole of another."""

    palette = Palette.RECORD_OPS

    def output_schema(self, settings: NodeSettings, schema: Schema) -> Schema:
        return schema

    @abstractmethod
    def transform(self, settings: NodeSettings, table: Table, context: Context) -> Table: ...

    def describe(self, settings: NodeSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        return self.output_schema(settings, inputs[0])

    def run(self, settings: NodeSettings, inputs: Sequence[Table], context: Context) -> Table:
        return self.transform(settings, inputs[0], context)


class RowNode(TableNode[NodeSettings]):
    """Gives the same output however its input is cut into chunks."""

    palette = Palette.FIELD_OPS

    def takes_chunks(self, settings: NodeSettings) -> bool:
        return True


class LearnerNode(Node[NodeSettings]):
    """A row-wise node that holds a model of its own, as Binning does.

    The engine has it learn when it has no model, and whenever a builder below it trains. `describe`
    and `run` then find the model in their scope; before that, `describe` finds None.
    """

    palette = Palette.FIELD_OPS
    holds_model = True
    keeps_rows = True

    @abstractmethod
    def learn(self, settings: NodeSettings, table: Table, context: Context) -> Model:
        """Learn from `context.training_rows(table)` alone."""

    def takes_chunks(self, settings: NodeSettings) -> bool:
        return True

    def has_model(self, settings: NodeSettings) -> bool:
        """False if, so set, it needs none."""
        return True

    def learns(self, settings: NodeSettings) -> bool:
        """False if its model could not give away a testing row. It may then stand anywhere."""
        return self.has_model(settings)

    def may_add(self, settings: NodeSettings, schema: Schema, name: str) -> Field | None:
        """The field of that name, if the data may bring one that `describe` cannot promise."""
        return None

    def sparing(self, settings: NodeSettings, names: Collection[str]) -> NodeSettings:
        """Settings that by default leave these fields as they are: a partition depends on them."""
        return settings


class BuilderNode(Node[NodeSettings]):
    """Learns a model, which a nugget then holds."""

    palette = Palette.MODELING
    has_output = False

    @abstractmethod
    def signature(self, settings: NodeSettings, schema: Schema) -> Signature: ...

    @abstractmethod
    def train(self, settings: NodeSettings, table: Table, context: Context) -> Predictor:
        """Learn from `context.training_rows(table)` alone."""

    def describe(self, settings: NodeSettings, inputs: Sequence[Schema], scope: Scope) -> Signature:
        return self.signature(settings, inputs[0])

    def uses_folds(self, settings: NodeSettings) -> bool:
        """Whether it needs `context.refit`."""
        return isinstance(settings, ValidationSettings) and settings.cross_validate

    def run(self, settings: NodeSettings, inputs: Sequence[Table], context: Context) -> Model:
        if not (isinstance(settings, ValidationSettings) and settings.cross_validate):
            return self.train(settings, inputs[0], context)
        share = 1 / settings.folds
        model = self.train(settings, inputs[0], context.within(0, share))
        (folds,) = in_folds(
            [lambda fold: judge(self.train(settings, fold.table, fold.context), fold)],
            inputs[0],
            context.within(share, 1),
            target=model.signature.target.name,
            count=settings.folds,
            seed=settings.fold_seed,
        )
        return model.model_copy(update={"validation": CrossValidation.of(folds)})


class OutputNode(Node[NodeSettings]):
    """Ends a branch with a report. One in the Export palette is never served from a cache."""

    palette = Palette.OUTPUT
    has_output = False

    def check(self, settings: NodeSettings, schema: Schema, scope: Scope) -> None:
        """Raise `FlowError` if it cannot report on such a table."""

    def fields_read(self, settings: NodeSettings, schema: Schema) -> Collection[str]:
        """If it `takes_chunks`, only these are gathered for it. With none, it gets no rows."""
        return schema.names

    @abstractmethod
    def report(self, settings: NodeSettings, table: Table, context: Context) -> Report: ...

    def describe(self, settings: NodeSettings, inputs: Sequence[Schema], scope: Scope) -> None:
        self.check(settings, inputs[0], scope)

    def run(self, settings: NodeSettings, inputs: Sequence[Table], context: Context) -> Report:
        return self.report(settings, inputs[0], context)


class ExportNode(OutputNode[NodeSettings]):
    """Writes records out, all of them or none."""

    palette = Palette.EXPORT

    def takes_chunks(self, settings: NodeSettings) -> bool:
        return True

    @abstractmethod
    def writer(self, settings: NodeSettings, context: Context) -> Writer:
        """It takes one table or more, of the same fields, and keeps them if its block ends well."""

    @abstractmethod
    def written(self, settings: NodeSettings, rows: int) -> Report: ...

    def report(self, settings: NodeSettings, table: Table, context: Context) -> Report:
        with self.writer(settings, context) as write:
            write(table)
        return self.written(settings, len(table))
