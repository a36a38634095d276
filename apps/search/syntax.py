"""The query language, from text to terms and a formula. No Django here; see docs/queries.md."""

import dataclasses
import re
from collections import Counter
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from difflib import get_close_matches
from functools import cache

from lark import Lark, Token, Tree, UnexpectedCharacters, UnexpectedToken

from apps.search.methods.cqql import And, Formula, Not, Or, variables
from apps.tagging.spelling import canonical

MAX_LENGTH = 1000
MAX_DEPTH = 10
MAX_CONDITIONS = 20
# Each repeated condition multiplies the work of evaluating a query.
MAX_REPEATED = 4

TEXT = "text"
FIELDS = (
    *("tag", "place", "near", "by", "date", "before", "after", "kind", "in", "like"),
    *("colour", "is", "more", "less"),
)
_SPELLINGS = {name: name for name in FIELDS} | {"color": "colour"}

_QUOTED = r'"(?:\\.|[^"\\])*"'
_GRAMMAR = rf"""
    ?start: either
    ?either: both (_OR both)*
    ?both: unary (_AND? unary)*
    ?unary: negation | group | phrase | quoted | condition
    negation: _NOT unary
    group: "(" either ")"
    phrase: WORD+
    quoted: QUOTED
    condition: CONDITION

    _OR.2: /OR(?![^\s()"])/
    _AND.2: /AND(?![^\s()"])/
    _NOT.2: /NOT(?![^\s()"])/
    CONDITION.2: /({"|".join(_SPELLINGS)}):\s*({_QUOTED}|[^\s()"][^\s()]*)?/i
    QUOTED: /{_QUOTED}/
    WORD: /[^\s()"][^\s()]*/
    %ignore /\s+/
"""
# Phones type these. Each stands for one character, so positions stay true.
_PLAIN_QUOTES = str.maketrans("“”„", '"""')
# The grammar ignores case as regular expressions do, which match these two to "i".
_TURKISH_I = str.maketrans("\u0130\u0131", "ii")
_SPELLED_LIKE_TAGS = ("tag", "in", "is", "more", "less")


class QueryError(Exception):
    def __init__(self, cause: str, start: int, end: int) -> None:
        super().__init__(f"At character {start + 1}: {cause}")
        self.start, self.end = start, end


@dataclass(frozen=True)
class Term:
    field: str
    value: str
    start: int = dataclasses.field(default=0, compare=False)
    end: int = dataclasses.field(default=0, compare=False)

    def __str__(self) -> str:
        value = self.value.translate(_PLAIN_QUOTES)
        if not re.fullmatch(r'[^\s()"\\]+', value):
            value = '"' + re.sub(r'["\\]', r"\\\g<0>", value) + '"'
        return f"{self.field}:{value}"

    def error(self, cause: str) -> QueryError:
        return QueryError(cause, self.start, self.end)


@dataclass(frozen=True)
class Part:
    """One of the things that a query's outermost AND joins."""

    text: str
    kind: str


@dataclass(frozen=True)
class Parsed:
    terms: list[Term]
    formula: Formula
    """Its variables are positions among the terms."""
    parts: list[Part]


def parse(text: str) -> Parsed:
    if len(text) > MAX_LENGTH:
        raise QueryError(f"a search holds at most {MAX_LENGTH} characters.", MAX_LENGTH, len(text))
    if not text.strip():
        return Parsed([], And(()), [])
    tree = _tree(text.translate(_PLAIN_QUOTES))
    terms: list[Term] = []
    formula = _formula(tree, terms, depth=0)

    uses = [terms[index] for index in variables(formula)]
    if len(uses) > MAX_CONDITIONS:
        raise uses[MAX_CONDITIONS].error(f"a search holds at most {MAX_CONDITIONS} conditions.")
    repeated = [term for term, count in Counter(uses).items() if count > 1]
    if len(repeated) > MAX_REPEATED:
        raise repeated[-1].error(f"at most {MAX_REPEATED} conditions may appear more than once.")
    nodes = _subtrees(tree) if tree.data == "both" else [tree]
    parts = [Part(text[node.meta.start_pos : node.meta.end_pos], node.data) for node in nodes]
    return Parsed(terms, formula, parts)


def joined(parts: list[Part]) -> str:
    """The text of a query that asks for all of these."""
    text = ""
    for part in parts:
        # Without the AND, plain words would run on into the words before them.
        joint = " AND " if part.kind == "phrase" else " "
        is_loose = part.kind == "either" and len(parts) > 1
        text += (joint if text else "") + (f"({part.text})" if is_loose else part.text)
    return text


