"""Secrets that are shown once and stored only as hashes."""

import hashlib
import secrets


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    # 256 random bits cannot be guessed, so a slow password hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()
