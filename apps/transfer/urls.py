from django.urls import path

from apps.transfer import api

urlpatterns = [path("imports/", api.ImportsView.as_view())]