def with_term(text: str, term: Term, *, negated: bool = False) -> str:
    added = Part(f"NOT {term}", "negation") if negated else Part(str(term), "condition")
    parts = parse(text).parts
    return joined(parts if added in parts else [*parts, added])


def period(term: Term) -> tuple[datetime, datetime]:
    """The first moment of a date term's period, and the first one after it."""
    dawn, dusk = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
    if term.field == "before":
        return dawn, _span(term, term.value)[0]
    if term.field == "after":
        return _span(term, term.value)[1], dusk
    first, dots, last = term.value.partition("..")
    last = last if dots else first
    start = _span(term, first)[0] if first or not last else dawn
    end = _span(term, last)[1] if last else dusk
    if start >= end:
        raise term.error("the earlier date comes first.")
    return start, end


def _span(term: Term, written: str) -> tuple[datetime, datetime]:
    found = re.fullmatch(r"(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?", written)
    try:
        year, month, day = found.groups() if found else ("", "", "")
        start = datetime(int(year), int(month or 1), int(day or 1), tzinfo=UTC)
        if day:
            return start, start + timedelta(days=1)
        return start, (start + timedelta(days=31 if month else 366)).replace(day=1)
    except (ValueError, OverflowError):
        raise term.error("write a date year first, as 2024, 2024-07 or 2024-07-31.") from None


def _tree(text: str) -> Tree[Token]:
    try:
        return _parser().parse(text)
    except UnexpectedCharacters as error:
        start = error.pos_in_stream or 0
        raise QueryError("this quotation mark is never closed.", start, len(text)) from None
    except UnexpectedToken as error:
        token = error.token
        start, end = token.start_pos or 0, token.end_pos or 0
        if token.type != "$END":
            is_stray = token.type == "RPAR" and text.count("(", 0, start) <= text.count(
                ")", 0, start
            )
            cause = (
                "this bracket was never opened."
                if is_stray
                else f"{token} needs something before it."
            )
            raise QueryError(cause, start, end) from None
        if text[start:end] in ("AND", "OR", "NOT"):
            raise QueryError(f"{text[start:end]} needs something after it.", start, end) from None
        raise _unclosed_bracket(text) from None


def _unclosed_bracket(text: str) -> QueryError:
    opened = []
    for token in _parser().lex(text):
        if token.type == "LPAR":
            opened.append(token.start_pos or 0)
        elif token.type == "RPAR":
            opened.pop()
    return QueryError("this bracket is never closed.", opened[-1], opened[-1] + 1)


def _formula(node: Tree[Token], terms: list[Term], depth: int) -> Formula:
    """Adds the node's terms to the list. One that is there already keeps its position."""
    depth += node.data in ("group", "negation")
    if depth > MAX_DEPTH:
        cause = f"brackets and NOT nest at most {MAX_DEPTH} deep."
        raise QueryError(cause, node.meta.start_pos, node.meta.end_pos)
    operands = tuple(_formula(child, terms, depth) for child in _subtrees(node))
    match node.data:
        case "either":
            return Or(operands)
        case "both":
            return And(operands)
        case "negation":
            return Not(operands[0])
        case "group":
            return operands[0]
    term = _term(node)
    if term not in terms:
        terms.append(term)
    return terms.index(term)


def _term(node: Tree[Token]) -> Term:
    tokens = [child for child in node.children if isinstance(child, Token)]
    name, value = TEXT, " ".join(tokens)
    if node.data == "condition":
        name, _, value = value.partition(":")
        name, value = _SPELLINGS[name.translate(_TURKISH_I).casefold()], value.strip()
    if node.data == "phrase":
        for word in tokens:
            _refuse_misspelt_field(word)
    elif value.startswith('"'):
        value = re.sub(r"\\(.)", r"\1", value[1:-1])
    value = canonical(value) if name in _SPELLED_LIKE_TAGS else " ".join(value.split()).lower()
    term = Term(name, value, node.meta.start_pos, node.meta.end_pos)
    if not term.value:
        raise term.error("these quotes are empty." if name == TEXT else f"{name}: needs a value.")
    return term


def _refuse_misspelt_field(word: Token) -> None:
    """Other words with a colon, such as 12:30 or a URL, are just words."""
    name, _, value = word.partition(":")
    as_long = [known for known in FIELDS if abs(len(known) - len(name)) <= 1]
    if value and (close := get_close_matches(name.lower(), as_long, n=1, cutoff=0.65)):
        start = word.start_pos or 0
        cause = f"there is no {name}: condition. Write {close[0]}:, or put the words in quotes."
        raise QueryError(cause, start, start + len(name) + 1)


def _subtrees(node: Tree[Token]) -> list[Tree[Token]]:
    return [child for child in node.children if isinstance(child, Tree)]


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", lexer="basic", propagate_positions=True)
