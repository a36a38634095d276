"""Declaring tasks, and asking for them to be run."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from typing import Generic, ParamSpec

from celery import current_app
from django.db import transaction
from django.db.models import QuerySet

from apps.jobs.models import Job, Queue

P = ParamSpec("P")

RUN_JOB = "morelike.run_job"


@dataclass(frozen=True)
class Task(Generic[P]):
    """A function that a worker runs at least once, so a second run must be harmless."""

    run: Callable[P, None]
    name: str
    queue: Queue
    every: timedelta | None

    def enqueue(self, *args: P.args, **kwargs: P.kwargs) -> None:
        """Record a job in the caller's transaction, and tell a worker once that commits."""
        if args:
            raise TypeError("A job's arguments are stored by name.")
        job = Job(
            task=self.name,
            arguments=kwargs,
            queue=self.queue,
            fingerprint=hashlib.sha256(
                json.dumps([self.name, kwargs], sort_keys=True).encode()
            ).hexdigest(),
        )
        # Updating a waiting twin locks it, so it cannot start before the caller's changes show.
        Job.objects.bulk_create(
            [job], update_conflicts=True, unique_fields=["fingerprint"], update_fields=["sent_at"]
        )
        # Robust, because the sweep sends the job later if the broker is down now.
        transaction.on_commit(lambda: send(job), robust=True)


tasks: dict[str, Task[...]] = {}


def task(queue: Queue, *, every: timedelta | None = None) -> Callable[[Callable[P, None]], Task[P]]:
    """Declare a task. With `every`, the sweep also enqueues it that often."""

    def register(function: Callable[P, None]) -> Task[P]:
        name = f"{function.__module__}.{function.__name__}"
        declared = Task(function, name, queue, every)
        tasks[name] = declared
        return declared

    return register


def unfinished_jobs(*of: Task[...]) -> QuerySet[Job]:
    return Job.objects.filter(
        task__in=[each.name for each in of], state__in=[Job.State.WAITING, Job.State.RUNNING]
    )


def send(job: Job) -> None:
    current_app.send_task(RUN_JOB, [job.id], queue=str(job.queue), ignore_result=True)
