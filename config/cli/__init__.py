"""The `morelike` command. Each subcommand imports its work late, once Django is set up."""

from pathlib import Path

import click

from config.cli.startup import exit_with_supervisor, set_up


@click.group()
@click.version_option(package_name="morelike")
def morelike() -> None:
    """A library of photos and links that learns what each person means."""


@morelike.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others in.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535))
def serve(host: str, port: int) -> None:
    """Run the web server and the workers."""
    set_up()
    from config.cli import serving

    serving.serve(host, port)


@morelike.command()
@click.argument("name")
@click.option("--admin", is_flag=True, help="Make an administrator.")
@click.option("--password-stdin", is_flag=True, help="Read the password from standard input.")
def adduser(name: str, admin: bool, password_stdin: bool) -> None:
    """Create an account."""
    set_up()
    from config.cli import people

    people.add_person(name, is_admin=admin, password_from_stdin=password_stdin)


@morelike.command()
@click.argument("name")
def token(name: str) -> None:
    """Print a new API token."""
    set_up()
    from config.cli import people

    people.print_token(name)


@morelike.command("import")
@click.option("--user", required=True, help="Whose photos and places these are.")
@click.option("--shared", is_flag=True, help="Share them with all members.")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
def import_(user: str, shared: bool, paths: tuple[Path, ...]) -> None:
    """Import photos, folders and GeoJSON files, and wait until all is searchable."""
    set_up()
    from config.cli import importing

    importing.import_paths(paths, username=user, shared=shared)


@morelike.command(hidden=True)
@click.argument("queue")
def worker(queue: str) -> None:
    """Serve one queue, as a child of `serve`."""
    exit_with_supervisor()
    set_up(migrate=False)
    from apps.jobs.models import Queue
    from apps.jobs.workers import serve_queue

    serve_queue(Queue(queue))


@morelike.command(hidden=True)
@click.option("--attempts", type=int)
def install_model(attempts: int | None) -> None:
    """Fetch and prepare the model, as a child whose memory is returned when it ends."""
    exit_with_supervisor()
    set_up(migrate=False)
    from config.cli import model

    model.install_with_progress(attempts)
