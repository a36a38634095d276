from django.urls import include, path

from apps.search.api import views

one_search = [
    path("", views.SearchView.as_view(), name="search"),
    path("conditions/", views.ConditionsView.as_view()),
    path("feedback/", views.FeedbackView.as_view()),
    path("feedback/<int:statement_id>/", views.StatementView.as_view()),
    path("rings/", views.RingsView.as_view()),
    path("pairs/", views.PairsView.as_view()),
    path("pairs/<int:better>/<int:worse>/", views.PairView.as_view()),
    path("conflict/", views.ConflictView.as_view()),
    path("question/", views.QuestionView.as_view()),
    path("skips/", views.SkipsView.as_view()),
    path("words/", views.WordsView.as_view()),
    path("reasons/<int:resource_id>/", views.ReasonsView.as_view()),
    path("picture/", views.PastedPictureView.as_view(), name="search-picture"),
]

urlpatterns = [
    path("searches/", views.SearchesView.as_view()),
    path("searches/<int:id>/", include(one_search)),
]
