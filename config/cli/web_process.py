"""What runs first in the process that Granian starts to serve requests."""

import multiprocessing
import os
import threading
from typing import Any


def load_application() -> Any:
    if parent := multiprocessing.parent_process():

        def exit_with_parent() -> None:
            # Left alone after a SIGKILL, this process would keep the port.
            parent.join()
            os._exit(1)

        threading.Thread(target=exit_with_parent, daemon=True).start()

    from config.wsgi import application

    return application
