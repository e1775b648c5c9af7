/* The Fourier stage for one smooth LENGTH, on a grid with no folding.
 *
 * A thread block takes PAIRS neighbouring pairs of rings through Stockham passes in shared memory,
 * with neighbouring threads on different pairs. A pass holds all its values in registers across a
 * barrier, so one buffer is enough. The pass next to the grid reads or writes it directly, and the
 * packing is the transposition between rings and orders. */
#include "cuda/kernels/call.h"
#include "fft/kernels/butterflies.h"
#include "sht/kernels/packing.h"
#include "sht/kernels/rings.h"

constexpr int RING_THREADS = BLOCK_THREADS / PAIRS;
constexpr int ORDER_ROUNDS = (LENGTH / 2 + RING_THREADS) / RING_THREADS;
/* Where 64 registers are enough, the compiler is held to them; 0 leaves it free. */
constexpr int RESIDENT_BLOCKS =
    REAL_BITS == 32 && LENGTH <= 16 * RING_THREADS ? MIN(1024 / BLOCK_THREADS, 16) : 0;

extern __shared__ cplx rings[];

/* The thread's index among those of its pair, in a round. */
FUNCTION unsigned index_in(int round)
{
    return threadIdx.x / PAIRS + round * RING_THREADS;
}

/* The element `first + offset`. Where the sum cannot carry into the padding, a constant offset
 * stays a constant in the address. */
struct shared_ring {
    __device__ cplx &at(unsigned first, unsigned offset = 0, bool carries = false) const
    {
        unsigned place = carries ? PADDED(first + offset) : PADDED(first) + PADDED(offset);
        return rings[place * PAIRS + threadIdx.x % PAIRS];
    }
    __device__ cplx load(unsigned first, unsigned offset, bool carries) const
    {
        return at(first, offset, carries);
    }
    __device__ void store(unsigned first, unsigned offset, bool carries, cplx z) const
    {
        at(first, offset, carries) = z;
    }
};

struct grid_rings {
    ring_pair rings;
    __device__ cplx load(unsigned first, unsigned offset, bool) const
    {
        return load_points(rings, first + offset);
    }
    __device__ void store(unsigned first, unsigned offset, bool, cplx z) const
    {
        store_points(rings, first + offset, z);
    }
};

/* v_r ← v_r w^r. Multiplying up the powers is cheaper than loading them. */
template <int Radix> FUNCTION void twiddle(cplx *v, cplx w)
{
    cplx powers[Radix] = {{}, w};
    UNROLL
    for (int r = 1; r < Radix; r++) {
        if (r > 1)
            powers[r] = multiply(powers[r / 2], powers[r - r / 2]);
        v[r] = multiply(v[r], powers[r]);
    }
}

template <int Span> struct pass {
    static constexpr int RADIX = NEXT_RADIX(LENGTH / Span), COUNT = LENGTH / RADIX;
    static constexpr int ROUNDS = (COUNT + RING_THREADS - 1) / RING_THREADS;
    static constexpr bool LAST = Span * RADIX == LENGTH;
    cplx w[ROUNDS];

    /* The twiddles load while the pass before is finishing. */
    __device__ explicit pass(const cplx *twiddles)
    {
        UNROLL
        for (int round = 0; Span > 1 && round < ROUNDS; round++)
            w[round] = twiddles[index_in(round) % Span * (COUNT / Span)];
    }

    static __device__ bool is_due(int round)
    {
        return (round + 1) * RING_THREADS <= COUNT || index_in(round) < COUNT;
    }

    /* Merges transforms of length Span, and goes on to the later passes. */
    template <class Source, class Sink>
    __device__ __forceinline__ void run(const cplx *twiddles, Source source, Sink sink) const
    {
        cplx v[ROUNDS][RADIX];
        UNROLL
        for (int round = 0; round < ROUNDS && is_due(round); round++) {
            UNROLL
            for (int r = 0; r < RADIX; r++)
                v[round][r] = source.load(index_in(round), r * COUNT, COUNT % 8);
            if (Span > 1)
                twiddle<RADIX>(v[round], w[round]);
            butterfly(RADIX, v[round]);
        }
        if constexpr (LAST) {
            store(v, sink);
        } else {
            pass<Span * RADIX> next(twiddles);
            store(v, shared_ring());
            __syncthreads();
            next.run(twiddles, shared_ring(), sink);
        }
    }

    template <class Sink> __device__ __forceinline__ void store(cplx (*v)[RADIX], Sink sink) const
    {
        __syncthreads();
        UNROLL
        for (int round = 0; round < ROUNDS && is_due(round); round++) {
            unsigned j = index_in(round), first = j / Span * (Span * RADIX) + j % Span;
            UNROLL
            for (int r = 0; r < RADIX; r++)
                sink.store(first, r * Span, Span % 8 && Span * RADIX != 8, v[round][r]);
        }
    }
};

