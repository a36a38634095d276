"""Why an interest is as strong as it is."""

from dataclasses import dataclass

import numpy as np
from django.shortcuts import get_object_or_404

from apps.accounts.models import Person
from apps.library.models import Resource
from apps.profiles.interests import record_of
from apps.profiles.methods.strength import RANKINGS, evidence, recency, specificity
from apps.profiles.selectors import interests_of
from apps.tagging.methods.weights import MAX_RATING, contributions, order_factors
from apps.tagging.models import Sense, Weight
from apps.tagging.selectors import expertise_of, named, usual_senses

SHOWN = 30


@dataclass(frozen=True)
class Exhibit:
    resource: Resource
    position: int
    confidence: int
    other_people: int
    strength: float


@dataclass(frozen=True)
class Evidence:
    tag: str
    sense: Sense | None
    uses: int
    strength: float
    factors: dict[str, float]
    exhibits: list[Exhibit]


def evidence_for(person: Person, *, viewer: Person, name: str, rank: str) -> Evidence:
    """The number of uses, times all the factors, is the strength."""
    interest = get_object_or_404(interests_of(person, viewer).filter(named(name)))
    audience, ranking = person if viewer == person else None, RANKINGS[rank]
    record = record_of(person, viewer=audience)
    uses, of_tag = record.uses, np.flatnonzero(record.uses.tags == interest.tag_id)
    strengths = evidence(uses, ranking)
    # Each stage takes one more ingredient into account than the one before.
    stages = {
        "order": order_factors(record.positions) ** ranking.own,
        "expertise": contributions(record.positions, MAX_RATING, expertise_of(person))
        ** ranking.own,
        "confidence": uses.contributions**ranking.own,
        "others": strengths
        / specificity(uses, ranking)
        / recency(uses.resources, uses.days, ranking),
        "recency": strengths / specificity(uses, ranking),
        "specificity": strengths,
    }
    totals = np.array([len(of_tag), *(stage[of_tag].sum() for stage in stages.values())])
    factors = np.divide(totals[1:], totals[:-1], out=np.ones(len(stages)), where=totals[:-1] > 0)

    heaviest = of_tag[np.argsort(-strengths[of_tag], kind="stable")[:SHOWN]]
    weights = Weight.objects.filter(tag=interest.tag_id, resource__in=uses.resources[heaviest])
    weight_on = {each.resource_id: each for each in weights.select_related("resource__owner")}
    return Evidence(
        tag=interest.spelling,
        sense=usual_senses(person, viewer=audience).get(interest.tag_id),
        uses=len(of_tag),
        strength=float(totals[-1]),
        factors=dict(zip(stages, factors.tolist(), strict=True)),
        exhibits=[
            Exhibit(
                weight.resource,
                int(record.positions[use]),
                int(record.confidences[use]),
                weight.people - 1,
                float(strengths[use]),
            )
            for use in heaviest
            if (weight := weight_on.get(int(uses.resources[use])))
        ],
    )
