from django.urls import path

from apps.search import api

urlpatterns = [
    path("searches/", api.SearchesView.as_view()),
    path("searches/<int:id>/", api.SearchView.as_view(), name="search"),
    path("searches/<int:id>/feedback/", api.FeedbackView.as_view()),
    path("searches/<int:id>/feedback/<int:statement_id>/", api.StatementView.as_view()),
]
