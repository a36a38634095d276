"""CQQL: Boolean logic over conditions that hold by degrees, from 0 to 1 (Zellhöfer 2010)."""

import itertools
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray


@dataclass(frozen=True)
class Not:
    operand: "Formula"


@dataclass(frozen=True)
class And:
    operands: tuple["Formula", ...]


@dataclass(frozen=True)
class Or:
    operands: tuple["Formula", ...]


# A number stands for the variable at that position.
Formula: TypeAlias = int | Not | And | Or


def weighted(operand: Formula, weight: int, *, within: type[And] | type[Or]) -> Formula:
    """A weight θ is one more variable, and makes an operand 1 - θ(1 - a) in AND and θa in OR."""
    return Or((operand, Not(weight))) if within is And else And((operand, weight))


def evaluate(formula: Formula, values: Sequence[ArrayLike]) -> NDArray[np.float64]:
    """The formula's degree of truth. The variables' values broadcast against each other."""
    degrees = [np.asarray(value, float) for value in values]
    repeated = [variable for variable, uses in Counter(variables(formula)).items() if uses > 1]
    # Products hold only between different variables. Splitting into the cases where a repeated one
    # is true and false keeps the Boolean laws, such as a AND a = a.
    total = np.zeros(())
    for case in itertools.product((0.0, 1.0), repeat=len(repeated)):
        assumed, share = list(degrees), np.ones(())
        for variable, truth in zip(repeated, case, strict=True):
            share = share * (degrees[variable] if truth else 1 - degrees[variable])
            assumed[variable] = np.asarray(truth)
        total = total + share * _independent(formula, assumed)
    return total


def variables(formula: Formula) -> Iterator[int]:
    return (variable for variable, _ in literals(formula))


def literals(formula: Formula, *, negated: bool = False) -> Iterator[tuple[int, bool]]:
    """Each use of a variable, and whether it stands under an odd number of NOTs."""
    match formula:
        case Not(operand):
            yield from literals(operand, negated=not negated)
        case And(operands) | Or(operands):
            for operand in operands:
                yield from literals(operand, negated=negated)
        case _:
            yield formula, negated


def _independent(formula: Formula, degrees: list[NDArray[np.float64]]) -> NDArray[np.float64]:
    match formula:
        case Not(operand):
            return 1 - _independent(operand, degrees)
        case And(operands):
            return reduce(np.multiply, (_independent(o, degrees) for o in operands), np.ones(()))
        case Or(operands):
            # Not 1 - (1 - a)(1 - b), which rounds small degrees to a tie at zero.
            parts = (_independent(operand, degrees) for operand in operands)
            return reduce(lambda a, b: a + b - a * b, parts, np.zeros(()))
        case _:
            return degrees[formula]
