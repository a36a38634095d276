import json
import os
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

import click

from benchmarks import runs


@click.command()
@click.argument("name", type=click.Choice([m.name for m in pkgutil.iter_modules(runs.__path__)]))
@click.option(
    "--data", required=True, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as one flat object.")
def benchmark(name: str, data: Path, as_json: bool) -> None:
    """Run one benchmark on a folder of data."""
    with tempfile.TemporaryDirectory() as scratch:
        # The product's settings name the model; its data folder must not be a real library.
        os.environ.update(DJANGO_SETTINGS_MODULE="config.settings", MORELIKE_DATA=scratch)
        import_module("config.settings")  # Before NumPy, as in the product: see `config/__init__`.
        try:
            figures = import_module(f"{runs.__name__}.{name}").run(data)
        except FileNotFoundError as error:
            raise click.ClickException(f"`{name}` needs {error.filename}.") from error
    if as_json:
        print(json.dumps(figures))
    else:
        for figure, value in figures.items():
            print(f"{figure:<40} {value:.4g}")


benchmark()
