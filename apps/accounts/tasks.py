from datetime import timedelta

from django.core.management import call_command
from django.utils import timezone

from apps.accounts.models import Invitation
from apps.jobs.models import Queue
from apps.jobs.registry import task


@task(Queue.BULK, every=timedelta(days=1))
def clear_expired() -> None:
    Invitation.objects.filter(expires_at__lt=timezone.now()).delete()
    call_command("clearsessions")
