from django.urls import path

from apps.attributes import api

urlpatterns = [
    path("attributes/", api.AttributesView.as_view()),
    path("attributes/starters/", api.StartersView.as_view()),
    path("attributes/<int:id>/", api.AttributeView.as_view()),
    path("attributes/<int:id>/question/", api.QuestionView.as_view()),
    path("attributes/<int:id>/spectra/", api.SpectraView.as_view()),
    path("attributes/<int:id>/labels/", api.LabelsView.as_view()),
    path("attributes/<int:id>/labels/<int:label_id>/", api.LabelView.as_view()),
]
