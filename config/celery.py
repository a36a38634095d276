import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
# A worker serves no pages, and Django's checks would load every view.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("morelike")
app.config_from_object("django.conf:settings", namespace="CELERY")
# The current app is per thread; this makes ours the app of every other thread too.
app.set_default()
