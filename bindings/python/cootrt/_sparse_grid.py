"""Sparse-grid surrogate models."""

import functools
from typing import Any, Literal, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _core, _tasmanian
from ._array import Array
from ._call import Call
from ._context import Context
from ._copies import array
from ._errors import ArgumentError, ShapeError, choice
from ._types import CODES, AnyArray, DType, Handle

Family: TypeAlias = Literal["local", "wavelet", "sequence", "fourier", "global"]
Algorithm: TypeAlias = Literal["auto", "dense", "sparse"]
Data: TypeAlias = NDArray[Any]

FAMILIES = "local", "wavelet", "sequence", "fourier", "global"
ALGORITHMS = "auto", "dense", "sparse"


def _own(name: str, data: ArrayLike, dtype: DTypeLike, *shape: int | str) -> Data:
    """A dense, read-only copy. A length that is given by its name may be any."""
    given = np.asarray(data)
    if not np.can_cast(given.dtype, dtype, "same_kind"):
        raise ArgumentError(f"{name} has dtype {given.dtype}, but must be {np.dtype(dtype)}")
    lengths = zip(given.shape, shape, strict=False)
    if given.ndim != len(shape) or any(isinstance(b, int) and a != b for a, b in lengths):
        wanted = ", ".join(map(str, shape))
        raise ShapeError(f"{name} has shape {given.shape}, but must be ({wanted})")
    made = np.array(given, dtype, order="C")
    made.flags.writeable = False
    return made


def _view(data: Data | None) -> Handle:
    return None if data is None else _core.view_of_numpy(data, CODES[data.dtype])


def _create(
    points: Data,
    family: str,
    rule: str | None,
    order: int,
    domain: Data | None,
    nodes: Any,
    degrees: Data | None,
) -> Any:
    box = [None, None] if domain is None else domain.T.copy()
    levels, sizes = 0 if nodes is None else len(nodes), None
    if levels and family == "global":
        nodes, sizes = np.concatenate(nodes), np.array([len(level) for level in nodes], np.int32)
    return _core.basis_create(
        choice("family", family, FAMILIES),
        order,
        rule,
        *points.shape,
        *map(_view, (points, *box)),
        levels,
        _view(nodes if levels else None),
        _view(sizes),
        0 if degrees is None else len(degrees),
        _view(degrees),
    )


