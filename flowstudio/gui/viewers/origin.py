"""The node that a report came from, through which a viewer reaches the stream."""

from collections.abc import Sequence
from dataclasses import dataclass

import shiboken6

from ...core.browsing import Generator
from ...core.model import Predictor
from ...core.schema import Schema
from ...stream.graph import feeding
from .. import editing
from ..document import Document


@dataclass(frozen=True)
class Origin:
    document: Document
    node: str

    @property
    def exists(self) -> bool:
        return shiboken6.isValid(self.document) and self.node in self.document.stream.nodes

    def generate(self, generator: Generator, selection: Sequence[int]) -> None:
        """The new node is linked to what this one takes its records from."""
        document, node = self.document, self.node
        added = editing.add_node(
            document,
            generator.node_type,
            document.stream.nodes[node].position or (0, 0),
            after=next(iter(document.stream.inputs_of(node)), None),
            settings=generator.settings(selection, document.survey.input_schema(node) or Schema()),
        )
        document.generated.emit(added)

    def models(self) -> dict[str, Predictor]:
        """Those that have scored its records, by their nodes."""
        document = self.document
        above = feeding(document.stream, self.node)
        found = {node: document.model_of(node) for node in document.survey.order if node in above}
        return {node: model for node, model in found.items() if isinstance(model, Predictor)}
