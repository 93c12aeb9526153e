"""Moving every row from one kind of database to another."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.conf import settings
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.state import ProjectState
from django.db.models import Model

BATCH = 1000


@contextmanager
def attached(path: Path) -> Iterator[BaseDatabaseWrapper]:
    """An SQLite file as a second database."""
    alias, described = str(path), {"ENGINE": settings.SQLITE["ENGINE"], "NAME": path}
    connections.settings[alias] = connections.configure_settings({DEFAULT_DB_ALIAS: described})[DEFAULT_DB_ALIAS]
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


def copy_rows(state: ProjectState, source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Replace all that `target` holds, in one transaction. Foreign keys are checked at its end, so any order does."""
    models = state.apps.get_models(include_auto_created=True)
    with transaction.atomic(target.alias), target.cursor() as cursor:
        for statement in target.ops.sql_flush(no_style(), [model._meta.db_table for model in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in target.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    rows = model._base_manager.using(source.alias).order_by("pk").iterator(BATCH)
    while batch := list(islice(rows, BATCH)):
        model._base_manager.using(target.alias).bulk_create(batch)
