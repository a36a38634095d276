"""The folder that holds an instance's database, files and secret key."""

import secrets
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path


def default_data_folder(code_folder: Path) -> Path:
    """A checkout keeps its library beside the code; an installed package cannot."""
    is_checkout = (code_folder / "manage.py").exists()
    return code_folder / "data" if is_checkout else user_data_path("morelike")


def stored_secret_key(data_folder: Path) -> str:
    """Return the folder's secret key, making one on first use."""
    path = data_folder / "secret_key"
    with FileLock(data_folder / "secret_key.lock"):
        path.touch(mode=0o600)
        if not path.read_text():
            path.write_text(secrets.token_urlsafe(50))
        return path.read_text().strip()
