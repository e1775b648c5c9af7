/* Scattering and gathering. The root serves one rank after another, through a packet on the host
 * that has that rank's part in C order. */
#include "plan.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    bool of_grid, gathering;
    cootrt_context *context;
    const cootrt_mpi_sht *plan;
    int root;
    cootrt_array whole, part;
    void *room; /* for the largest packet */
} move;

/* The axis that is shared out, counted from the last. */
static int cut_axis(const move *m)
{
    return m->of_grid ? -m->plan->grid_axes : -1;
}

static int span_count(const move *m, int rank)
{
    return m->of_grid ? 2 : shares_order_count(&m->plan->shares, rank);
}

/* An order's coefficients, or a band's rings or points, along that axis of the whole. */
static span span_of(const move *m, int rank, int i)
{
    const cootrt_mpi_sht *plan = m->plan;
    if (!m->of_grid) {
        int order = shares_order(&plan->shares, rank, i) * plan->desc.mres;
        return (span){cootrt_sht_index(plan->whole, order, order), plan->desc.lmax + 1 - order};
    }
    span rings = shares_band(&plan->shares, rank, i);
    if (plan->grid_axes == 2)
        return rings;
    int64_t first = points_before(plan->whole, rings.first);
    return (span){first, points_before(plan->whole, rings.first + rings.count) - first};
}

static int64_t share_length(const move *m, int rank)
{
    int64_t length = 0;
    for (int i = 0, spans = span_count(m, rank); i < spans; i++)
        length += span_of(m, rank, i).count;
    return length;
}

/* In the dtype and the shape of a, but for its length along the cut. */
static cootrt_array packet_like(const move *m, cootrt_array a, int64_t length, void *memory)
{
    a.shape[a.ndim + cut_axis(m)] = length;
    return cootrt_host_array(memory, m->part.dtype, a.ndim, a.shape);
}

static int64_t bytes_of(const cootrt_array *a)
{
    int64_t bytes = (int64_t)cootrt_dtype_size(a->dtype);
    for (int axis = 0; axis < a->ndim; axis++)
        if (__builtin_mul_overflow(bytes, a->shape[axis], &bytes))
            return INT64_MAX;
    return bytes;
}

static cootrt_status copy(const move *m, bool into_packet, cootrt_array a, cootrt_array packet)
{
    return cootrt_copy(m->context, into_packet ? a : packet, into_packet ? packet : a);
}

/* Neither copy moves anything. One checks an output, and the other the dtypes. */
static cootrt_status check_array(const move *m, cootrt_array a, bool is_read, int64_t length)
{
    char id[COOTRT_ID_SIZE];
    TRY(cootrt_array_device(a, id)); /* which refuses a broken view */
    if (!is_read)
        TRY(cootrt_copy(m->context, a, a));
    int axis = a.ndim + cut_axis(m);
    if (axis < 0 || a.shape[axis] != length)
        return FAIL(COOTRT_ERROR_SHAPE, "its axis %d must have length %lld", cut_axis(m),
                    (long long)length);
    if (cut_axis(m) == -2 && a.shape[axis + 1] != m->plan->desc.nlon)
        return FAIL(COOTRT_ERROR_SHAPE, "its rings have %lld points, but nlon is %d",
                    (long long)a.shape[axis + 1], m->plan->desc.nlon);
    return copy(m, is_read, cootrt_sliced(a, axis, 0, 0, 1), packet_like(m, a, 0, NULL));
}

static cootrt_status check_whole(const move *m, int64_t *longest)
{
    int64_t total = 0;
    for (int rank = 0; rank < m->plan->team.ranks; rank++) {
        int64_t length = share_length(m, rank);
        *longest = length > *longest ? length : *longest;
        total += length;
    }
    TRY(check_array(m, m->whole, !m->gathering, total));
    size_t batch = (m->part.ndim + cut_axis(m)) * sizeof *m->part.shape;
    if (m->whole.ndim != m->part.ndim || memcmp(m->whole.shape, m->part.shape, batch) != 0)
        return FAIL(COOTRT_ERROR_SHAPE, "its batch is not that of part");
    return COOTRT_OK;
}

