import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

app = Celery("morelike")
app.config_from_object("django.conf:settings", namespace="CELERY")
# The current app is per thread; this makes ours the app of every other thread too.
app.set_default()
