"""From typed text to a tree, within stated limits."""

import re
from functools import cache, lru_cache

from lark import Lark, Token, Transformer, UnexpectedInput, UnexpectedToken, v_args
from lark.exceptions import VisitError

from resolution.notation.errors import NotationError
from resolution.notation.tree import Dice, Expression, Number, Operation, Selection, Wrapped
from resolution.words import DASHES

MAX_LENGTH = 200
MAX_NESTING = 10
MAX_DICE = 200
MAX_SIDES = 10_000
MAX_TOTAL = 1_000_000_000

GRAMMAR = rf"""
    ?sum:      product  | sum (PLUS | MINUS) product       -> operation
    ?product:  signed   | product (TIMES | DIVIDE) signed  -> operation
    ?signed:   labelled | (PLUS | MINUS) labelled          -> sign
    ?labelled: atom     | atom LABEL                       -> label
    ?atom:     dice     | NUMBER -> number | OPEN sum ")"  -> brackets

    dice:      [NUMBER] D (NUMBER | PERCENT) [EXPLODE] [selection]
    selection: K [END] [NUMBER] -> keep
             | D END [NUMBER]   -> drop
             | D NUMBER         -> drop_lowest

    D: "d"i
    K: "k"i
    END: "h"i | "l"i
    PERCENT: "%"
    EXPLODE: "!"
    OPEN: "("
    PLUS: "+"
    MINUS: /[{DASHES}]/
    TIMES: /[*x×]/i
    DIVIDE: /[\/÷]/
    NUMBER: /\d+/
    LABEL: /\[[^\[\]]+\]/
    %ignore /\s+/
"""
_WORD = re.compile(r"(?<=\s)[^\W\d]{3}")
SYMBOLS = {"PLUS": "+", "MINUS": "−", "TIMES": "×", "DIVIDE": "÷"}


@lru_cache(maxsize=256)
def parse(text: str) -> Expression:
    if len(text) > MAX_LENGTH:
        raise NotationError(f"Too long: dice notation can have {MAX_LENGTH} characters")
    if not text.strip():
        raise NotationError("The notation is empty. Try 2d6+1")
    try:
        tree = _parser().parse(text)
        _check_nesting(text)
        return _Builder(text).transform(tree)
    except UnexpectedInput as error:
        raise _explain(error, text) from None
    except VisitError as error:
        raise error.orig_exc from None


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, start="sum", parser="lalr", lexer="basic")


def _check_nesting(text: str) -> None:
    depth = 0
    for token in _parser().lex(text):
        depth += (token == "(") - (token == ")")
        if depth > MAX_NESTING:
            raise NotationError(f"Too many brackets: they can go {MAX_NESTING} deep", text, token.start_pos or 0)


def _explain(error: UnexpectedInput, text: str) -> NotationError:
    place = error.pos_in_stream or 0
    cause = "This is unknown notation"
    if _WORD.match(text, place):
        cause += ", and a label goes in [square brackets]"
    elif isinstance(error, UnexpectedToken):
        ended = error.token.type == "$END"
        place = len(text) if ended else place
        if "PERCENT" in error.expected:
            cause = "The dice have no sides"
        elif ended:
            cause = "Something is missing at the end"
        elif error.token.type in ("NUMBER", "D", "OPEN"):
            cause = "There is a missing operator, such as +"
    return NotationError(cause, text, place)


@v_args(inline=True)
class _Builder(Transformer[Token, Expression]):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = text
        self.dice_so_far = 0

    def number(self, digits: Token) -> Expression:
        return self._bounded(Number(int(digits)), digits)

    def dice(
        self, count: Token | None, d: Token, sides: Token, explode: Token | None, selection: Selection | None
    ) -> Expression:
        dice = Dice(int(count or 1), 100 if sides == "%" else int(sides), bool(explode), selection)
        self.dice_so_far += dice.count
        start = count or d
        if dice.count == 0:
            raise self._refusal("That rolls no dice", start)
        if self.dice_so_far > MAX_DICE:
            raise self._refusal(f"That is too many dice, and {MAX_DICE} is the most", start)
        if dice.sides == 0:
            raise self._refusal("The dice have no sides", sides)
        if dice.sides > MAX_SIDES:
            raise self._refusal(f"That is too many sides, and {MAX_SIDES:,} is the most", sides)
        if explode and dice.sides == 1:
            raise self._refusal("A d1 would explode for ever", explode)
        if selection and selection.keeps and selection.number > dice.count:
            raise self._refusal("That keeps more dice than are rolled", start)
        if dice.bounds()[0] < 1:
            raise self._refusal("That drops every die", start)
        return dice

    def keep(self, _: Token, end: Token | None, number: Token | None) -> Selection:
        return Selection(keeps=True, highest=(end or "h").lower() == "h", number=int(number or 1))

    def drop(self, _: Token, end: Token, number: Token | None) -> Selection:
        return Selection(keeps=False, highest=end.lower() == "h", number=int(number or 1))

    def drop_lowest(self, _: Token, number: Token) -> Selection:
        return Selection(keeps=False, highest=False, number=int(number))

    def brackets(self, _: Token, inner: Expression) -> Expression:
        return Wrapped(inner, before="(", after=")")

    def label(self, inner: Expression, label: Token) -> Expression:
        return Wrapped(inner, after=f" {label}")

    def sign(self, sign: Token, inner: Expression) -> Expression:
        return Wrapped(inner, before="−", sign=-1) if sign.type == "MINUS" else inner

    def operation(self, left: Expression, symbol: Token, right: Expression) -> Expression:
        if symbol.type == "DIVIDE":
            low, high = right.bounds()
            if low <= 0 <= high:
                raise self._refusal("That could divide by zero", symbol)
        return self._bounded(Operation(left, SYMBOLS[symbol.type], right), symbol)

    def _bounded(self, expression: Expression, token: Token) -> Expression:
        if max(map(abs, expression.bounds())) > MAX_TOTAL:
            raise self._refusal(f"The total could pass {MAX_TOTAL:,}", token)
        return expression

    def _refusal(self, cause: str, token: Token) -> NotationError:
        return NotationError(cause, self.text, token.start_pos or 0)
