import re
from functools import cached_property
from typing import Any

from django.core.validators import URLValidator
from django.urls import reverse
from rest_framework import serializers

from apps.accounts.models import Visibility
from apps.library.models import MAX_CAPTION_LENGTH, Resource


class ResourceSerializer(serializers.Serializer[Resource]):
    id = serializers.IntegerField()
    kind = serializers.ChoiceField(Resource.Kind.choices)
    filename = serializers.CharField()
    url = serializers.CharField()
    title = serializers.CharField()
    caption = serializers.CharField()
    width = serializers.IntegerField(allow_null=True)
    height = serializers.IntegerField(allow_null=True)
    taken_at = serializers.SerializerMethodField(
        help_text="The camera's wall-clock time in ISO 8601, with an offset only if known."
    )
    latitude = serializers.FloatField(allow_null=True)
    longitude = serializers.FloatField(allow_null=True)
    visibility = serializers.ChoiceField(Visibility.choices)
    thumbnail_url = serializers.SerializerMethodField()
    preview_url = serializers.SerializerMethodField()
    original_url = serializers.SerializerMethodField()
    owner = serializers.CharField(source="owner.username")
    created_at = serializers.DateTimeField()

    def get_taken_at(self, resource: Resource) -> str | None:
        return resource.taken_at.isoformat() if resource.taken_at else None

    def get_thumbnail_url(self, resource: Resource) -> str | None:
        return self._file_url(resource, "thumbnail")

    def get_preview_url(self, resource: Resource) -> str | None:
        return self._file_url(resource, "preview")

    def get_original_url(self, resource: Resource) -> str | None:
        return self._file_url(resource, "original")

    def _file_url(self, resource: Resource, name: str) -> str | None:
        return f"{self._list_url}{resource.id}/{name}/" if resource.original_id else None

    @cached_property
    def _list_url(self) -> str:
        # Reversing three routes for each of a page's resources would outweigh its query.
        return str(self.context["request"].build_absolute_uri(reverse("resources")))


class ResourceChangesSerializer(serializers.Serializer[None]):
    title = serializers.CharField(max_length=1000, allow_blank=True, required=False)
    caption = serializers.CharField(max_length=MAX_CAPTION_LENGTH, allow_blank=True, required=False)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)


class WebAddressValidator(URLValidator):
    max_length = 8192
    # Django wants a dot in the host, but a home or office network has hosts such as `wiki`.
    regex = re.compile(r"\Ahttps?://[^\s/?#]+([/?#][^\r\n]*)?\Z", re.I)


class LinkField(serializers.CharField):
    """A web address, as people paste or type it. Any other scheme could run as a script."""

    def __init__(self, **kwargs: Any) -> None:
        validator = WebAddressValidator(
            ["http", "https"], message="Enter an http or https address."
        )
        super().__init__(validators=[validator], **kwargs)

    def to_internal_value(self, data: Any) -> str:
        typed = super().to_internal_value(data)
        return typed if re.match(r"[a-z][a-z0-9+-]*:(?!\d)", typed, re.I) else f"https://{typed}"


class NewResourceSerializer(ResourceChangesSerializer):
    # An empty file is refused later, with its name.
    file = serializers.FileField(required=False, allow_empty_file=True)
    url = LinkField(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if ("file" in attrs) == ("url" in attrs):
            raise serializers.ValidationError("Send either a `file` or a `url`.")
        return attrs


class ResourceFilterSerializer(serializers.Serializer[None]):
    kind = serializers.ChoiceField(Resource.Kind.choices, required=False)
    owner = serializers.CharField(source="owner__username", required=False)
    visibility = serializers.ChoiceField(Visibility.choices, required=False)
    collection = serializers.IntegerField(required=False)
    tag = serializers.CharField(required=False)
    place = serializers.IntegerField(required=False)
