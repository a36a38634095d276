import numpy as np

from apps.vision.model import current_encoder
from apps.vision.models import Phrase
from apps.vision.phrases import remember_texts, text_vector


def test_a_text_has_the_same_vector_stored_or_not_and_a_query_is_not_written_down(library):
    computed = text_vector("a stored text")
    assert not Phrase.objects.exists()

    remember_texts(["a stored text"])

    assert (np.frombuffer(Phrase.objects.get().vector, "<f2") == computed).all()


def test_public_texts_are_encoded_once_for_all_data_folders(library, monkeypatch):
    remember_texts(["a public text"], are_public=True)
    stored = Phrase.objects.get().vector
    Phrase.objects.all().delete()
    monkeypatch.setattr(current_encoder(), "encode_texts", None)

    remember_texts(["a public text"], are_public=True)

    assert Phrase.objects.get().vector == stored
