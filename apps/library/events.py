"""What the apps above need to know, sent inside the transaction. See `config/reactions.py`."""

from django.dispatch import Signal

photos_added = Signal()  # resource_ids
words_changed = Signal()  # resource_ids; a new link, or an edited title or caption
visibility_changed = Signal()  # resource
about_to_delete = Signal()  # resource
