"""From the text of an expression to its tree."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, Literal

import lark

from ..core.errors import FlowError
from ..core.limits import DEEPEST_EXPRESSION, LONGEST_EXPRESSION
from ..core.text import tr

_CONTEXT = 25
_SYNONYMS = {"==": "=", "!=": "/=", "<>": "/="}
#: Stands for an escaped dollar sign, until parameters have been filled in.
DOLLAR = "\0"
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\\": "\\", '"': '"', "'": "'", "$": DOLLAR}


class ExpressionError(FlowError):
    def __init__(self, text: str, position: int, cause: str, remedy: str) -> None:
        lines = text[:position].split("\n")
        before, after = lines[-1][-_CONTEXT:], text[position:].partition("\n")[0][:_CONTEXT]
        place = (
            tr("line {line}, column {column}", line=len(lines), column=len(lines[-1]) + 1)
            if "\n" in text.strip()
            else tr("column {column}", column=position + 1)
        )
        where = tr("At {place} ({excerpt}):", place=place, excerpt=f"{before}→{after}")
        super().__init__(f"{where} {cause}", remedy)
        self.text, self.position = str(text), position

    def __reduce__(self) -> tuple[type[FlowError], tuple[str, str]]:
        return FlowError, (self.cause, self.remedy)


@dataclass(frozen=True)
class Syntax:
    form: Literal["number", "text", "quoted", "parameter", "name", "call", "items", "choice"]
    word: str
    """Its value or name. An operator is a call."""
    position: int
    parts: tuple["Syntax", ...] = ()
    depth: int = 0


def _made(form: Any, token: lark.Token, word: str, *parts: Syntax) -> Syntax:
    depth = max((part.depth + 1 for part in parts), default=0)
    return Syntax(form, word, token.start_pos or 0, parts, depth)


def _unquoted(token: str) -> str:
    """A backslash before any other character stays, as in a Windows path."""
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[0]), token[1:-1])


@lark.v_args(inline=True)
class _Builder(lark.Transformer[lark.Token, Syntax]):
    def operation(self, left: Syntax, sign: lark.Token, right: Syntax) -> Syntax:
        return _made("call", sign, _SYNONYMS.get(sign, sign.lower()), left, right)

    def negation(self, sign: lark.Token, value: Syntax) -> Syntax:
        if value.form == "number" and not value.word.startswith("-"):
            return _made("number", sign, "-" + value.word)
        return _made("call", sign, "negate", value)

    def affirmation(self, sign: lark.Token, value: Syntax) -> Syntax:
        return value

    def number(self, token: lark.Token) -> Syntax:
        return _made("number", token, str(token))

    def text(self, token: lark.Token) -> Syntax:
        return _made("text", token, _unquoted(token))

    def quoted(self, token: lark.Token) -> Syntax:
        return _made("quoted", token, _unquoted(token))

    def parameter(self, token: lark.Token) -> Syntax:
        return _made("parameter", token, token[2:-1])

    def name(self, token: lark.Token) -> Syntax:
        return _made("name", token, str(token))

    def call(self, name: lark.Token, *arguments: Syntax) -> Syntax:
        return _made("call", name, str(name), *arguments)

    def items(self, bracket: lark.Token, *items: Syntax) -> Syntax:
        return _made("items", bracket, "", *items)

    def choice(self, keyword: lark.Token, *parts: Syntax) -> Syntax:
        return _made("choice", keyword, "if", *parts)


@cache
def _parser() -> lark.Lark:
    grammar = (files(__package__) / "grammar.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, parser="lalr", lexer="basic", transformer=_Builder())


@lru_cache(1000)
def parse(text: str) -> Syntax:
    if len(text) > LONGEST_EXPRESSION:
        cause = tr("The expression has more than {most:,} characters.", most=LONGEST_EXPRESSION)
        raise FlowError(cause, tr("Divide it among several nodes."))
    try:
        tree: Any = _parser().parse(text)
    except lark.UnexpectedCharacters as error:
        raise ExpressionError(text, error.pos_in_stream or 0, *_stray(error.char)) from None
    except lark.UnexpectedToken as error:
        raise _unexpected(text, error) from None
    if tree.depth > DEEPEST_EXPRESSION:
        cause = tr("The expression is nested more than {most} deep.", most=DEEPEST_EXPRESSION)
        raise FlowError(cause, tr("Use a list, as in sum_n or member, or several nodes."))
    assert isinstance(tree, Syntax)
    return tree


def _stray(character: str) -> tuple[str, str]:
    if character in "\"'“‘":
        return tr("this quote is not closed."), tr("Close it.")
    words = {"&": "and", "|": "or", "!": "not(...)", "%": "mod", "^": "**"}
    remedy = (
        tr("Write {word}.", word=words[character])
        if character in words
        else tr("Put a field's name in single quotes, and text in double quotes.")
    )
    return tr("'{character}' has no meaning here.", character=character), remedy


def _unexpected(text: str, error: lark.UnexpectedToken) -> ExpressionError:
    wanted, at_end = error.accepts or error.expected, error.token.type == "$END"
    closers = {"_THEN": "then", "_ELSE": "else", "_ENDIF": "endif", "_CLOSE": ")", "RSQB": "]"}
    closer = next((word for name, word in closers.items() if name in wanted), None)
    if error.token.type == "NAME" and text[: error.token.start_pos].strip().lower().endswith("not"):
        remedy = tr("Write {word}.", word="not(...)")
    elif closer:
        remedy = tr("An operator or '{word}' must come here.", word=closer)
    elif "NUMBER" in wanted:
        remedy = tr("A value must come here.")
    else:
        remedy = tr("An operator must come here. Put a name with spaces in single quotes.")
    if at_end:
        return ExpressionError(
            text, len(text.rstrip()), tr("the expression ends too soon."), remedy
        )
    cause = tr("'{word}' is not expected.", word=error.token[:_CONTEXT])
    return ExpressionError(text, error.token.start_pos or 0, cause, remedy)
