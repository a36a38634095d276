"""Sent inside the transaction. See `config/reactions.py`."""

from django.dispatch import Signal

tags_changed = Signal()  # person, resource
