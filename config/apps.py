from importlib import import_module

from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class MorelikeConfig(AppConfig):
    name = "config"

    def ready(self) -> None:
        autodiscover_modules("tasks")
        import_module("config.celery")
        import_module("config.reactions")
