import unicodedata


def canonical(typed: str) -> str:
    """The form in which spellings of one tag meet: lower case, single spaces, no leading #."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", typed).lower())
    return " ".join(folded.split()).lstrip("# ")
