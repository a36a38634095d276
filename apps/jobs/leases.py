"""Running a job under a lease, which lapses if the worker dies."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db.models import F, QuerySet
from django.utils import timezone

from apps.jobs.models import Job
from apps.jobs.registry import tasks
from apps.jobs.repeater import Repeater

logger = logging.getLogger(__name__)

LEASE = timedelta(seconds=15)
FIRST_RETRY = timedelta(seconds=5)
MAX_ATTEMPTS = 8


def ready_jobs() -> QuerySet[Job]:
    jobs = Job.objects.filter(state=Job.State.WAITING, not_before__lte=timezone.now())
    return jobs.order_by("id")


def run_job(job_id: int) -> None:
    """Run a job, unless it is finished or somebody else has it."""
    job = _claim(job_id)
    if job is None:
        return
    try:
        with _lease_kept(job):
            tasks[job.task].run(**job.arguments)
    except Exception:
        logger.exception("Job %s (%s) failed on attempt %s", job.id, job.task, job.attempts)
        _give_back(job, traceback.format_exc(), FIRST_RETRY * 2 ** (job.attempts - 1))
    except BaseException:
        # The process was asked to stop, which is no fault of the job.
        _held(job).update(state=Job.State.WAITING, attempts=job.attempts - 1, sent_at=None)
        raise
    else:
        _held(job).delete()


def reclaim_lapsed_jobs() -> None:
    for job in Job.objects.filter(state=Job.State.RUNNING, leased_until__lt=timezone.now()):
        _give_back(job, "The worker stopped while running this job.", timedelta())


def _claim(job_id: int) -> Job | None:
    job = ready_jobs().filter(id=job_id).first()
    if job is None:
        return None
    won = Job.objects.filter(id=job.id, state=Job.State.WAITING, attempts=job.attempts).update(
        state=Job.State.RUNNING,
        attempts=F("attempts") + 1,
        leased_until=timezone.now() + LEASE,
        fingerprint=None,
    )
    job.attempts += 1
    return job if won else None


def _held(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(id=job.id, state=Job.State.RUNNING, attempts=job.attempts)


def _give_back(job: Job, error: str, delay: timedelta) -> None:
    _held(job).update(
        state=Job.State.FAILED if job.attempts >= MAX_ATTEMPTS else Job.State.WAITING,
        error=error,
        not_before=timezone.now() + delay,
        sent_at=None,
    )


@contextmanager
def _lease_kept(job: Job) -> Iterator[None]:
    renewal = Repeater(LEASE / 4, lambda: _held(job).update(leased_until=timezone.now() + LEASE))
    renewal.start()
    try:
        yield
    finally:
        renewal.stop()
