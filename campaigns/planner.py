"""Keeping PostgreSQL's query planner informed. SQLite's is seen to by the server's upkeep."""

from django.db import connection

from campaigns.models import Entry


def after_bulk_load() -> None:
    """Until autovacuum comes round, the planner takes the new log to be empty, and sorts all of it for each roll."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE {Entry._meta.db_table}")
