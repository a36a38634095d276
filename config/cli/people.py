import sys

import click
from django.core.exceptions import ValidationError

from apps.accounts.models import Person
from apps.accounts.selectors import members
from apps.accounts.services import create_api_token, create_person


def add_person(username: str, *, is_admin: bool, password_from_stdin: bool) -> None:
    if password_from_stdin:
        password = sys.stdin.readline().rstrip("\r\n")
    else:
        password = click.prompt("Password", hide_input=True, confirmation_prompt=True)
    try:
        create_person(username=username, password=password, is_admin=is_admin)
    except ValidationError as error:
        raise click.ClickException(" ".join(error.messages)) from error
    click.echo(f"{username} can now sign in.")


def print_token(username: str) -> None:
    click.echo(create_api_token(person=person_named(username)))


def person_named(username: str) -> Person:
    person = members().filter(username__iexact=username).first()
    if person is None:
        raise click.ClickException(f"Nobody is called {username}. `morelike adduser` adds people.")
    return person
