"""Repairs what crashes and lost messages leave behind.

Every step is a conditional update or harmless to repeat, so any number of hosts may sweep at once.
"""

from datetime import timedelta

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from apps.jobs.leases import ready_jobs, reclaim_lapsed_jobs
from apps.jobs.models import Chore, Job, Queue
from apps.jobs.registry import send, tasks

SWEEP_INTERVAL = timedelta(seconds=3)
RESEND_AFTER = timedelta(seconds=15)
# Only the head of a queue can be overdue. The rest are waiting their turn, and sending a long
# backlog again and again would flood the broker.
RESEND_HEAD = 50


def sweep() -> None:
    reclaim_lapsed_jobs()
    for queue in Queue:
        _resend_unclaimed(queue)
    _enqueue_due_chores()


def _resend_unclaimed(queue: Queue) -> None:
    now = timezone.now()
    overdue = Job.objects.filter(Q(sent_at=None) | Q(sent_at__lt=now - RESEND_AFTER))
    for job in overdue.filter(id__in=ready_jobs().filter(queue=queue)[:RESEND_HEAD]).order_by("id"):
        if overdue.filter(id=job.id).update(sent_at=now):
            send(job)


def _enqueue_due_chores() -> None:
    now = timezone.now()
    not_due = set(Chore.objects.filter(due_at__gt=now).values_list("task", flat=True))
    for task in tasks.values():
        if task.every is None or task.name in not_due:
            continue
        with transaction.atomic():
            Chore.objects.get_or_create(task=task.name, defaults={"due_at": now})
            due = Chore.objects.filter(task=task.name, due_at__lte=now)
            if due.update(due_at=now + task.every):
                task.enqueue()
