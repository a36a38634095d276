from django.urls import path

from apps.accounts import api

urlpatterns = [
    path("session/", api.SessionView.as_view()),
    path("join/", api.JoinView.as_view()),
    path("me/", api.MeView.as_view()),
    path("people/", api.PeopleView.as_view()),
    path("people/<str:username>/", api.PersonView.as_view()),
    path("invitations/", api.InvitationsView.as_view()),
    path("invitations/<int:id>/", api.InvitationView.as_view()),
]
