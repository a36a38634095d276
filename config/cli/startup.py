import os
import sys
import threading

import click
import django


def set_up(*, migrate: bool = True) -> None:
    """Start Django, and bring the data folder, which may be empty, up to date."""
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    try:
        django.setup()
    except OSError as error:
        raise click.ClickException(f"MORELIKE_DATA cannot be used: {error}") from error
    if migrate:
        _migrate()


def exit_with_supervisor() -> None:
    """End this process when its input closes, which happens however its parent ends."""

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _migrate() -> None:
    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection
    from django.db.migrations.executor import MigrationExecutor
    from filelock import FileLock

    with FileLock(settings.MORELIKE_DATA / "migration.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
