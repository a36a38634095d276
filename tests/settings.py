"""The product's settings on a throwaway data folder, so that no test touches a real library."""

import atexit
import os
import shutil
import tempfile

os.environ["MORELIKE_DATA"] = tempfile.mkdtemp(prefix="morelike-tests-")
atexit.register(shutil.rmtree, os.environ["MORELIKE_DATA"], ignore_errors=True)

from config.settings import *  # noqa: E402, F403

# The real hasher is slow on purpose.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
