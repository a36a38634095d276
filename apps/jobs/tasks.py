from celery import shared_task

from apps.jobs import leases
from apps.jobs.registry import RUN_JOB


@shared_task(name=RUN_JOB)
def run_job(job_id: int) -> None:
    """The one Celery task: every message names a row of the job table."""
    leases.run_job(job_id)
