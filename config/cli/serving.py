"""`morelike serve`: the web server, with the workers as its children."""

import socket
from ipaddress import ip_address
from typing import Any

import click
import psutil
from django.conf import settings
from django.urls import reverse
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from apps.accounts.selectors import has_admin
from apps.accounts.services import invite
from apps.jobs.models import Queue
from apps.vision.events import model_installed
from apps.vision.model import model_is_ready
from config.cli.children import Supervisor
from config.cli.web_process import load_application

WEB_THREADS = 8


class WebServer(Granian):  # type: ignore[misc, valid-type]
    def signal_handler_interrupt(self, *args: Any, **kwargs: Any) -> None:
        # Granian's handler takes a lock. A second Ctrl-C inside the first would wait for ever.
        if not self.interrupt_signal:
            super().signal_handler_interrupt(*args, **kwargs)


def serve(host: str, port: int) -> None:
    address = _free_address(host, port)
    server = WebServer(
        "config.wsgi:application",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=WEB_THREADS,
        websockets=False,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    )
    server.on_startup(lambda: _announce(address, port))

    needs_model = not model_is_ready()
    if not needs_model:
        # Another data folder may have installed it, or MORELIKE_MODEL may have changed.
        model_installed.send(None)
    supervisor = Supervisor(
        services=[("worker", queue.value) for queue in Queue],
        once=[("install-model",)] if needs_model else [],
    )
    try:
        server.serve(target_loader=load_application, wrap_loader=False)
    finally:
        supervisor.stop()


def _free_address(host: str, port: int) -> str:
    """Granian would share a port that another server holds, and each get half the requests."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        raise click.ClickException(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error


def _announce(address: str, port: int) -> None:
    hosts = _local_addresses() if ip_address(address).is_unspecified else [address]
    urls = [f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}" for host in hosts]
    click.echo(f"Morelike keeps its library in {settings.MORELIKE_DATA}")
    click.echo(f"It is running at {' and '.join(urls)}. Press Ctrl-C to stop it.")
    if not has_admin():
        _, token = invite(inviter=None)
        click.echo("\nOpen this link to create the first administrator. It works once.")
        for url in urls:
            click.secho(f"    {url}{reverse('join', args=[token])}", bold=True)
        click.echo()


def _local_addresses() -> list[str]:
    """This machine's own address first, then those by which a phone on its network finds it."""
    addresses = {
        each.address
        for interface in psutil.net_if_addrs().values()
        for each in interface
        if each.family == socket.AF_INET and not ip_address(each.address).is_link_local
    }
    return sorted(addresses, key=lambda address: (not ip_address(address).is_loopback, address))
