"""A model as one SELECT.

Each result is a subquery of its own, since SQL has no other way to keep every column of a table
that it does not know while leaving out the values in between.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from ..core.errors import FlowError
from ..core.fields import Field, Part, Prediction, Storage
from ..core.text import quoted, tr
from ..render.terminal import harmless
from .scores import Leaf
from .sql_terms import REAL, RECORD, SqlTerms, identifier
from .terms import (
    Case,
    Column,
    Named,
    Score,
    Term,
    Variable,
    chosen,
    definitions_for,
    variables_in,
)

DEFAULT_TABLE = "data"

_TYPES = {Storage.INTEGER: "BIGINT", Storage.REAL: REAL}
#: PostgreSQL allows 1,664 columns, and SQLite 2,000.
_MOST_COLUMNS = 1600
_VALUES_AT_ONCE = 600
#: PostgreSQL cuts a name at 63 bytes.
_HINT_LETTERS = 12


def sql_of(
    results: Sequence[Field],
    leaves: Sequence[Leaf],
    score: Score | None,
    table: str,
    remarks: Sequence[str],
) -> str:
    """A record that ends in one of the `leaves` takes its result, and any other its `score`."""
    columns, classes = [f"  {RECORD}.*"], results[0].values
    for field in results:
        assert field.prediction is not None
        facts, ways = field.prediction, list[Term]()
        if leaves:
            ways.append(Case([(test, _result(own, facts, classes)) for test, own in leaves]))
        if score:
            ways.append(_result(score, facts, classes))
        value = ", ".join(map(_subquery, ways))
        value = f"COALESCE({value})" if len(ways) > 1 else value
        kind = _TYPES.get(field.storage, "VARCHAR")
        columns.append(f"  CAST({value} AS {kind}) AS {identifier(field.name)}")
    source = ".".join(map(identifier, table.split(".")))
    about = [*remarks, tr("It scores each row of the table {table}.", table=source)]
    about.append(tr("On PostgreSQL, run SET jit = off first: compiling it can take minutes."))
    lines = [f"-- {harmless(line)}" for line in about]
    return "\n".join([*lines, "SELECT", ",\n".join(columns), f"FROM {source} AS {RECORD}\n"])


def _result(score: Score, facts: Prediction, classes: Sequence[str]) -> Term:
    """A class is its label, whatever its storage."""
    if facts.part is Part.VALUE:
        return chosen(classes, score.predicted) if classes else score.predicted
    if facts.part is Part.CONFIDENCE:
        return score.confidence
    return score.probabilities[classes.index(facts.category)] if facts.category in classes else 0.0


def _subquery(result: Term) -> str:
    """Named values are the columns of a chain of one-row steps.

    LIMIT keeps a database from merging the steps, which would copy each value into all its uses.
    """
    definitions = definitions_for(result)
    _refuse_namesakes([own.value.name for own in definitions if isinstance(own.value, Column)])
    names = {own: _name(own, number) for number, own in enumerate(definitions, 1)}
    terms, made_in = SqlTerms(names.__getitem__), _steps_of(definitions)
    count = max(made_in.values(), default=0)
    last_use = dict.fromkeys(variables_in(result), count + 1)
    making: dict[int, list[Named]] = defaultdict(list)
    for own, mentioned in definitions.items():
        making[made_in[own]].append(own)
        last_use |= {other: max(last_use.get(other, 0), made_in[own]) for other in mentioned}
    steps, held = list[str](), list[Named]()
    for step in range(1, count + 1):
        held = [own for own in held if last_use[own] > step]
        columns = [", ".join(names[own] for own in held)] if held else []
        for own in making[step]:
            value = terms.term(own.value)
            columns.append(
                f"{value if own.is_text else f'CAST({value} AS {REAL})'} AS {names[own]}"
            )
        held += making[step]
        if len(held) > _MOST_COLUMNS:
            raise FlowError(
                tr("The model has too many fields or classes for the columns that SQL allows."),
                tr("Export it as PMML, or extract a scoring stream."),
            )
        body, before = ",\n      ".join(columns), f" FROM step{step - 1}" * (step > 1)
        steps.append(f"step{step} AS (SELECT\n      {body}{before} LIMIT 1)")
    if not steps:
        return terms.term(result)
    chain = ",\n    ".join(steps)
    return f"(\n    WITH {chain}\n    SELECT {terms.term(result)} FROM step{count} LIMIT 1\n  )"


def _steps_of(definitions: Mapping[Named, Sequence[Variable]]) -> dict[Named, int]:
    """As early as it can be, but a large model is worked through a part at a time."""
    steps: dict[Named, int] = {}
    earliest = last = 1
    for count, (own, mentioned) in enumerate(definitions.items(), 1):
        after = (steps[other] + 1 for other in mentioned if isinstance(other, Named))
        steps[own] = max([earliest, *after])
        last = max(last, steps[own])
        earliest = earliest if count % _VALUES_AT_ONCE else last
    return steps


def _name(value: Named, number: int) -> str:
    """No keyword ends in a number, and the number tells apart names that differ only in case."""
    stem = re.sub(r"\W+", "_", value.hint)[:_HINT_LETTERS]
    return f"{stem}_{number}" if stem.isascii() and stem[:1].isalpha() else f'"{stem}_{number}"'


def _refuse_namesakes(names: Sequence[str]) -> None:
    spellings: dict[bytes, set[str]] = defaultdict(set)
    for name in names:
        spellings[name.encode().lower()].add(name)  # SQLite ignores the case of ASCII alone.
    for alike in spellings.values():
        if len(alike) > 1:
            raise FlowError(
                tr("SQL may not tell the fields {names} apart.", names=quoted(sorted(alike))),
                tr("Rename one in the data, or export the model as PMML."),
            )
