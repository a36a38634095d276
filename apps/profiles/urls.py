from django.urls import path

from apps.profiles import api

urlpatterns = [path("people/<str:username>/interests/", api.InterestsView.as_view())]
