"""Installing the model, as the terminal sees it."""

import click

from apps.vision.encoder import ModelUnavailable
from apps.vision.installation import install_model
from apps.vision.model import ModelStatus
from config.cli.progress import ProgressBar


def install_with_progress(attempts: int | None) -> None:
    bar = ProgressBar()

    def show(status: ModelStatus) -> None:
        if status.state == "unavailable":
            bar.close()
            click.echo(f"The picture model is not available. {status.detail}", err=True)
        elif status.state == "downloading":
            bar.show("Downloading the picture model", status.done, status.total, unit="B")
        else:
            bar.show("Preparing the picture model", status.done, status.total, unit="step")

    try:
        install_model(attempts=attempts, on_status=show)
    except ModelUnavailable as cause:
        raise click.ClickException(str(cause)) from cause
    finally:
        bar.close()
    click.echo("The picture model is ready.", err=True)
