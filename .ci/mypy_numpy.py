"""A mypy plugin that infers each operand of a NumPy call once.

NumPy's operators and functions have some fifty overloads each. mypy infers the operands again for every overload, so
one nested formula can take it a minute. An array's type does not depend on the overload, so it is pinned beforehand;
the overloads themselves are matched as usual.
"""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from mypy.nodes import CallExpr, ComparisonExpr, Expression, IndexExpr, ListExpr, OpExpr, TupleExpr, UnaryExpr
from mypy.plugin import Plugin
from mypy.types import AnyType, CallableType, Instance, get_proper_type

_NUMERIC = "numpy.", "builtins.float", "builtins.int"


class OperandsOnce(Plugin):
    _last: object = None

    def get_function_signature_hook(self, fullname: str) -> Callable[[Any], CallableType] | None:
        return self._before_matching if fullname.startswith("numpy.") else None

    get_method_signature_hook = get_function_signature_hook

    def _before_matching(self, call: Any) -> CallableType:
        """This runs for each overload. A loop's body is checked again when its variables' types have changed."""
        visit = call.context, call.api.binder.version
        if visit != self._last:
            _pin(call.api.expr_checker, call.context.args if isinstance(call.context, CallExpr) else chain(*call.args))
            self._last = visit
        return call.default_signature


def _pin(checker: Any, operands: Iterable[Expression]) -> None:
    for operand in operands:
        if isinstance(operand, ListExpr | TupleExpr):
            _pin(checker, operand.items)
        elif isinstance(operand, CallExpr | ComparisonExpr | IndexExpr | OpExpr | UnaryExpr):
            checker.type_overrides.pop(operand, None)
            found = get_proper_type(checker.accept(operand))
            if isinstance(found, AnyType) or (isinstance(found, Instance) and found.type.fullname.startswith(_NUMERIC)):
                checker.type_overrides[operand] = found


def plugin(_version: str) -> type[Plugin]:
    return OperandsOnce
