"""Who does the work: Celery workers, or a command when no worker is up."""

import time
import warnings

from celery import current_app
from celery.exceptions import SecurityWarning
from django.utils import timezone

from apps.jobs.leases import LEASE, ready_jobs, reclaim_lapsed_jobs, run_job
from apps.jobs.models import Consumer, Queue
from apps.jobs.repeater import Repeater
from apps.jobs.sweep import SWEEP_INTERVAL, sweep

POLL_SECONDS = 0.25


def serve_queue(queue: Queue) -> None:
    """Be a Celery worker for one queue, and sweep, until told to stop."""

    def check_in() -> None:
        Consumer.objects.update_or_create(queue=queue, defaults={"seen_at": timezone.now()})
        sweep()

    # Under root Celery advises an option of its own command, which ours does not have.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    check_in()
    sweeper = Repeater(SWEEP_INTERVAL, check_in)
    sweeper.start()
    try:
        # One job at a time in one process: a job spreads over the cores by itself, and the
        # process holds a single copy of the model.
        current_app.Worker(
            hostname=f"{queue}@%h",
            queues=[queue.value],
            pool_cls="solo",
            concurrency=1,
            quiet=True,
            redirect_stdouts=False,
            without_gossip=True,
            without_heartbeat=True,
            without_mingle=True,
        ).start()
    finally:
        sweeper.stop()
        Consumer.objects.filter(queue=queue).delete()


def work_or_wait(queue: Queue) -> None:
    """Move a queue on: run its next job here if no worker serves it, or else wait a moment."""
    if not Consumer.objects.filter(queue=queue, seen_at__gt=timezone.now() - LEASE).exists():
        reclaim_lapsed_jobs()
        if job := ready_jobs().filter(queue=queue).first():
            run_job(job.id)
            return
    time.sleep(POLL_SECONDS)
