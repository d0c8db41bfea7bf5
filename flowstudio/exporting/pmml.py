"""A model as a PMML 4.4 document.

No strategy of PMML's own trees, rule sets or naive Bayes scores every record as a nugget does. So
derived fields work the score out, and a RegressionModel presents it. The plain TreeModel is for
readers who want the tree itself.
"""

from collections.abc import Sequence

from ..algorithms.rules.paths import branch_conditions
from ..algorithms.trees.tree import LEAF
from ..core.fields import Storage
from ..models.base import BuiltInModel
from ..models.tree_model import TreeModel
from ..render.terminal import harmless
from .pmml_terms import COMPARISONS, PmmlTerms, block, element, typed
from .scores import Read, inputs_of
from .terms import Compare, Named, OneOf, Score, Term, Test, product, where

_DATA_TYPES = {Storage.INTEGER: "integer", Storage.REAL: "double"}
#: Engines break a tie each in its own way, so a class that ties with the winner is put just below.
_JUST_BELOW = 1 - 1e-12


def pmml_of(model: BuiltInModel, score: Score, remarks: Sequence[str]) -> str:
    # Costs and balance can choose a class that is not the likeliest, as no RegressionModel does.
    is_by_chance = not (model.decision.costs or model.decision.correction)
    chances = [Named(own, "chance") for own in score.probabilities]
    confidence = Named(score.confidence, "chance")
    values = [
        Named(_standing(score, place, confidence, is_by_chance), "result")
        for place in range(len(chances))
    ]
    values = values or [Named(score.predicted, "result")]
    stated = [confidence, *chances] if chances and not is_by_chance else []
    terms = PmmlTerms([values, stated], [model.signature.target.name])
    tables = [
        element(
            "RegressionTable",
            element("NumericPredictor", name=terms.name_of(value), coefficient=1),
            intercept=0,
            targetCategory=label,
        )
        for value, label in zip(values, model.classes or [None], strict=True)
    ]
    method = "simplemax" if chances else "none"
    outputs = _outputs(model, terms, stated)
    return _document(
        model, terms, remarks, "RegressionModel", outputs, tables, normalizationMethod=method
    )


def _standing(score: Score, place: int, confidence: Term, is_by_chance: bool) -> Term:
    """What the class's RegressionTable gives: the highest must be the predicted class's."""
    has_won, chance = Compare(score.predicted, "=", place), score.probabilities[place]
    if not is_by_chance:
        return where(has_won, 1.0)
    most = product(confidence, _JUST_BELOW)
    return where(has_won, chance, where(Compare(chance, "<=", most), chance, most))


def tree_pmml_of(model: TreeModel, read: Read, remarks: Sequence[str]) -> str:
    """It gives no prediction where a value on the record's path is missing or was never seen."""
    member, inputs, categories = model.member(), inputs_of(model, read), model.categories
    tree, outcomes = member.tree, model.decided(member.at_nodes())
    tests = {
        child: inputs(condition.field).test(condition)
        for node in range(tree.size)
        if tree.field[node] != LEAF
        for child, condition in zip(
            tree.children(node), branch_conditions(tree, node, categories), strict=True
        )
    }
    terms = PmmlTerms(list(tests.values()), [model.signature.target.name])
    weights, nodes = tree.weights().tolist(), dict[int, str]()
    for node in reversed(range(tree.size)):
        predicted, parts = outcomes.predicted.item(node), list[str]()
        if outcomes.probabilities is not None:
            figures = tree.counts[node].tolist(), outcomes.probabilities[node].tolist()
            parts = [
                element("ScoreDistribution", value=label, recordCount=count, probability=chance)
                for label, count, chance in zip(model.classes, *figures, strict=True)
            ]
        nodes[node] = element(
            "Node",
            _predicate(tests[node], terms) if node else element("True"),
            *parts,
            *(f"\n{nodes.pop(child)}" for child in tree.children(node)),
            id=node,
            score=model.classes[predicted] if model.classes else predicted,
            recordCount=weights[node],
        )
    return _document(
        model,
        terms,
        remarks,
        "TreeModel",
        _outputs(model, terms, ()),
        [nodes[0]],
        missingValueStrategy="nullPrediction",
        noTrueChildStrategy="returnNullPrediction",
    )


def _predicate(test: Test, terms: PmmlTerms) -> str:
    if isinstance(test, Compare):
        assert isinstance(test.left, Named)
        assert isinstance(test.right, float)
        field, operator = terms.name_of(test.left), COMPARISONS[test.sign]
        return element("SimplePredicate", field=field, operator=operator, value=test.right)
    assert isinstance(test, OneOf)
    # An Array cannot hold every text: it has no way to write a backslash before its quote.
    each = [
        element("SimplePredicate", field=terms.name_of(test.value), operator="equal", value=own)
        for own in test.choices
    ]
    if len(each) > 1:
        return element("CompoundPredicate", *each, booleanOperator="or")
    return each[0] if each else element("False")


def _target_type(model: BuiltInModel) -> dict[str, str]:
    return {
        "optype": "categorical" if model.classes else "continuous",
        "dataType": _DATA_TYPES.get(model.signature.target.storage, "string"),
    }


def _outputs(model: BuiltInModel, terms: PmmlTerms, stated: Sequence[Named]) -> list[str]:
    """The confidence and the probabilities are the model element's own, unless `stated`."""
    name = terms.unused(f"predicted_{model.signature.target.name}")
    fields = [element("OutputField", name=name, **_target_type(model), feature="predictedValue")]
    for place, label in enumerate([None, *model.classes] if model.classes else []):
        fields.append(
            element(
                "OutputField",
                *([terms.term(stated[place])] if stated else []),
                name=terms.unused("confidence" if label is None else f"probability_{label}"),
                optype="continuous",
                dataType="double",
                feature="transformedValue" if stated else "probability",
                value=None if stated else label,
            )
        )
    return fields


def _document(
    model: BuiltInModel,
    terms: PmmlTerms,
    remarks: Sequence[str],
    tag: str,
    outputs: Sequence[str],
    content: Sequence[str],
    **attributes: str,
) -> str:
    """No input lists its values, so that one which the model never saw is not turned away."""
    names = [column.name for column in terms.columns]
    target = model.signature.target.name
    target = terms.unused(target) if target in names else target
    classes = (element("Value", value=label) for label in model.classes)
    fields = [element("DataField", name=column.name, **typed(column)) for column in terms.columns]
    fields.append(element("DataField", *classes, name=target, **_target_type(model)))
    mining = [element("MiningField", name=name) for name in names]
    derived = terms.derived_fields()
    parts = [
        element(
            "Header",
            element("Application", name="FlowStudio"),
            description=harmless(" ".join(remarks)),
        ),
        block("DataDictionary", *fields, numberOfFields=len(fields)),
        block(
            tag,
            block("MiningSchema", *mining, element("MiningField", name=target, usageType="target")),
            block("Output", *outputs),
            *([block("LocalTransformations", *derived)] if derived else []),
            *content,
            functionName="classification" if model.classes else "regression",
            **attributes,
        ),
    ]
    document = block("PMML", *parts, xmlns="http://www.dmg.org/PMML-4_4", version="4.4")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{document}\n'
