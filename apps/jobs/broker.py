"""Celery's broker on a SQLite file, for instances without Redis."""

from typing import Any

from kombu.transport import sqlalchemy
from sqlalchemy import Engine, event


class SqliteChannel(sqlalchemy.Channel):
    def _engine_from_config(self) -> Engine:
        engine: Engine = super()._engine_from_config()
        event.listen(engine, "connect", _relax_durability)
        return engine

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        message = super()._get(queue)
        # kombu only hides a delivered message, and the file would grow for ever.
        self.session.query(self.message_cls).filter_by(visible=False).delete()
        self.session.commit()
        return message


class SqliteTransport(sqlalchemy.Transport):
    Channel = SqliteChannel
    # Passed as a transport option, this would reach SQLAlchemy and be refused there.
    polling_interval = 0.05


def _relax_durability(connection: Any, _record: object) -> None:
    # The sweep replaces lost messages, so none is worth waiting for the disk.
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA synchronous=NORMAL")