class SparseGrid:
    """The model values = B coefficients, where B[i, p] is the function of point p at query i.

    `points` is [count, dimensions] and `coefficients` [count, outputs], complex for a Fourier grid.
    `rule` and `order` are Tasmanian's, and `domain` is [dimensions, 2]. `nodes` is the rule on
    [−1, 1]: the list of a sequence, or a list for each level of a global rule. A global grid also
    needs the `degrees` of the monomials that it interpolates, as [monomials, dimensions].

    Queries are [batch…, dimensions]. They decide where a call runs, and in which precision.
    """

    def __init__(
        self,
        points: ArrayLike,
        coefficients: ArrayLike | None = None,
        *,
        family: Family = "local",
        rule: str | None = None,
        order: int = 1,
        domain: ArrayLike | None = None,
        nodes: Any = None,
        degrees: ArrayLike | None = None,
    ) -> None:
        points = _own("points", points, float, "count", "dimensions")
        if coefficients is not None:
            kind = complex if family == "fourier" else float
            coefficients = _own("coefficients", coefficients, kind, len(points), "outputs")
        if domain is not None:
            domain = _own("domain", domain, float, points.shape[1], 2)
        if nodes is not None and family == "global":
            nodes = [_own("a level of nodes", level, float, "size") for level in nodes]
        elif nodes is not None:
            nodes = _own("nodes", nodes, float, "levels")
        if degrees is not None:
            degrees = _own("degrees", degrees, np.int32, "monomials", points.shape[1])
        rule = "localp" if rule is None and family == "local" else rule
        self._given: dict[str, Any] = {"family": family, "rule": rule, "order": order}
        self._given |= {"domain": domain, "nodes": nodes, "degrees": degrees}
        self._points, self._coefficients, self._family = points, coefficients, family
        self._copies: dict[tuple[str, DType], Array] = {}
        self._handle, self._fill = _create(points, **self._given)

    @classmethod
    def from_tasmanian(cls, grid: Any, *, nodes: Any = None) -> Self:
        """A snapshot of a Tasmanian.SparseGrid. Only a custom rule needs `nodes`."""
        return cls(**_tasmanian.describe(grid, nodes))

    def __reduce__(self) -> tuple[Any, ...]:
        return functools.partial(type(self), **self._given), (self._points, self._coefficients)

    def __repr__(self) -> str:
        count, dimensions = self._points.shape
        return f"<cootrt.SparseGrid: {self._family}, {count} points in {dimensions} dimensions>"

    @property
    def points(self) -> Data:
        return self._points

    @property
    def coefficients(self) -> Data | None:
        return self._coefficients

    @property
    def fill(self) -> float:
        """The share of B that is not zero, for queries spread evenly over the domain."""
        return float(self._fill)

    def _entry_dtype(self, call: Call) -> DType:
        return call.complex if self._family == "fourier" else call.real

    def _coefficients_for(self, call: Call) -> Array:
        """They go to a device once, and then serve each of its contexts."""
        if self._coefficients is None:
            raise ArgumentError("the grid has no coefficients: load its values, or pass some")
        key = call.context.id, self._entry_dtype(call)
        if key not in self._copies:
            self._copies[key] = array(self._coefficients.astype(key[1]), context=call.context)
        return self._copies[key]

    def evaluate(
        self,
        queries: AnyArray,
        coefficients: AnyArray = None,
        *,
        algorithm: Algorithm = "auto",
        out: AnyArray = None,
        context: Context | None = None,
    ) -> AnyArray:
        """The values [batch…, outputs], with the grid's coefficients unless others are given."""
        call = Call(context, queries=queries, coefficients=coefficients, out=out)
        given = call.input("queries", call.real)
        other = call.optional("coefficients", self._entry_dtype(call))
        used = other or self._coefficients_for(call)
        values = call.output("out", given.shape[:-1] + used.shape[-1:], call.real)
        view = used._view if isinstance(used, Array) else used
        chosen = choice("algorithm", algorithm, ALGORITHMS)
        call.run(_core.basis_evaluate, self._handle, given, view, values, chosen)
        return values.result()

    def matrix(
        self, queries: AnyArray, *, out: AnyArray = None, context: Context | None = None
    ) -> AnyArray:
        """B, as [batch…, count]. It is complex for a Fourier grid."""
        call = Call(context, queries=queries, out=out)
        given = call.input("queries", call.real)
        shape = (*given.shape[:-1], len(self._points))
        matrix = call.output("out", shape, self._entry_dtype(call))
        call.run(_core.basis_matrix, self._handle, given, matrix, None)
        return matrix.result()

    def sparse_matrix(
        self, queries: AnyArray, *, context: Context | None = None
    ) -> tuple[AnyArray, AnyArray, AnyArray]:
        """B of local polynomials or wavelets as (data, indices, indptr), which is what the CSR
        classes of SciPy and CuPy take."""
        call = Call(context, queries=queries)
        made: list[Any] = []
        given = call.input("queries", call.real)
        call.run(lambda *arguments: made.extend(_core.basis_csr(*arguments)), self._handle, given)
        matrix, rows, entries, index = made
        data = call.output("data", (entries,), call.real)
        indices = call.output("indices", (entries,), np.dtype(index))
        indptr = call.output("indptr", (rows + 1,), np.dtype(index))
        call.run(_core.csr_export, matrix, indptr, indices, data)
        return data.result(), indices.result(), indptr.result()

    def canonical(
        self, queries: AnyArray, *, out: AnyArray = None, context: Context | None = None
    ) -> AnyArray:
        """The queries in [−1, 1], or in [0, 1] for a Fourier grid."""
        call = Call(context, queries=queries, out=out)
        given = call.input("queries", call.real)
        mapped = call.output("out", given.shape, call.real)
        call.run(_core.basis_canonical, self._handle, given, mapped)
        return mapped.result()