/* A thread's pair. Past the last there is one with no rings and no orders. */
struct thread_pair {
    i64 field;
    int orders;
    spectrum_pair *spectra;
    grid_rings grid;
};

FUNCTION unsigned blocks_of_field(const sht_layout &layout)
{
    return (layout.pairs + PAIRS - 1) / PAIRS;
}

FUNCTION thread_pair find_pair(const sht_call &call, bool analysis)
{
    const sht_layout &layout = call.layout;
    unsigned blocks = blocks_of_field(layout);
    int pair = blockIdx.x % blocks * PAIRS + threadIdx.x % PAIRS;
    thread_pair mine = {blockIdx.x / blocks};
    if (PAIRS > 1 && pair >= layout.pairs)
        return mine;
    real mean = analysis ? analysis_mean(layout, call.means, mine.field)
                         : synthesis_mean(layout, call.coefficients, mine.field);
    mine.orders = orders_at(layout, call.block_orders, pair);
    mine.spectra = call.spectra + spectra_origin(layout, mine.field, 0) + pair_place(call, pair);
    bool second = mine.field >= call.second_from;
    mine.grid.rings = ring_pair_at(layout, call.places, second ? call.grids[1] : call.grids[0],
                                   mine.field - (second ? call.second_from : 0), pair, mean);
    return mine;
}

extern "C" __global__ void __launch_bounds__(BLOCK_THREADS, RESIDENT_BLOCKS)
    fourier_synthesis(const sht_call call)
{
    await_turn();
    thread_pair mine = find_pair(call, false);
    spectrum_pair f[ORDER_ROUNDS] = {};
    UNROLL
    for (int round = 0; round < ORDER_ROUNDS; round++)
        if (index_in(round) < mine.orders)
            f[round] = mine.spectra[index_in(round) * call.layout.spectra_order];
    UNROLL
    for (int round = 0; round < ORDER_ROUNDS; round++) {
        int order = index_in(round);
        if (order > LENGTH / 2)
            break;
        shared_ring().at(order) = packed_negative(f[round]);
        shared_ring().at(order ? LENGTH - order : 0) = packed_positive(f[round]);
    }
    __syncthreads();
    pass<1>(call.twiddles).run(call.twiddles, shared_ring(), mine.grid);
}

extern "C" __global__ void __launch_bounds__(BLOCK_THREADS, RESIDENT_BLOCKS)
    fourier_analysis(const sht_call call)
{
    await_turn();
    const sht_layout &layout = call.layout;
    thread_pair mine = find_pair(call, true);
    pass<1>(call.twiddles).run(call.twiddles, mine.grid, shared_ring());
    __syncthreads();
    UNROLL /* a thread stores one side, so that a warp's stores are whole sectors */
        for (int round = 0; round < (LENGTH + RING_THREADS) / RING_THREADS; round++)
    {
        int order = MIN(index_in(round) / 2, (LENGTH + 1) / 2), side = index_in(0) % 2;
        spectrum_pair f =
            unpacked(shared_ring().at(order), shared_ring().at(order ? LENGTH - order : 0));
        if (order < mine.orders)
            (&mine.spectra[order * layout.spectra_order].north)[side] =
                side == NORTH ? f.north : f.south;
    }
    if (call.clears)
        clear_share(call, mine.field, blockIdx.x % blocks_of_field(layout),
                    blocks_of_field(layout));
}
