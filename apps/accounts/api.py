from allauth.account.adapter import get_adapter
from django.contrib.auth import login, logout
from django.core.exceptions import ValidationError
from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from apps.accounts import selectors, services
from apps.accounts.serializers import (
    CredentialsSerializer,
    InvitationSerializer,
    JoinSerializer,
    MeChangesSerializer,
    MeSerializer,
    NewInvitationSerializer,
    PersonSerializer,
)
from apps.api.views import ApiView


class SessionView(ApiView):
    # Only JSON is parsed, which another site's form cannot send, so nobody is signed in unasked.
    permission_classes = [AllowAny]

    @extend_schema(request=CredentialsSerializer, responses=MeSerializer)
    def post(self, request: Request) -> Response:
        """Sign in. The reply sets the session and CSRF cookies."""
        # allauth's adapter limits failed attempts, here as on the sign-in page.
        person = get_adapter().authenticate(request._request, **self.body(CredentialsSerializer))
        if person is None:
            raise ValidationError("The username or the password is wrong.")
        login(request._request, person)
        return self.show(MeSerializer, person)

    @extend_schema(responses={204: None})
    def delete(self, request: Request) -> Response:
        """Sign out."""
        logout(request._request)
        return Response(status=status.HTTP_204_NO_CONTENT)


class JoinView(ApiView):
    permission_classes = [AllowAny]

    @extend_schema(request=JoinSerializer, responses={201: MeSerializer})
    def post(self, request: Request) -> Response:
        """Accept an invitation and sign in."""
        person = services.join(**self.body(JoinSerializer))
        login(request._request, person)
        return self.show(MeSerializer, person, status.HTTP_201_CREATED)


class MeView(ApiView):
    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        return self.show(MeSerializer, self.person)

    @extend_schema(request=MeChangesSerializer, responses=MeSerializer)
    def patch(self, request: Request) -> Response:
        services.update_person(self.person, **self.body(MeChangesSerializer))
        return self.show(MeSerializer, self.person)


class PeopleView(ApiView):
    @extend_schema(responses=PersonSerializer(many=True))
    def get(self, request: Request) -> Response:
        return self.show_list(PersonSerializer, selectors.members())


class PersonView(ApiView):
    @extend_schema(responses=PersonSerializer)
    def get(self, request: Request, username: str) -> Response:
        person = get_object_or_404(selectors.members(), username=username)
        return self.show(PersonSerializer, person)


class InvitationsView(ApiView):
    @extend_schema(responses=InvitationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Your invitations that have not been used yet."""
        mine = selectors.open_invitations().filter(inviter=self.person)
        return self.show_list(InvitationSerializer, mine)

    @extend_schema(request=None, responses={201: NewInvitationSerializer})
    def post(self, request: Request) -> Response:
        """Make a link that lets one person join."""
        invitation, token = services.invite(inviter=self.person)
        url = request.build_absolute_uri(reverse("join", args=[token]))
        shown = {"id": invitation.id, "expires_at": invitation.expires_at, "url": url}
        return self.show(NewInvitationSerializer, shown, status.HTTP_201_CREATED)


class InvitationView(ApiView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        get_object_or_404(self.person.invitations, id=id).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)
