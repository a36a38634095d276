"""Domain vocabularies, which administrators load for the whole group."""

from django.core.exceptions import ValidationError
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.template.defaultfilters import filesizeformat

from apps.tagging.methods.keyword_list import MAX_BYTES, BadKeywordList, read_keyword_list
from apps.tagging.models import Keyword, Vocabulary
from apps.tagging.spelling import tag_key
from apps.tagging.tasks import follow_vocabularies


def load_vocabulary(*, file: "UploadedFile[bytes]") -> Vocabulary:
    """A file with the name of an earlier one replaces it."""
    content = file.read(MAX_BYTES + 1)
    try:
        if len(content) > MAX_BYTES:
            raise BadKeywordList(f"A vocabulary can be up to {filesizeformat(MAX_BYTES)}.")
        keywords = [Keyword(key=tag_key(e.word), path=e.path) for e in read_keyword_list(content)]
    except BadKeywordList as cause:
        raise ValidationError({"file": f"{file.name}: {cause}"}) from cause
    with transaction.atomic():
        vocabulary, _ = Vocabulary.objects.update_or_create(
            name=file.name, defaults={"size": len(keywords)}
        )
        vocabulary.keywords.all().delete()
        for keyword in keywords:
            keyword.vocabulary = vocabulary
        Keyword.objects.bulk_create(keywords)
        follow_vocabularies.enqueue()
    return vocabulary


@transaction.atomic
def remove_vocabulary(vocabulary: Vocabulary) -> None:
    vocabulary.delete()
    follow_vocabularies.enqueue()
