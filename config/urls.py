from django.urls import URLPattern, URLResolver, include, path, re_path
from drf_spectacular.views import SpectacularAPIView

from apps.accounts.views import JoinPage, SignInPage
from apps.api.errors import UnknownRoute
from config.views import app_shell, health

api: list[URLPattern | URLResolver] = [
    path("", include("apps.accounts.urls")),
    path("", include("apps.library.urls")),
    path("", include("apps.vision.urls")),
    path("", include("apps.tagging.urls")),
    path("", include("apps.profiles.urls")),
    path("", include("apps.attributes.urls")),
    path("", include("apps.places.urls")),
    path("", include("apps.search.urls")),
    path("", include("apps.transfer.urls")),
    path("schema/", SpectacularAPIView.as_view()),
]

urlpatterns = [
    path("healthz", health),
    path("accounts/login/", SignInPage.as_view(), name="account_login"),
    path("join/<str:token>/", JoinPage.as_view(), name="join"),
    path("api/v1/", include(api)),
    re_path(r"^api/", UnknownRoute.as_view()),
    re_path(r"^(?!static/|accounts/|join/|favicon\.ico$)", app_shell),
]
