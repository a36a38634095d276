"""Sent inside the transaction. See `config/reactions.py`."""

from django.dispatch import Signal

tags_changed = Signal()  # person, resource
# Once for an edit, however many resources it covers.
person_tagged = Signal()  # person
# A weight or a sense has changed under these people's tags.
weights_changed = Signal()  # person_ids
tag_renamed = Signal()  # people, old, new, spelling
