"""Contexts: those that a user opens, and those that calls open for themselves."""

import contextlib
import operator
import os
from collections import OrderedDict
from typing import Any, NoReturn
from weakref import WeakValueDictionary

from . import _core
from ._errors import ArgumentError
from ._report import Device, device_from
from ._types import Handle


def native_stream(stream: Any) -> int:
    """The driver's handle for an integer, or for a stream of PyTorch, CuPy or cuda.core."""
    if hasattr(stream, "cuda_stream"):
        stream = stream.cuda_stream
    elif hasattr(stream, "ptr"):
        stream = stream.ptr
    elif hasattr(stream, "__cuda_stream__"):
        _, stream = stream.__cuda_stream__()
    handle = operator.index(stream)
    if handle < 0:
        raise ArgumentError(f"stream is {handle}, which is no handle of a stream")
    # 1 names the legacy default stream, and 2 the per-thread one, which is in order with it.
    return 0 if handle in (1, 2) else handle


class Context:
    """One device and one in-order queue. It is closed with its last reference.

    `selector` is a comma-separated list of "auto", "gpu", "gpu:N", "BACKEND" or "BACKEND:N".
    Without one, the `backend` setting decides. `threads` bounds a CPU context. `stream` is a CUDA
    or HIP stream to work on: an object of CuPy or PyTorch, or the driver's handle. With `tf32`,
    cuBLAS may round single-precision factors to 10 bits.
    """

    def __init__(
        self,
        selector: str | None = None,
        *,
        threads: int | None = None,
        stream: Any = None,
        tf32: bool = False,
    ) -> None:
        native = None if stream is None else native_stream(stream)
        self._handle: Handle = _core.open_with(selector, threads or 0, tf32, native, stream)
        self._id: str = _core.context_id(self._handle)
        self._has_own_stream = stream is None

    @property
    def id(self) -> str:
        """Such as "cuda:0"."""
        return self._id

    @property
    def device(self) -> Device:
        """The device, with its free memory as it is now."""
        return device_from(_core.context_describe(self._handle))

    @property
    def stream(self) -> int:
        """The handle of the CUDA or HIP stream, or of the cl_command_queue."""
        stream: int = _core.context_queue(self._handle)
        if self._has_own_stream:
            _owners[self._id, stream] = self
        return stream

    def synchronize(self) -> None:
        """Waits for the queued work, and raises its faults."""
        _core.synchronize(self._handle)

    def wait_for(self, other: "Context") -> None:
        """Holds later work back until the other context's work so far is done. The host itself
        waits only if that is on another device."""
        _core.wait_for(self._handle, other._handle)

    def trim(self, kept_bytes: int = 0) -> None:
        """Gives the free memory in the device's pool back to the driver, but for so many bytes."""
        _core.pool_trim(self._handle, kept_bytes)

    def __repr__(self) -> str:
        return f"cootrt.Context({self._id!r})"

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Context belongs to its process: send its id, and open another there")


# Each holds its stream, which must outlive it. PyTorch has 32 streams for each card and priority.
MOST_SHARED = 128
_shared: OrderedDict[tuple[str, int | None], Context] = OrderedDict()
# A library may be given a context's own stream. A second context there would outlive the stream.
_owners: WeakValueDictionary[tuple[str, int | None], Context] = WeakValueDictionary()


def shared_context(device: str = "cpu:0", stream: Any = None) -> Context:
    """The context that calls use on a device, and on another library's stream there."""
    key = device, None if stream is None else native_stream(stream)
    if stream is not None and (owner := _owners.get(key)):
        return owner
    context = _shared.get(key) or _shared.setdefault(key, Context(device, stream=stream))
    with contextlib.suppress(KeyError):  # a lock would not survive a fork, so threads may race
        _shared.move_to_end(key)
        if len(_shared) > MOST_SHARED:
            _shared.popitem(last=False)
    return context


def release_contexts() -> None:
    """Drops the contexts that calls have opened for themselves, with their hold on other libraries'
    streams, and gives their devices' free memory back to the drivers. Later calls open new ones."""
    for key in list(_shared):
        if context := _shared.pop(key, None):
            context.trim()


def configure(name: str, value: str | int | bool | os.PathLike[str] | None) -> None:
    """Changes a setting, such as "cpu.threads", for this process; None takes that back. It holds
    for later calls without a context, and for contexts that are opened later."""
    if isinstance(value, bool):
        value = "on" if value else "off"
    if isinstance(value, int) or hasattr(value, "__index__"):
        value = str(value)
    _core.configure(name, None if value is None else os.fspath(value))
    release_contexts()
