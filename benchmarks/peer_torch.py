"""torch-harmonics, which multiplies by a table of (lmax + 1)² nlat values in each direction."""

from functools import partial

import card
import torch
import torch_harmonics
from card import Case, Timing
from rounds import Work

TABLES_WHILE_BUILDING = 5  # all in f64: it caches each of the two, and returns copies
HEAD_START_CYCLES = 10**7


def transforms(case: Case) -> tuple[torch.nn.Module, torch.nn.Module]:
    """Their tables are built on the card, which is much the faster."""
    options = {"lmax": case.lmax + 1, "mmax": case.lmax + 1, "grid": "legendre-gauss"}
    with torch.device(card.DEVICE):
        synthesis, analysis = (
            kind(*case.grid, **options).to(card.DEVICE, card.REALS[case.precision])
            for kind in (torch_harmonics.InverseRealSHT, torch_harmonics.RealSHT)
        )
    return synthesis, analysis


def clock_with_head_start(work: Work) -> float:
    """The card is kept busy while Python queues the calls, which takes longer than a small one."""
    torch.cuda._sleep(HEAD_START_CYCLES)
    return card.event_clock(work)


def measure(case: Case, seconds: float) -> Timing:
    """It makes the tables too, since the card cannot hold those of several cases."""
    synthesis, analysis = transforms(case)
    given = case.uniform(case.lmax + 1, case.lmax + 1).tril()  # by degree and order
    given.imag[..., 0] = 0
    inputs = list(given)
    grids: list[torch.Tensor] = []
    found: list[torch.Tensor] = []

    def apply(transform: torch.nn.Module, old: list[torch.Tensor], new: list[torch.Tensor]) -> None:
        new.clear()
        new.extend(map(transform, old))

    with torch.inference_mode():
        times = card.time_peer(
            case,
            partial(apply, synthesis, inputs, grids),
            partial(apply, analysis, grids, found),
            seconds,
            clock_with_head_start,
        )
    return Timing(times, card.relative_error(torch.stack(found), given))


def version() -> str:
    return str(torch_harmonics.__version__).partition("+")[0]


def settings(case: Case) -> dict[str, card.Measure]:
    needed = TABLES_WHILE_BUILDING * 8 * (case.lmax + 1) ** 2 * case.grid[0]
    if needed > torch.cuda.get_device_properties(card.DEVICE).total_memory:
        raise card.Skip(f"building its tables takes {needed / 1e9:.0f} GB")
    measure(case._replace(fields=1, lmax=31), 0)  # loads cuBLAS and cuFFT while others prepare
    return {"tables": partial(measure, case)}
