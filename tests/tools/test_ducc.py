"""Seeded random transforms against ducc0, on the device that COOTRT_BACKEND names."""

import functools
import unittest

import numpy as np
import sht
from harness import main

try:
    import ducc0
except ImportError:
    ducc0 = None

GEOMETRIES = {"gauss": "GL", "cc": "CC", "fejer": "F1", "dh": "DH"}
COMPLEX_OF = {"float32": "complex64", "float64": "complex128"}


def tolerance(precision, lmax):
    """Of a relative rms. Both libraries lose digits in proportion to the degree."""
    return {"float32": 5e-6, "float64": 2e-15 * (lmax + 16)}[precision]


def norm(values):
    return np.sqrt((abs(values) ** 2).sum())


def scattered(random, values):
    """A copy whose axes lie in any order, and may run backwards or have gaps."""
    order, steps = random.permutation(values.ndim), random.choice([1, 1, -1, 2], values.ndim)
    whole = np.empty([values.shape[i] * abs(steps[i]) for i in order], values.dtype)
    result = whole.transpose(np.argsort(order))[tuple(slice(None, None, s) for s in steps)]
    result[...] = values
    return result


class Case:
    """Our transforms and ducc0's, of arrays that are [component, field, ...]."""

    def __init__(self, plan, grid, random, spin, precision, fields=1):
        self.plan, self.grid, self.random = plan, grid, random
        self.spin, self.precision = spin, precision
        self.batch = (2 if spin else 1, fields)
        d = self.desc = plan.desc
        orders = np.arange(d.orders) * d.mres
        self.m = np.repeat(orders, d.lmax + 1 - orders)
        self.l = np.concatenate([np.arange(m, d.lmax + 1) for m in orders])
        self.common = {"lmax": d.lmax, "mmax": orders[-1], "spin": 1 if spin == "vector" else spin}
        self.places = self.m * (2 * d.lmax + 1 - self.m) // 2 + self.l
        self.kept = self.l >= self.common["spin"]
        self.scales = self.conventions()
        self.rings = self.describe_rings()

    def __str__(self):
        names = ["lmax", "orders", "mres", "nlat", "nlon", "norm", "flags", "first_longitude"]
        sizes = {name: getattr(self.desc, name) for name in names}
        return f"{self.grid}, spin {self.spin}, {self.precision}, {sizes}"

    def conventions(self):
        """What turns our coefficients into ducc0's."""
        d, n, m = self.desc, self.l, self.m
        scales = np.sqrt([1, 4 * np.pi, 4 * np.pi / (2 * n + 1)][d.norm])
        scales = scales * np.where(m > 0, np.sqrt(0.5) if d.flags & sht.REAL_NORM else 1, 1)
        scales *= (-1) ** m if d.flags & sht.NO_CONDON_SHORTLEY else 1
        if self.spin == "vector":
            return np.array([[[1]], [[-1]]]) * scales * np.sqrt(np.maximum(n * (n + 1), 1))
        return scales

    def describe_rings(self):
        """For ducc0, which has no mres: whole rings from the north, and the weights of points."""
        d, j = self.desc, np.arange(self.desc.nlat)
        if self.grid == "healpix":
            rings = ducc0.healpix.Healpix_Base(d.nside, "RING").sht_info()
            self.weights = np.pi / (3 * d.nside**2)
            return rings | {"phi0": rings["phi0"] + d.first_longitude}
        lengths = np.array(d.ring_lengths[: d.nlat] if d.ring_lengths else [d.nlon] * d.nlat)
        if self.grid == "octahedral":
            lengths = 20 + 4 * np.minimum(j, j[::-1])
        lengths *= d.mres
        self.geometry = GEOMETRIES.get(self.grid, "GL")
        steps = {"CC": j / max(d.nlat - 1, 1), "F1": (j + 0.5) / d.nlat, "DH": j / d.nlat}
        gauss = self.geometry == "GL"
        weights = ducc0.sht.get_gridweights(self.geometry, d.nlat)
        self.weights = np.repeat(weights / lengths, lengths)
        return {
            "theta": ducc0.misc.GL_thetas(d.nlat) if gauss else np.pi * steps[self.geometry],
            "nphi": lengths.astype("uint64"),
            "phi0": np.full(d.nlat, d.first_longitude),
            "ringstart": (np.cumsum(lengths) - lengths).astype("uint64"),
        }

    def noise(self, shape):
        return self.random.uniform(-1, 1, (*self.batch, *shape)).astype("float32").astype(float)

    def coefficients(self):
        q = self.noise(self.l.shape) + 1j * self.noise(self.l.shape) * (self.m > 0)
        return (self.kept * q / self.scales).astype(COMPLEX_OF[self.precision]).astype(complex)

    def grids(self):
        return self.noise(self.plan.shape)

    def ours(self, direction, given, **settings):
        dtypes = [self.precision, COMPLEX_OF[self.precision]]
        analysis = direction == "analysis"
        shape = (*self.batch, *(self.l.shape if analysis else self.plan.shape))
        result = scattered(self.random, np.full(shape, np.nan, dtypes[analysis]))
        given = scattered(self.random, given.astype(dtypes[not analysis]))
        self.plan.transform(direction, self.spin, given, result, **settings)
        return result.astype(complex if analysis else float)

    @functools.cached_property
    def sources(self):
        """For each of ducc0's points, which of ours it is."""
        rings, mres = self.plan.rings(), self.desc.mres
        rings = rings[::-1] if self.desc.flags & sht.SOUTH_FIRST else rings
        return np.concatenate([r.first_point + np.tile(np.arange(r.length), mres) for r in rings])

    def to_theirs(self, f):
        return f.reshape(*self.batch, -1)[..., self.sources]

    def their_synthesis(self, q, function, **where):
        alm = np.zeros((*self.batch, self.places[-1] + 1), complex)
        alm[..., self.places] = q
        maps = [function(alm=alm[:, i], **self.common, **where) for i in range(self.batch[1])]
        f = np.empty((*self.batch, self.plan.info.points))
        f[..., self.sources] = np.stack(maps, 1).reshape(*self.batch, -1)
        return f.reshape(*self.batch, *self.plan.shape)

    def their_analysis(self, maps, function, **where):
        alms = [function(map=maps[:, i], **self.common, **where) for i in range(self.batch[1])]
        return np.stack(alms, 1)[..., self.places] * self.kept

    def synthesis(self, q):
        return self.their_synthesis(q * self.scales, ducc0.sht.synthesis, **self.rings)

    def adjoint_synthesis(self, f):
        maps = self.to_theirs(f) / self.desc.mres
        return self.their_analysis(maps, ducc0.sht.adjoint_synthesis, **self.rings) * self.scales

    def analysis(self, f):
        d, maps = self.desc, self.to_theirs(f)
        if self.grid in ("cc", "fejer") and d.nlat <= 2 * d.lmax:
            maps = maps.reshape(*self.batch, d.nlat, -1)
            where = {"geometry": self.geometry, "phi0": d.first_longitude}
            return self.their_analysis(maps, ducc0.sht.analysis_2d, **where) / self.scales
        maps *= self.weights
        return self.their_analysis(maps, ducc0.sht.adjoint_synthesis, **self.rings) / self.scales

    def dot(self, a, b):
        twice = 1 + (self.m > 0) if np.iscomplexobj(a) else 1
        return (twice * a.conj() * b).real.sum()


