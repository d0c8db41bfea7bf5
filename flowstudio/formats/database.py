"""Connecting to a database. Its password is never part of a stream, or of a message."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

from ..core.errors import DataError, FlowError
from ..core.files import identity_of, reading
from ..core.hints import FilePath
from ..core.stopping import interrupted_by
from ..core.text import shortened, tr

if TYPE_CHECKING:
    import sqlalchemy as sa

ADDRESS = FilePath("*.db *.sqlite *.sqlite3", is_address=True)
KEYRING_SERVICE = "flowstudio"

_PASSWORD = re.compile(r"://[^/@]*:.*@|(?i:password|passwd|pwd)(=|%3[dD])")
_CONNECTING = {"connect_timeout": "10"}
#: By driver, the method that ends a query from another thread.
_CANCELS = {"pysqlite": "interrupt", "psycopg": "cancel_safe"}
#: By the kind of server. Without these, one that falls silent is waited for during hours.
_PATIENCE = {
    "postgresql+psycopg": _CONNECTING
    | {"keepalives_idle": "30", "keepalives_interval": "10", "keepalives_count": "3"},
    "postgresql": _CONNECTING,
    "mysql": _CONNECTING,
    "mariadb": _CONNECTING,
}


def holds_password(url: str) -> bool:
    return ADDRESS.path_in(url) is None and bool(_PASSWORD.search(url))


@dataclass(frozen=True)
class Database:
    url: str
    """SQLAlchemy's, or the path of an SQLite file."""
    password_variable: str | None = None

    def key_of(self, table: str) -> str:
        """The same for one table, whoever connects and by whichever driver."""
        path = ADDRESS.path_in(self.url)
        place = (
            identity_of(Path(path))
            if path
            else re.sub(r"^.*://([^/]*@)?|:\d+(?=/)|\?.*", "", self.url)
        )
        return f"{place}/{table}".casefold().replace("127.0.0.1", "localhost")

    def absent_file(self) -> Path | None:
        """The SQLite file that connecting to write would make."""
        path = ADDRESS.path_in(self.url)
        return Path(path) if path and not os.path.lexists(path) else None

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator["sa.Connection"]:
        """Committed only if it `writes`, and the block ends well."""
        import sqlalchemy as sa

        password, is_committing = None, False
        try:
            if path := ADDRESS.path_in(self.url):
                engine = _sqlite_engine(Path(path), writes)
            else:
                password = self._password()
                engine = _server_engine(self.url, password)
            with _leaving_no_empty(self.absent_file()), engine.connect() as connection:
                driver = connection.connection.driver_connection
                with interrupted_by(getattr(driver, _CANCELS.get(engine.driver, ""), lambda: None)):
                    yield connection.execution_options(postgresql_readonly=not writes)
                if is_committing := writes:
                    connection.commit()
        except (sa.exc.SQLAlchemyError, UnicodeError) as error:
            reason = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
            reason = shortened(reason.replace(password, "***") if password else reason, 300)
            cause = tr("The database said: {reason}.", reason=reason.rstrip("."))
            if getattr(error, "connection_invalidated", False):
                cause = tr("The connection was lost.") + " " + cause
                remedy = (
                    tr("It may have kept all the records or none. Look before you run again.")
                    if is_committing
                    else tr("Nothing was changed. Run again when the server can be reached.")
                )
            elif path and writes:
                remedy = tr("Check the table, and that the folder can be written and has room.")
            else:
                remedy = tr("Check the address, the password, and the table or query.")
            raise DataError(cause, remedy) from None

    def _password(self) -> str | None:
        """With none, the driver looks where it usually does."""
        if name := self.password_variable:
            if name not in os.environ:
                cause = tr("The environment variable '{name}' is not set.", name=name)
                raise DataError(cause, tr("Put the database's password in it."))
            return os.environ[name]
        import keyring

        with suppress(keyring.errors.KeyringError):
            return keyring.get_password(KEYRING_SERVICE, self.url)
        return None


@contextmanager
def _leaving_no_empty(file: Path | None) -> Iterator[None]:
    """If the block fails. A journal means that another program has begun to write there."""
    try:
        yield
    except BaseException:
        with suppress(OSError):
            if file and not file.stat().st_size and not os.path.exists(f"{file}-journal"):
                file.unlink()
        raise


def _sqlite_engine(path: Path, writes: bool) -> "sa.Engine":
    import sqlite3

    import sqlalchemy as sa

    if not writes:
        with reading(path):
            path.open("rb").close()
    # A writer that was killed leaves a journal, which a read-only connection cannot roll back.
    mode = "rwc" if writes else "rw" if os.path.exists(f"{path.resolve()}-journal") else "ro"
    # With its slashes as they are, the server of a UNC path would be the URI's host.
    address = f"file:{quote(os.fsencode(path), safe='')}?mode={mode}"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(address, uri=True, isolation_level=None)
        connection.execute(f"PRAGMA query_only = {not writes}")
        return connection

    engine = sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool)
    # Left to itself, the driver would drop and create tables outside the transaction.
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    return engine


def _server_engine(address: str, password: str | None) -> "sa.Engine":
    import sqlalchemy as sa

    try:
        url = sa.make_url(address)
        url = (
            url.set(drivername="postgresql+psycopg")
            if url.drivername in ("postgres", "postgresql")
            else url
        )
        usual = _PATIENCE.get(url.drivername) or _PATIENCE.get(url.get_backend_name(), {})
        url = url.update_query_dict({**usual, **url.query})
        return sa.create_engine(
            url.set(password=password), poolclass=sa.NullPool, hide_parameters=True
        )
    except ImportError as error:
        cause = tr("The database's driver, {name}, is not installed.", name=error.name)
        raise FlowError(cause, tr("Install it with pip.")) from error
    except (ValueError, sa.exc.ArgumentError) as error:
        cause = tr("'{url}' is not the address of a database that is known here.", url=address)
        raise FlowError(cause, tr("Write it as postgresql://user@host/name.")) from error
