"""What `vector.elementwise()` gives: operators that work on each axis by itself."""

import operator
from collections.abc import Callable
from typing import Any

from ._arguments import is_number


def _power(base: float, exponent: float) -> float:
    result = base**exponent
    if isinstance(result, complex):
        raise ValueError("negative number cannot be raised to a fractional power")
    return float(result)


def _each(combine: Callable[[float, float], Any], gather: Any = None) -> Any:
    def method(proxy: "Elementwise", other: Any) -> Any:
        vector = proxy.vector
        other = other.vector if isinstance(other, Elementwise) else other
        values = [float(other)] * len(vector) if is_number(other) else vector._axes(other)
        if values is None:
            return NotImplemented
        results = map(combine, vector._v, values)
        return gather(results) if gather else vector._of(*results)

    return method


def _both_ways(combine: Callable[[float, float], float]) -> tuple[Any, Any]:
    return _each(combine), _each(lambda a, b: combine(b, a))


class Elementwise:
    def __init__(self, vector: Any) -> None:
        self.vector = vector

    __add__, __radd__ = _both_ways(operator.add)
    __sub__, __rsub__ = _both_ways(operator.sub)
    __mul__, __rmul__ = _both_ways(operator.mul)
    __truediv__, __rtruediv__ = _both_ways(operator.truediv)
    __floordiv__, __rfloordiv__ = _both_ways(operator.floordiv)
    __mod__, __rmod__ = _both_ways(operator.mod)
    __pow__, __rpow__ = _both_ways(_power)
    __lt__, __le__ = _each(operator.lt, all), _each(operator.le, all)
    __gt__, __ge__ = _each(operator.gt, all), _each(operator.ge, all)
    __eq__ = _each(lambda a, b: abs(a - b) < 1e-6, all)
    __ne__ = _each(lambda a, b: abs(a - b) >= 1e-6, all)

    def __abs__(self) -> Any:
        return self.vector._of(*map(abs, self.vector))

    def __neg__(self) -> Any:
        return -self.vector

    def __pos__(self) -> Any:
        return +self.vector

    def __bool__(self) -> bool:
        return all(self.vector)
