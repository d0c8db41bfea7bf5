"""Settings that the database source and the database export share."""

from typing import Annotated

from pydantic import AfterValidator, Field

from flowstudio.authoring import tr
from flowstudio.formats.database import ADDRESS, holds_password


def _without_password(url: str) -> str:
    if holds_password(url):
        raise ValueError(
            tr(
                "The address holds a password, which would be saved with the stream. Put that in "
                "the keyring, or in an environment variable that 'password_variable' names."
            )
        )
    return url.strip()


def _variable(name: str) -> str:
    if not name.isidentifier():
        raise ValueError(
            tr("Give the name of an environment variable, and not the password itself.")
        )
    return name


Address = Annotated[str, AfterValidator(_without_password), ADDRESS, Field(title="Address")]
PasswordVariable = Annotated[str, AfterValidator(_variable)] | None
