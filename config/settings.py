"""The one settings module. docs/settings.md describes every environment variable read here."""

from pathlib import Path

import django_stubs_ext
import environ
from platformdirs import user_cache_path

from apps.vision.encoder import DEFAULT_MODEL
from config.data_folder import default_data_folder, stored_secret_key

django_stubs_ext.monkeypatch()
env = environ.Env()

BASE_DIR = Path(__file__).resolve().parent.parent

MORELIKE_DATA = Path(env.str("MORELIKE_DATA", "") or default_data_folder(BASE_DIR))
MORELIKE_DATA = MORELIKE_DATA.expanduser().resolve()
MORELIKE_DATA.mkdir(mode=0o700, parents=True, exist_ok=True)
MORELIKE_MODEL: str = env.str("MORELIKE_MODEL", "") or DEFAULT_MODEL
MORELIKE_CACHE = Path(env.str("MORELIKE_CACHE", "") or user_cache_path("morelike")).expanduser()

DEBUG = env.bool("MORELIKE_DEBUG", False)
SECRET_KEY = stored_secret_key(MORELIKE_DATA)
# A home server is reached under names that it cannot know. Any name is safe here, because a URL
# built from the Host header only ever goes back to the client that sent the header.
ALLOWED_HOSTS = env.list("MORELIKE_ALLOWED_HOSTS", default=["*"])

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "django_vite",
    "drf_spectacular",
    "rest_framework",
    "apps.accounts",
    "apps.jobs",
    "apps.library",
    "apps.vision",
    "apps.tagging",
    "apps.profiles",
    "apps.attributes",
    "apps.places",
    "apps.search",
    "apps.transfer",
    "config.apps.MorelikeConfig",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
TIME_ZONE = "UTC"
USE_I18N = False
# Browsers ignore this header over plain HTTP, with an error in the console.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {"context_processors": ["django.template.context_processors.request"]},
    }
]

# Data

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DATABASES = {
    "default": {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": MORELIKE_DATA / "library.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "init_command": "PRAGMA journal_mode=WAL",
            # A transaction that starts as a reader cannot wait for the write lock; it just fails.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
        },
        # A file, because tests reach the database from several threads.
        "TEST": {"NAME": MORELIKE_DATA / "test.sqlite3"},
    }
}

MAX_FILE_BYTES = 2**30
MEDIA_ROOT = MORELIKE_DATA / "files"
STORAGES = {
    "default": {"BACKEND": "apps.library.storage.AtomicFileStorage"},
    "renditions": {
        "BACKEND": "apps.library.storage.AtomicFileStorage",
        "OPTIONS": {"durable": False},
    },
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

# Vite writes hashed files here, so they are served in place, with no collectstatic step.
STATIC_URL = "/static/"
STATIC_ROOT = BASE_DIR / "config" / "static"
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/assets/"
DJANGO_VITE = {"default": {"manifest_path": STATIC_ROOT / "manifest.json"}}

# Accounts

AUTH_USER_MODEL = "accounts.Person"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "apps.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": ["apps.api.parsers.BoundedJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PAGINATION_CLASS": "apps.api.pagination.KeysetPagination",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "apps.api.errors.explain_error",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Morelike",
    "VERSION": "1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {"Visibility": "apps.accounts.models.Visibility"},
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
}

# Jobs

CELERY_BROKER_URL = f"sqlite:///{MORELIKE_DATA / 'broker.sqlite3'}"
CELERY_BROKER_TRANSPORT = "apps.jobs.broker:SqliteTransport"
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"terminal": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["terminal"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A 4xx reply is the client's news, not the administrator's.
        "django.request": {"level": "ERROR"},
    },
}
