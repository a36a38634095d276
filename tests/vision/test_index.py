import shutil

import hypothesis
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from apps.vision import index
from apps.vision.index import visible_photos
from apps.vision.matrix import EVERYONE, VectorMatrix
from apps.vision.models import Change, ChangeLog, Embedding
from apps.vision.tasks import embed_missing_photos
from tests.member import run_jobs


def restart():
    index._local_index.cache_clear()


def indexed(member):
    return visible_photos(member.person).ids.tolist()


@given(st.integers(0, 999))
@hypothesis.settings(max_examples=10)
def test_an_int8_scan_agrees_with_float32(tmp_path_factory, seed):
    vectors = np.random.default_rng(seed).normal(size=(20, 768)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    ids = np.arange(20) * 2
    matrix = VectorMatrix(tmp_path_factory.getbasetemp() / "matrix", 768, rows=64)
    matrix.put(ids, vectors, 0, np.full(20, EVERYONE))

    assert matrix.scan(vectors[0], ids) == pytest.approx(vectors @ vectors[0], abs=0.005)
    assert matrix.vectors(ids) == pytest.approx(vectors, abs=0.001)


def test_the_index_follows_additions_sharing_and_deletions(owner, other, monkeypatch):
    monkeypatch.setattr(index, "_GROWTH_ROWS", 2)
    monkeypatch.setattr(index, "_CATCH_UP_PAGE", 2)
    first = owner.upload()
    run_jobs()
    assert (indexed(owner), indexed(other)) == ([first["id"]], [])

    later = [owner.upload(visibility="shared")["id"] for _ in range(3)]
    run_jobs()
    owner.set_visibility(first, "shared")
    owner.delete(f"resources/{later.pop()}/")

    assert indexed(other) == [first["id"], *later]


def test_a_restart_reads_no_vector_again_and_a_lost_index_is_rebuilt(owner, settings):
    photo = owner.upload()["id"]
    run_jobs()
    vector = visible_photos(owner.person).vectors([photo])

    shutil.rmtree(settings.MORELIKE_DATA / "index")
    restart()
    assert (visible_photos(owner.person).vectors([photo]) == vector).all()

    Embedding.objects.all().delete()
    restart()
    assert indexed(owner) == [photo]


def test_a_process_notices_when_another_has_started_the_files_afresh(owner, tmp_path):
    web, worker = (index._LocalIndex(tmp_path / "index" / "same-folder") for _ in range(2))
    assert indexed(owner) == []
    web.caught_up(revision=0)
    photo = owner.upload()["id"]
    run_jobs()

    worker.caught_up(revision=1)

    assert web.caught_up(revision=1).ids_seen_by(owner.person.id).tolist() == [photo]


def test_an_index_from_after_a_restored_database_is_thrown_away(owner):
    owner.upload()
    run_jobs()
    assert indexed(owner)

    Change.objects.all().delete()
    ChangeLog.objects.update(revision=0)

    assert indexed(owner) == []


def test_vectors_from_another_model_are_made_again(owner):
    photo = owner.upload()["id"]
    run_jobs()
    Embedding.objects.update(model_version="another")
    assert (owner.get("status/")["unindexed"], indexed(owner)) == (1, [])

    embed_missing_photos.run()
    run_jobs()

    assert (owner.get("status/")["unindexed"], indexed(owner)) == (0, [photo])
