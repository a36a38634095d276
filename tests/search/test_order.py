import json
from graphlib import CycleError, TopologicalSorter

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from apps.search.methods.judgements import Judgements
from apps.search.methods.order import (
    Preference,
    essential,
    in_cycles,
    overruled_by_priority,
    respect,
    shortest_cycle,
)
from apps.search.state import State, Statement

edges = st.tuples(st.integers(1, 6), st.integers(1, 6)).filter(lambda edge: edge[0] != edge[1])
anyhow = st.lists(edges, unique=True, max_size=12).map(
    lambda pairs: [Preference(*pair, time) for time, pair in enumerate(pairs)]
)
without_cycles = anyhow.map(lambda given: [each for each in given if each.better < each.worse])


def has_cycle(preferences):
    sorter = TopologicalSorter()
    for each in preferences:
        sorter.add(each.better, each.worse)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def follows(preference, others):
    return has_cycle([*others, Preference(preference.worse, preference.better)])


@given(anyhow)
def test_a_cycle_is_found_exactly_when_there_is_one(preferences):
    cycle = shortest_cycle(preferences)

    assert bool(cycle) == has_cycle(preferences)
    assert [each.worse for each in cycle] == [each.better for each in cycle[1:] + cycle[:1]]
    assert not has_cycle(set(preferences) - set(in_cycles(preferences)))


@given(anyhow, st.booleans())
def test_priority_overrules_only_what_its_betters_contradict(preferences, newer_wins):
    overruled = overruled_by_priority(preferences, newer_wins=newer_wins)

    kept = set(preferences) - set(overruled)
    assert not has_cycle(kept)
    for loser in overruled:
        assert has_cycle(
            [loser, *(each for each in kept if (each.time > loser.time) == newer_wins)]
        )


@given(without_cycles)
def test_what_is_dropped_as_redundant_follows_from_the_rest(preferences):
    kept = essential(preferences)

    assert all(follows(each, kept) for each in preferences)
    assert not any(follows(each, set(kept) - {each}) for each in kept)


@given(without_cycles, st.permutations(range(9)))
def test_a_ranking_is_made_to_respect_preferences_and_moves_nothing_else(preferences, ranked):
    result = respect(np.array(ranked), preferences).tolist()

    assert sorted(result) == sorted(ranked)
    assert all(result.index(each.better) < result.index(each.worse) for each in preferences)
    assert [result.index(id) for id in (0, 7, 8)] == [ranked.index(id) for id in (0, 7, 8)]


@given(st.permutations(range(1, 8)))
def test_rings_alone_never_form_a_cycle_and_a_state_survives_storage(photos):
    said = Judgements().with_rings([photos[:2], photos[2:5]], photos[5:], time=1, shown=[9])
    assert len(said.standing) == 2 * 5 + 3 * 2
    assert not has_cycle(said.standing)

    said = said.with_pair(1, 2, time=2).overruling([Preference(1, 2)])
    state = State("dog", 1, (Statement(1, "red", True, 2),), (("old", 3),), said, 4)
    assert State.from_json(json.loads(json.dumps(state.to_json()))) == state
