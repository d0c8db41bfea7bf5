from collections.abc import Sequence
from functools import partial
from typing import Annotated, Any, Literal, get_args

import numpy as np
from pydantic import Field

from flowstudio.algorithms.progress import Progress
from flowstudio.algorithms.tasks import in_tasks
from flowstudio.authoring import BuilderNode, Context, Expert, Schema, Signature, Table
from flowstudio.core.figures import CrossValidation, Figures
from flowstudio.core.folds import Fold, FoldCount, in_folds, judge
from flowstudio.models.auto_model import AutoModel, Entrant, Member
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.deciding import StoredDecision, decision_for
from flowstudio.models.result_fields import combined_signature
from flowstudio.models.settings import DecisionSettings, LearnerSettings
from flowstudio.models.training import TrainingSet, note_if_one_class, promised_target, training_set

from .auto_candidates import Candidate, Name, candidates

#: Figures that agree to so many digits are tied, whatever a machine does with the last ones.
_DIGITS = 9


class AutoClassifierSettings(LearnerSettings, DecisionSettings):
    rank_by: Literal["automatic", "accuracy", "auc", "kappa", "f1", "cost"] = "automatic"
    """Automatic is AUC for a flag, and otherwise accuracy."""
    models: Annotated[int, Field(ge=1, title="Models to combine")] = 3
    """How many of the best the nugget averages."""
    candidates: Annotated[tuple[Name, ...], Field(min_length=1), Expert()] = get_args(Name)
    """The learners to try."""
    ranking_folds: Annotated[FoldCount, Expert()] = 5
    """How many folds the candidates are ranked by."""
    ranking_records: Annotated[int, Field(ge=100), Expert()] = 20_000
    """Of more training records, rank on a sample of so many. The best then learn from all."""
    seed: Annotated[int, Field(ge=0, lt=2**63), Expert()] = 1234567
    """For the folds that rank, and for the candidates' own draws."""


class AutoClassifier(BuilderNode[AutoClassifierSettings]):
    """Tries trees, rules, naive Bayes, boosting and random forests, and combines the best.

    It ranks them by cross-validation on the training records alone, and shows a leaderboard.
    Running it makes one nugget, which averages the winners' probabilities.
    """

    id = "model.auto_classifier"
    title = "Auto Classifier"
    icon = "mdi6.auto-fix"
    model_types = (AutoModel,)

    def signature(self, settings: AutoClassifierSettings, schema: Schema) -> Signature:
        return combined_signature(promised_target(settings, schema))

    def uses_folds(self, settings: AutoClassifierSettings) -> bool:
        return True

    def train(self, settings: AutoClassifierSettings, table: Table, context: Context) -> AutoModel:
        training = training_set(settings, table, context)
        decision_for(settings, training, table)  # A mistyped class need not wait for the ranking.
        rows, figure = training.data.rows, _figure(settings, training)
        options = candidates(rows, training.data.fields)
        if training.data.classes == 1:
            note_if_one_class(training, context)
            return _combined(
                settings, _members(settings, [options["c50"]], table, context), training, table
            )
        judged = min(rows, settings.ranking_records) * settings.ranking_folds
        share = judged / (judged + rows)
        with saying_if_compiling(context):
            validations = _ranked(settings, training, table, context.within(0, share), figure)
        best = [options[name] for name in validations][: settings.models]
        members = _members(settings, best, table, context.within(share, 1))
        leaderboard = tuple(
            Entrant(
                name=name,
                title=options[name].title,
                builder=options[name].builder.id,
                settings=dict(options[name].settings),
                validation=validation,
            )
            for name, validation in validations.items()
        )
        return _combined(
            settings, members, training, table, leaderboard=leaderboard, ranked_by=figure
        )


def _figure(settings: AutoClassifierSettings, training: TrainingSet) -> str:
    if settings.rank_by == "automatic":
        return "accuracy" if training.target.true_value is None else "auc"
    return "accuracy" if settings.rank_by == "cost" and not settings.costs else settings.rank_by


def _ranked(
    settings: AutoClassifierSettings,
    training: TrainingSet,
    table: Table,
    context: Context,
    figure: str,
) -> dict[Name, CrossValidation]:
    """The best first. Where no fold has the figure, accuracy decides."""
    options = candidates(min(training.data.rows, settings.ranking_records), training.data.fields)
    options = {name: own for name, own in options.items() if name in settings.candidates}

    def tried(candidate: Candidate, fold: Fold) -> Figures:
        own = training_set(settings, fold.table, fold.context)
        member = _member(settings, candidate, fold.table, fold.context)
        return judge(_combined(settings, [member], own, fold.table), fold)

    folds = in_folds(
        [partial(tried, candidate) for candidate in options.values()],
        table,
        context,
        target=training.target.name,
        count=settings.ranking_folds,
        seed=settings.seed,
        most_rows=settings.ranking_records,
    )
    validations = dict(zip(options, map(CrossValidation.of, folds), strict=True))

    def standing(name: Name) -> list[float]:
        first, second = (validations[name].mean(own) or 0 for own in (figure, "accuracy"))
        return [round(first if figure == "cost" else -first, _DIGITS), round(-second, _DIGITS)]

    return {name: validations[name] for name in sorted(validations, key=standing)}


def _members(
    settings: AutoClassifierSettings, chosen: Sequence[Candidate], table: Table, context: Context
) -> list[Member]:
    rows = context.training_below

    def trained(candidate: Candidate, progress: Progress) -> Member:
        return _member(settings, candidate, table, Context(progress=progress, training_below=rows))

    # Each spreads its own work over the threads.
    return in_tasks(trained, chosen, 0, context.progress)


def _member(
    settings: AutoClassifierSettings, candidate: Candidate, table: Table, context: Context
) -> Member:
    shared = {**settings.model_dump(include={"target", "inputs", "seed"}), "task": "classification"}
    kind = candidate.builder.settings_type
    own = kind.parse(
        {**{n: v for n, v in shared.items() if n in kind.model_fields}, **candidate.settings}
    )
    member = candidate.builder.train(own, table, context)
    assert isinstance(member, Member)
    # Priors, costs and balance are applied once, to the members' mean.
    return member.model_copy(update={"decision": StoredDecision()})


def _combined(
    settings: AutoClassifierSettings,
    members: list[Member],
    training: TrainingSet,
    table: Table,
    **extras: Any,
) -> AutoModel:
    used = {known.name for member in members for known in member.inputs}
    inputs = tuple(known for known in training.inputs if known.name in used)
    shares = [
        dict(zip((known.name for known in member.inputs), member.importance, strict=True))
        for member in members
        if member.importance
    ]
    importance = [
        float(np.mean([own.get(known.name, 0) for own in shares])) for known in inputs if shares
    ]
    return AutoModel(
        signature=combined_signature(training.target),
        inputs=inputs,
        records=training.data.rows,
        decision=StoredDecision.of(decision_for(settings, training, table), training),
        importance=tuple(importance),
        members=tuple(members),
        **extras,
    )
