from django.urls import path

from apps.tagging import api

# A tag's name is a parameter and no part of a path, since it may be "ac/dc" or "..".
urlpatterns = [
    path("resources/<int:id>/my-tags/", api.MyTagsView.as_view()),
    path("resources/<int:id>/my-tags/senses/", api.MySensesView.as_view()),
    path("resources/<int:id>/tags/", api.ResourceTagsView.as_view()),
    path("resources/<int:id>/tag-suggestions/", api.SuggestionsView.as_view()),
    path("resources/<int:id>/tag-suggestions/dismissed/", api.DismissalsView.as_view()),
    path("tags/", api.CompletionsView.as_view()),
    path("tags/about/", api.TagPageView.as_view()),
    path("tags/resources/", api.TaggedResourcesView.as_view()),
    path("tags/changes/", api.TagChangesView.as_view()),
    path("tags/rename/", api.RenameView.as_view()),
    path("vocabularies/", api.VocabulariesView.as_view()),
    path("vocabularies/<int:id>/", api.VocabularyView.as_view()),
]
