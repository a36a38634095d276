from rest_framework import serializers

from apps.accounts.models import Invitation, Person, Visibility


class PersonSerializer(serializers.Serializer[Person]):
    username = serializers.CharField()
    name = serializers.CharField(source="get_full_name")


class MeSerializer(PersonSerializer):
    is_admin = serializers.BooleanField(source="is_superuser")
    default_visibility = serializers.ChoiceField(Visibility.choices)


class MeChangesSerializer(serializers.Serializer[None]):
    name = serializers.CharField(max_length=150, allow_blank=True, required=False)
    default_visibility = serializers.ChoiceField(Visibility.choices, required=False)


class CredentialsSerializer(serializers.Serializer[None]):
    username = serializers.CharField(max_length=150)
    password = serializers.CharField(trim_whitespace=False)


class JoinSerializer(CredentialsSerializer):
    token = serializers.CharField(help_text="The last part of the invitation's URL.")


class InvitationSerializer(serializers.Serializer[Invitation]):
    id = serializers.IntegerField()
    expires_at = serializers.DateTimeField()


class NewInvitationSerializer(InvitationSerializer):
    url = serializers.URLField(help_text="Shown only once.")
