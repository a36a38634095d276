from django.db import models

MAX_WORD_LENGTH = 60


class Attribute(models.Model):
    """A word or phrase that photos can have more or less of."""

    name = models.TextField(unique=True)
