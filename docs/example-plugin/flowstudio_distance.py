"""A FlowStudio plug-in with one node."""

from typing import Annotated

import numpy as np
import pandas as pd
import pydantic

from flowstudio.authoring import (
    Context,
    DataError,
    Field,
    FieldName,
    FlowError,
    Level,
    NotSetUpError,
    RowNode,
    Schema,
    Settings,
    Storage,
    Table,
    made_of,
    tr,
)

EARTH_RADIUS_KM = 6371.0088


class DistanceSettings(Settings):
    latitude: Annotated[str, FieldName(unset="")] = ""
    """The field that holds each record's degrees north."""
    longitude: Annotated[str, FieldName(unset="")] = ""
    """The field that holds each record's degrees east."""
    from_latitude: Annotated[float, pydantic.Field(ge=-90, le=90)] = 0
    """Degrees north of the place to measure from."""
    from_longitude: Annotated[float, pydantic.Field(ge=-180, le=180)] = 0
    """Degrees east of that place."""
    name: Annotated[str, pydantic.Field(min_length=1, title="New field")] = "distance_km"
    """The name of the field to add."""


class Distance(RowNode[DistanceSettings]):
    """Adds each record's distance from one place, such as a shop, in kilometres.

    It is measured along a great circle, and is missing where a coordinate is.
    """

    id = "example.distance"
    title = "Distance"
    icon = "mdi6.map-marker-distance"
    keeps_rows = True

    def output_schema(self, settings: DistanceSettings, schema: Schema) -> Schema:
        if not (settings.latitude and settings.longitude):
            raise NotSetUpError(tr("No fields are chosen."), tr("Choose the two coordinates."))
        sources = [schema[settings.latitude], schema[settings.longitude]]
        for field in sources:
            if not (field.storage.is_number or field.is_blank):
                cause = tr("'{name}' holds no numbers.", name=field.name)
                raise FlowError(cause, tr("Choose a field of decimal degrees."))
        return schema.adding(made_of(Field(settings.name, Storage.REAL, Level.CONTINUOUS), sources))

    def transform(self, settings: DistanceSettings, table: Table, context: Context) -> Table:
        north, east = (
            np.radians(table.numbers(n)) for n in (settings.latitude, settings.longitude)
        )
        if (np.abs(north) > np.pi / 2).any():
            cause = tr("'{name}' has a latitude beyond 90 degrees.", name=settings.latitude)
            raise DataError(cause, tr("Check that latitude and longitude are not swapped."))
        from_north, from_east = np.radians([settings.from_latitude, settings.from_longitude])
        haversine = np.sin((north - from_north) / 2) ** 2
        haversine += np.cos(north) * np.cos(from_north) * np.sin((east - from_east) / 2) ** 2
        distance = 2 * EARTH_RADIUS_KM * np.arcsin(np.sqrt(haversine.clip(0, 1)))
        schema = self.output_schema(settings, table.schema)
        return table.with_columns(schema, {settings.name: pd.Series(distance)})


NODES = (Distance,)
