"""Which version of Boxcars a database belongs to."""

from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations import Migration
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.state import ProjectState


class Schema:
    """A database's migrations. One that a newer version has migrated is refused."""

    def __init__(self, database: BaseDatabaseWrapper, noun: str = "database") -> None:
        self.executor = MigrationExecutor(database)
        loader = self.executor.loader
        known = {*loader.disk_migrations, *(old for each in loader.disk_migrations.values() for old in each.replaces)}
        if unknown := sorted(set(loader.applied_migrations) - known):
            raise CommandError(
                f"This {noun} is from a newer version of Boxcars (it has the migration {'.'.join(unknown[0])}). "
                "Upgrade Boxcars, or use an older backup."
            )
        plan = [step for step, _ in self.executor.migration_plan(loader.graph.leaf_nodes(), clean_start=True)]
        self.applied = [step for step in plan if (step.app_label, step.name) in loader.applied_migrations]
        self.pending = [step for step in plan if step not in self.applied]

    def apply(self, steps: list[Migration]) -> ProjectState:
        return self.executor.migrate([], plan=[(step, False) for step in steps])