def random_plan(context, random, grid, lmax):
    def chance(p):
        return random.random() < p

    desc = {"norm": random.choice(list(sht.NORMS)), "flags": random.integers(8)}
    desc["first_longitude"] = random.uniform(-4, 4) if chance(0.3) else 0
    desc["mres"] = mres = random.integers(2, 5) if grid in GEOMETRIES and chance(0.2) else 1
    desc["orders"] = orders = lmax // mres + 1 - (random.integers(lmax // mres + 1) * chance(0.3))
    fewest = {"dh": 2 * lmax + 2, "cc": lmax + 2}.get(grid, lmax + 1)
    nlat = fewest + random.integers(lmax + 3) * chance(0.7)
    if grid == "healpix":
        desc["nside"] = lmax // 3 + 1 + random.integers(lmax // 3 + 2)
    elif grid == "octahedral":
        desc["nlat"] = nlat + nlat % 2
    elif grid == "gauss" and chance(0.3):
        resolving = 2 * orders * np.sin(np.pi * np.arange(nlat) / nlat) * mres * chance(0.7)
        lengths = random.integers(1, 2 * orders + 8, nlat) + resolving.astype(int)
        desc |= {"nlat": nlat, "ring_lengths": np.maximum(lengths, lengths[::-1])}
        desc["ring_lengths"][[nlat // 2, (nlat - 1) // 2]] = 2 * orders + 1
    elif chance(0.15):  # too coarse for analysis
        desc |= {"nlat": random.integers(3, fewest + 3), "nlon": random.integers(1, 2 * orders)}
    elif chance(0.8):
        desc |= {"nlat": nlat, "nlon": 2 * orders - 1 + random.integers(20)}
    return sht.plan(context, lmax, grid, **desc)


@unittest.skipUnless(ducc0, "ducc0 is not installed")
class Ducc(sht.BackendTest):
    def agree(self, case, found, expected, what):
        error, bound = norm(found - expected), tolerance(case.precision, case.desc.lmax)
        self.assertLessEqual(error, bound * norm(expected), f"{what}: {case}")

    def check_adjoint(self, case, x, forward, y, backward):
        bound = tolerance(case.precision, case.desc.lmax)
        sizes = [np.sqrt(case.dot(a, a) * case.dot(b, b)) for a, b in [(forward, y), (x, backward)]]
        error = abs(case.dot(forward, y) - case.dot(x, backward))
        self.assertLessEqual(error, bound * max(sizes), f"adjoint: {case}")

    def check(self, case):
        """The grids' values are noise, which is not band-limited."""
        q, f, scales = case.coefficients(), case.grids(), case.scales
        values, pulled = case.ours("synthesis", q), case.ours("analysis", f, flags=sht.ADJOINT)
        self.agree(case, values, case.synthesis(q), "synthesis")
        self.agree(case, pulled / scales, case.adjoint_synthesis(f) / scales, "its adjoint")
        self.check_adjoint(case, q * scales, values, f, pulled / scales)
        if case.plan.info.analysis == sht.REFUSED:
            return
        found = case.ours("analysis", f) * scales
        self.agree(case, found, case.analysis(f) * scales, "analysis")
        pushed = case.ours("synthesis", q * scales**2, flags=sht.ADJOINT)
        self.check_adjoint(case, f, found, q * scales, pushed)

    def check_random(self, seeds, least, most):
        for seed in seeds:
            random = np.random.default_rng(seed)
            grid, lmax = list(sht.GRIDS)[seed % len(sht.GRIDS)], int(random.integers(least, most))
            spins = [0, 0, "vector", "vector"] + [s for s in (1, 2, 3, 4, 9) if s <= lmax]
            spin = spins[random.integers(len(spins))]
            plan = random_plan(self.context, random, grid, lmax)
            for precision in self.precisions():
                with self.subTest(seed=seed):
                    self.check(Case(plan, grid, random, spin, precision, random.integers(1, 4)))

    def test_small_random_cases_agree(self):
        self.check_random(range(600), 1, 40)

    def test_larger_random_cases_agree(self):
        self.check_random(range(600, 618), 100, 400)

    def test_cases_whose_orders_share_recurrences_on_a_gpu_agree(self):
        self.check_random(range(618, 626), 600, 700)

    def test_complex_fields_agree_with_their_parts(self):
        lmax, random = 37, np.random.default_rng(1)
        whole = sht.plan(self.context, lmax, "fejer", nlat=40, flags=sht.COMPLEX)
        plan = sht.plan(self.context, lmax, "fejer", nlat=40)
        for precision in self.precisions():
            for spin in (0, "vector", 3):
                case = Case(plan, "fejer", random, spin, precision, 2)
                f, middle = case.grids(), case.l * (case.l + 1)
                real, imaginary = np.moveaxis(case.analysis(f), 1, 0)
                expected = np.empty((len(f), whole.count), complex)
                expected[:, middle + case.m] = real + 1j * imaginary
                expected[:, middle - case.m] = (-1) ** case.m * np.conj(real - 1j * imaginary)
                f = (f[:, 0] + 1j * f[:, 1]).astype(COMPLEX_OF[precision])
                found = np.full(expected.shape, np.nan, f.dtype)
                whole.transform("analysis", spin, f, found)
                self.agree(case, found, expected, "complex")

    def check_parts(self, case, degrees):
        """Near a pole, every term of the highest orders is negligible."""
        plan, q, f = case.plan, case.coefficients(), case.grids()
        values, found = np.zeros_like(f), np.zeros_like(q)
        ends = np.cumsum(
            [0] + [ring.length if len(plan.shape) == 1 else 1 for ring in plan.rings()]
        )
        for orders in np.array_split(np.arange(plan.info.orders), 3):
            for rings in np.split(np.arange(plan.info.rings), [9, 150]):
                part, ours = plan.cut(orders, rings), np.isin(case.m, orders)
                there = np.s_[:, :, ends[rings[0]] : ends[rings[-1] + 1]]
                a, g = (
                    q[..., ours].astype(COMPLEX_OF[case.precision]),
                    f[there].astype(case.precision),
                )
                spectra = np.full((*case.batch, len(orders), len(rings)), np.nan, a.dtype)
                back, grids = a * np.nan, g * np.nan
                for direction, given, result, flags in [
                    ("synthesis", a, spectra, sht.LEGENDRE_ONLY),
                    ("synthesis", spectra, grids, sht.FOURIER_ONLY),
                    ("analysis", g, back, 0),
                ]:
                    part.transform(
                        direction, case.spin, given, result, flags=flags, degrees=degrees
                    )
                values[there] += grids
                found[..., ours] += back
        self.agree(case, values, case.synthesis(q * (case.l < degrees)), "synthesis in parts")
        self.agree(case, found, case.analysis(f) * (case.l < degrees), "analysis in parts")

    def test_the_parts_of_a_large_plan_add_up(self):
        random = np.random.default_rng(3)
        for grid, spin, degrees in [("gauss", 0, 256), ("cc", 4, 200), ("healpix", 2, 101)]:
            plan = sht.plan(self.context, 255, grid, first_longitude=0.1)
            for precision in self.precisions():
                self.check_parts(Case(plan, grid, random, spin, precision), degrees)

    def test_healpix_at_1023_agrees_and_so_do_its_iterations(self):
        plan, random = sht.plan(self.context, 1023, "healpix", nside=512), np.random.default_rng(2)
        for spin in (0, 2):
            case = Case(plan, "healpix", random, spin, "float32")
            q = case.coefficients()
            f = case.synthesis(q)
            first = case.analysis(f)
            second = first + case.analysis(f - case.synthesis(first))
            misfit = norm(f - case.synthesis(second)) / norm(f)
            for case.precision in self.precisions():
                residual = np.full(1, np.nan, case.precision)
                self.agree(case, case.ours("synthesis", q), f, "synthesis")
                self.agree(case, case.ours("analysis", f), first, "analysis")
                found = case.ours("analysis", f, iterations=1, residual=residual)
                self.agree(case, found, second, "an iteration")
                self.assertAlmostEqual(residual[0], misfit, delta=tolerance(case.precision, 1023))


if __name__ == "__main__":
    main()
