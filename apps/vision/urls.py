from django.urls import path

from apps.vision import api

urlpatterns = [path("status/", api.StatusView.as_view())]