static cootrt_status prepare(move *m, terms *list)
{
    const team *t = &m->plan->team;
    if (m->root < 0 || m->root >= t->ranks)
        return FAIL(COOTRT_ERROR_ARGUMENT, "root is %d, but there are %d ranks", m->root, t->ranks);
    int64_t length = share_length(m, t->rank);
    TRY(failure_in("part", check_array(m, m->part, m->gathering, length)));
    if (t->rank == m->root)
        TRY(failure_in("whole", check_whole(m, &length)));
    terms_add(list, "root", m->root);
    terms_add(list, "the cootrt_dtype of part", m->part.dtype);
    terms_add_batch(list, &m->part, -cut_axis(m));

    cootrt_array largest = m->part;
    largest.shape[largest.ndim + cut_axis(m)] = length;
    m->room = malloc((size_t)bytes_of(&largest) | 1);
    return m->room ? COOTRT_OK : FAIL_HOST_MEMORY();
}

static cootrt_status copy_spans(const move *m, int rank, cootrt_array packet)
{
    int64_t next = 0;
    for (int i = 0, spans = span_count(m, rank); i < spans; i++) {
        span s = span_of(m, rank, i);
        if (s.count)
            TRY(copy(m, !m->gathering, cootrt_sliced(m->whole, cut_axis(m), s.first, s.count, 1),
                     cootrt_sliced(packet, cut_axis(m), next, s.count, 1)));
        next += s.count;
    }
    return COOTRT_OK;
}

static cootrt_status carry(const team *t, int from, int to, const cootrt_array *packet)
{
    const int64_t most = 1 << 30, bytes = bytes_of(packet);
    for (int64_t done = 0; from != to && done < bytes; done += most) {
        char *next = (char *)packet->host + done;
        int count = (int)(bytes - done < most ? bytes - done : most);
        TRY(t->rank == from
                ? MPI(Send, next, count, MPI_BYTE, to, 0, t->comm)
                : MPI(Recv, next, count, MPI_BYTE, from, 0, t->comm, MPI_STATUS_IGNORE));
    }
    return COOTRT_OK;
}

/* The root has the whole, and the rank has the part. */
static cootrt_status copy_at(const move *m, bool at_root, int rank, cootrt_array packet)
{
    if (m->plan->team.rank != (at_root ? m->root : rank))
        return COOTRT_OK;
    return at_root ? copy_spans(m, rank, packet) : copy(m, m->gathering, m->part, packet);
}

static cootrt_status serve(const move *m, int rank, cootrt_status status)
{
    const cootrt_array packet = packet_like(m, m->part, share_length(m, rank), m->room);
    if (status == COOTRT_OK)
        status = copy_at(m, !m->gathering, rank, packet);
    TRY(carry(&m->plan->team, m->gathering ? rank : m->root, m->gathering ? m->root : rank,
              &packet));
    TRY(status);
    return copy_at(m, m->gathering, rank, packet);
}

/* The root's own part is read first or written last, so it may lie within the whole. */
static cootrt_status serve_all(const move *m)
{
    const team *t = &m->plan->team;
    if (t->rank != m->root)
        return serve(m, t->rank, COOTRT_OK);
    cootrt_status status = COOTRT_OK;
    for (int i = 0; i < t->ranks; i++)
        status = serve(m, (m->root + i + !m->gathering) % t->ranks, status);
    return status;
}

static cootrt_status run(const char *call, move m)
{
    if (!m.plan)
        return failure_in(call, FAIL_NULL("plan"));
    terms list = {.call = call};
    cootrt_status status = m.context ? prepare(&m, &list) : FAIL_NULL("context");
    status = team_agree(&m.plan->team, status, &list);
    if (status == COOTRT_OK)
        status = team_agree(&m.plan->team, serve_all(&m), NULL);
    free(m.room);
    return failure_in(call, status);
}

cootrt_status cootrt_mpi_sht_scatter_coefficients(cootrt_context *context, cootrt_mpi_sht *plan,
                                                  int root, cootrt_array whole, cootrt_array part)
{
    return run(__func__, (move){false, false, context, plan, root, whole, part, NULL});
}

cootrt_status cootrt_mpi_sht_gather_coefficients(cootrt_context *context, cootrt_mpi_sht *plan,
                                                 int root, cootrt_array part, cootrt_array whole)
{
    return run(__func__, (move){false, true, context, plan, root, whole, part, NULL});
}

cootrt_status cootrt_mpi_sht_scatter_grid(cootrt_context *context, cootrt_mpi_sht *plan, int root,
                                          cootrt_array whole, cootrt_array part)
{
    return run(__func__, (move){true, false, context, plan, root, whole, part, NULL});
}

cootrt_status cootrt_mpi_sht_gather_grid(cootrt_context *context, cootrt_mpi_sht *plan, int root,
                                         cootrt_array part, cootrt_array whole)
{
    return run(__func__, (move){true, true, context, plan, root, whole, part, NULL});
}
