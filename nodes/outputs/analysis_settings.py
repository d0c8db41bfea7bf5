from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Expert, FieldName, Settings, marked
from flowstudio.models.settings import Costs


class AnalysisSettings(Settings):
    by: Annotated[str | None, FieldName(marked("None")), Field(title="Break down by")] = None
    """Also judge the records of each value of this field by themselves."""
    cutoff: Annotated[float, Field(ge=0, le=1, title="Cut-off")] = 0.5
    """For a flag, also show the confusion matrix of calling true every propensity from this up."""
    bands: Annotated[int, Field(ge=1, le=1000, title="Score bands")] = 10
    """For a flag, into how many equal groups to cut the records by their propensity."""
    confidence: Annotated[float, Field(ge=50, le=99.999, title="Confidence (%)"), Expert()] = 95
    """Of the interval around each accuracy."""
    costs: Costs = None
    """By actual class, then by predicted class; an error that is not listed costs 1. By default,
    those of the first model that has any."""
