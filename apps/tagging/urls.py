from django.urls import path

from apps.tagging import api

urlpatterns = [
    path("resources/<int:id>/my-tags/", api.MyTagsView.as_view()),
    path("resources/<int:id>/tags/", api.ResourceTagsView.as_view()),
    path("tags/", api.CompletionsView.as_view()),
]
