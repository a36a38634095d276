"""What the apps above need to know, sent inside the transaction. See `config/reactions.py`."""

from django.dispatch import Signal

photos_added = Signal()  # resource_ids
visibility_changed = Signal()  # resource
about_to_delete = Signal()  # resource
