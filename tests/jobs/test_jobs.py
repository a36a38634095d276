import threading
from datetime import timedelta

import pytest
from celery import current_app
from django.db import connection, transaction
from django.utils import timezone

from apps.jobs import leases, registry
from apps.jobs.leases import MAX_ATTEMPTS, run_job
from apps.jobs.models import Chore, Consumer, Job, Queue
from apps.jobs.sweep import RESEND_AFTER, RESEND_HEAD, sweep
from apps.jobs.workers import work_or_wait
from tests.instance import wait_for

pytestmark = pytest.mark.django_db(transaction=True)

LONG_AGO = timezone.now() - timedelta(days=1)


def delivered(queue=Queue.BULK):
    """Empty a queue of the real broker, and return the ids that its messages named."""
    with current_app.connection_for_read() as broker:
        channel, ids = broker.default_channel, []
        while message := channel.basic_get(queue.value, no_ack=True):
            ids += message.decode()[0]
        return ids


@pytest.fixture(autouse=True)
def declare():
    """Declare tasks in an empty registry, in front of an empty broker."""
    real = dict(registry.tasks)
    registry.tasks.clear()
    for queue in Queue:
        delivered(queue)
    yield lambda function, **options: registry.task(Queue.BULK, **options)(function)
    registry.tasks.clear()
    registry.tasks.update(real)


@pytest.fixture
def calls():
    return []


@pytest.fixture
def note(declare, calls):
    return declare(lambda word="": calls.append(word))


def test_a_job_is_sent_to_its_own_queue_after_the_commit(note):
    with transaction.atomic():
        note.enqueue(word="a")
        assert delivered() == []

    assert delivered(Queue.INTERACTIVE) == []
    assert delivered() == [Job.objects.get().id]


def test_a_rolled_back_change_leaves_no_job(note):
    with transaction.atomic():
        note.enqueue(word="a")
        transaction.set_rollback(True)

    assert (Job.objects.count(), delivered()) == (0, [])


def test_a_burst_of_equal_requests_runs_once(note, calls):
    for word in "aaba":
        note.enqueue(word=word)

    for job_id in delivered():
        run_job(job_id)

    assert calls == ["a", "b"]
    assert not Job.objects.exists()


def test_a_request_during_the_run_is_not_lost_in_it(declare, calls):
    def again():
        calls.append("ran")
        if len(calls) == 1:
            task.enqueue()

    task = declare(again)
    task.enqueue()
    run_job(*delivered())
    run_job(*delivered())

    assert calls == ["ran", "ran"]


def test_of_many_workers_only_one_gets_a_job(note, calls):
    note.enqueue(word="a")
    job_id, start = Job.objects.get().id, threading.Barrier(6)

    def compete():
        start.wait()
        run_job(job_id)
        connection.close()

    workers = [threading.Thread(target=compete) for _ in range(6)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()

    assert calls == ["a"]


def test_a_failing_job_is_retried_later_and_finally_kept_with_its_error(declare):
    declare(lambda: 1 / 0).enqueue()
    job_id = Job.objects.get().id

    run_job(job_id)
    run_job(job_id)
    assert Job.objects.get().attempts == 1

    for _ in range(MAX_ATTEMPTS + 3):
        Job.objects.update(not_before=LONG_AGO)
        run_job(job_id)
    job = Job.objects.get()
    assert (job.state, job.attempts) == (Job.State.FAILED, MAX_ATTEMPTS)
    assert "ZeroDivisionError" in job.error


def test_an_interrupted_job_is_free_at_once(declare):
    def interrupted():
        raise KeyboardInterrupt

    declare(interrupted).enqueue()
    with pytest.raises(KeyboardInterrupt):
        run_job(Job.objects.get().id)

    assert leases.ready_jobs().get().attempts == 0


def test_a_long_job_keeps_renewing_its_lease(declare, monkeypatch):
    monkeypatch.setattr(leases, "LEASE", timedelta(milliseconds=100))

    def long_job():
        first = Job.objects.get().leased_until
        wait_for(lambda: Job.objects.get().leased_until > first, "a renewal", seconds=10)

    declare(long_job).enqueue()
    run_job(*delivered())

    assert not Job.objects.exists()


def test_a_worker_that_lost_its_lease_cannot_finish_anothers_attempt(declare):
    declare(lambda: Job.objects.update(attempts=2)).enqueue()

    run_job(*delivered())

    assert Job.objects.get().state == Job.State.RUNNING


def test_the_sweep_resends_a_lapsed_job_but_not_a_leased_one(note, calls):
    note.enqueue(word="lapsed")
    note.enqueue(word="leased")
    lapsed, leased = delivered()
    Job.objects.update(state=Job.State.RUNNING, attempts=1, leased_until=LONG_AGO)
    Job.objects.filter(id=leased).update(leased_until=timezone.now() + timedelta(hours=1))

    sweep()

    assert delivered() == [lapsed]


def test_the_sweep_replaces_lost_messages_without_flooding_the_broker(note):
    for number in range(RESEND_HEAD + 5):
        note.enqueue(word=str(number))
    lost = delivered()
    sweep()
    assert delivered() == []

    Job.objects.update(sent_at=timezone.now() - RESEND_AFTER)
    sweep()
    sweep()

    assert delivered() == lost[:RESEND_HEAD]


def test_a_chore_is_queued_once_each_time_it_is_due(declare, calls):
    declare(lambda: calls.append("ran"), every=timedelta(hours=1))

    for expected in (1, 2):
        for _ in range(3):
            sweep()
            for job_id in delivered():
                run_job(job_id)
        assert len(calls) == expected
        Chore.objects.update(due_at=LONG_AGO)


def test_a_command_works_only_when_no_worker_is_alive(note, calls):
    note.enqueue(word="a")
    Consumer.objects.create(queue=Queue.BULK, seen_at=timezone.now())
    work_or_wait(Queue.BULK)
    assert calls == []

    Consumer.objects.update(seen_at=LONG_AGO)
    work_or_wait(Queue.BULK)
    assert calls == ["a"]


def test_the_broker_keeps_no_delivered_message(note):
    note.enqueue(word="a")
    delivered()

    with current_app.connection_for_read() as broker:
        channel = broker.default_channel
        assert channel.session.query(channel.message_cls).count() == 0
