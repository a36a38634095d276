"""See `config/reactions.py`."""

from django.dispatch import Signal

model_installed = Signal()
