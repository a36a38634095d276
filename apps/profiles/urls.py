from django.urls import path

from apps.profiles import api

urlpatterns = [
    path("people/<str:username>/profile/", api.ProfileView.as_view()),
    path("people/<str:username>/interests/", api.InterestsView.as_view()),
    path("people/<str:username>/interests/evidence/", api.EvidenceView.as_view()),
    path("people/<str:username>/trends/", api.TrendsView.as_view()),
    path("people/<str:username>/similar/", api.SimilarPeopleView.as_view()),
    path("me/profile/", api.MyProfileView.as_view()),
    path("me/hidden-interests/", api.HiddenInterestsView.as_view()),
    path("tags/people/", api.StrongestPeopleView.as_view()),
    path("feed/", api.FeedView.as_view()),
    path("resources/<int:id>/seen/", api.SeenView.as_view()),
]
