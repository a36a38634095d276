from apps.attributes.models import Attribute
from apps.attributes.wording import word_direction
from apps.tagging.spelling import canonical
from apps.vision.encoder import Vectors
from apps.vision.phrases import text_vector


def attribute_named(word: str) -> Attribute:
    return Attribute.objects.get_or_create(name=canonical(word))[0]


def direction_of(attribute: Attribute) -> Vectors:
    return word_direction(attribute.name, text_vector)
