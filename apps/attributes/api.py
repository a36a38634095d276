from functools import cached_property

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from apps.api.pagination import SinglePage
from apps.api.views import ApiView
from apps.attributes import selectors, services, teaching
from apps.attributes.models import Attribute, Label
from apps.attributes.serializers import (
    ANSWERS,
    AttributeSerializer,
    LabelSerializer,
    NewAttributeSerializer,
    NewLabelSerializer,
    NextQuestionSerializer,
    OppositeSerializer,
    QuestionQuerySerializer,
    SpectraSerializer,
    WordSerializer,
)
from apps.library.access import get_visible
from apps.library.models import Resource


class AttributeRoute(ApiView):
    @cached_property
    def attribute(self) -> Attribute:
        return get_object_or_404(selectors.attributes_for(self.person), id=self.kwargs["id"])

    @property
    def labels(self) -> QuerySet[Label]:
        return selectors.own_labels(self.person).filter(meaning__attribute=self.attribute)

    def show_attribute(self, id: int, code: int = status.HTTP_200_OK) -> Response:
        attribute = get_object_or_404(selectors.described_for(self.person), id=id)
        return self.show(AttributeSerializer, attribute, code)


class AttributesView(AttributeRoute):
    @extend_schema(responses=AttributeSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The words that you have used, and those that anybody has taught on shared photos."""
        return self.show_list(AttributeSerializer, selectors.described_for(self.person))

    @extend_schema(request=NewAttributeSerializer, responses={201: AttributeSerializer})
    def post(self, request: Request) -> Response:
        given = self.body(NewAttributeSerializer)
        meaning = services.use_word(self.person, given["name"], opposite=given.get("opposite"))
        return self.show_attribute(meaning.attribute_id, status.HTTP_201_CREATED)


class StartersView(ApiView):
    pagination_class = SinglePage

    @extend_schema(responses=WordSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Words that suit the photos in the library and are not attributes yet."""
        words = teaching.suggested_words(self.person)
        return self.show_list(WordSerializer, [{"name": word} for word in words])


class AttributeView(AttributeRoute):
    @extend_schema(responses=AttributeSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show_attribute(id)

    @extend_schema(request=OppositeSerializer, responses=AttributeSerializer)
    def patch(self, request: Request, id: int) -> Response:
        services.use_word(self.person, self.attribute.name, **self.body(OppositeSerializer))
        return self.show_attribute(id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Take it off your list, with your labels. What others have taught stays."""
        services.forget_word(self.person, self.attribute)
        return Response(status=status.HTTP_204_NO_CONTENT)


class QuestionView(AttributeRoute):
    @extend_schema(parameters=[QuestionQuerySerializer], responses=NextQuestionSerializer)
    def get(self, request: Request, id: int) -> Response:
        """The question whose answer would teach the most."""
        given = self.query(QuestionQuerySerializer)
        avoid = [int(photo) for photo in given["avoid"].split(",") if photo]
        question = teaching.next_question(
            self.person, self.attribute, pair=given["kind"] == "pair", avoid=avoid
        )
        return self.show(NextQuestionSerializer, {"question": question})


class SpectraView(AttributeRoute):
    @extend_schema(responses=SpectraSerializer)
    def get(self, request: Request, id: int) -> Response:
        return self.show(SpectraSerializer, teaching.spectra(self.person, self.attribute))


class LabelsView(AttributeRoute):
    @extend_schema(responses=LabelSerializer(many=True))
    def get(self, request: Request, id: int) -> Response:
        """Your labels, newest first."""
        labels = self.labels.select_related("first__owner", "second__owner").order_by("-id")
        return self.show_list(LabelSerializer, labels)

    @extend_schema(request=NewLabelSerializer, responses={201: LabelSerializer})
    def post(self, request: Request, id: int) -> Response:
        given = self.body(NewLabelSerializer)
        second = given["second"]
        label = services.add_label(
            self.person,
            self.attribute,
            first=get_visible(Resource, self.person, given["first"]),
            second=None if second is None else get_visible(Resource, self.person, second),
            answer=ANSWERS[given["answer"]],
        )
        return self.show(LabelSerializer, label, status.HTTP_201_CREATED)

    @extend_schema(operation_id="attributes_labels_reset", responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """Delete all your labels for this attribute."""
        services.reset_meaning(self.person, self.attribute)
        return Response(status=status.HTTP_204_NO_CONTENT)


class LabelView(AttributeRoute):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, id: int, label_id: int) -> Response:
        label = get_object_or_404(self.labels, id=label_id)
        services.delete_labels(Label.objects.filter(id=label.id))
        return Response(status=status.HTTP_204_NO_CONTENT)
