from django.urls import path

from apps.places import api

urlpatterns = [
    path("places/", api.PlacesView.as_view()),
    path("places/import/", api.PlacesImportView.as_view()),
    path("places/<int:id>/", api.PlaceView.as_view()),
    path("resources/<int:id>/place/", api.PlacementView.as_view()),
    path("resources/<int:id>/place-suggestions/", api.SuggestionsView.as_view()),
]
