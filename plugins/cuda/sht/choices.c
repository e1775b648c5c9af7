/* Which Legendre kernels a card and a job get. The thresholds were measured on an H100. */
#include "cuda/sht/state.h"

enum {
    ATOMIC_F64_FROM = 60, /* the architectures */
    TENSOR_CORES_FROM = 80,
    SLOW_F64_FROM = 8, /* times slower than f32 */
    FEW_FIELDS = MOST_SERIES / 3,
    MANY_BLOCKS = 16 /* for each multiprocessor */
};

bool cuda_takes_legendre(const cootrt_device *device, const cootrt_sht_shape *shape)
{
    return shape->dtype == COOTRT_F32 || device->vendor.target_architecture >= ATOMIC_F64_FROM;
}

bool cuda_uses_tensor_cores(const cootrt_device *device, const cootrt_sht_shape *shape)
{
    const vendor_device *v = &device->vendor;
    return v->tensor_cores && v->target_architecture >= TENSOR_CORES_FROM &&
           (shape->dtype == COOTRT_F32 || v->f32_over_f64 < SLOW_F64_FROM);
}

/* Three orders on a recurrence are less work, but in fewer and longer tasks. More fields share it
 * well enough among themselves. In analysis without tensor cores, the sums over the lanes remain.
 */
int cuda_choose_reach(const cootrt_device *device, const cootrt_sht_shape *shape)
{
    static const int from_degree[2][FEW_FIELDS] = {{900, 900, 450, 450, 450},
                                                   {450, 700, 1500, 1500, 450}};
    if (shape->fields > FEW_FIELDS || (shape->analysis && !cuda_uses_tensor_cores(device, shape)))
        return 0;
    return shape->lmax >= from_degree[shape->analysis][MAX(shape->fields, 1) - 1];
}

/* More slots share more, but leave fewer tasks to fill the card with. A warp on the tensor cores
 * has the registers for three. */
int cuda_choose_slots(const cootrt_device *device, const outline *o, int kind)
{
    int64_t per_unit = (int64_t)o->recurrence_count * o->layout.blocks / device->vendor.units;
    if (kind == OF_TENSOR_BLOCKS)
        return MOST_SLOTS;
    return per_unit < 16 ? 1 : per_unit < 32 ? 2 : kind == OF_LANES ? MOST_SLOTS : 3;
}

/* As many as the registers have room for. */
static int resident_warps(kernel_shape k, bool wide)
{
    if (k.tensor)
        return wide || (k.lone && k.series > QUAD) ? 8 : k.lone ? 12 : 16;
    int words = k.series * k.list->slots * (wide ? 2 : 1);
    return words > 12 ? 8 : words > 8 ? 12 : 16;
}

/* A task's series go to as few teams as can hold them, in shares that are alike. */
static kernel_shape share_series(int all, bool tensor, bool analysis, bool wide)
{
    kernel_shape k = {.tensor = tensor && (analysis || all >= QUAD)};
    k.groups = (int)groups_of(all, k.tensor ? MOST_SERIES : QUAD - 1);
    k.series = (int)groups_of(all, k.groups);
    k.lone = !k.tensor || (analysis && k.series <= (wide ? 4 : 6));
    int quads = (int)groups_of(k.series, QUAD);
    if (!k.lone) /* in analysis, each quad's warp runs the recurrences of as many slots */
        k.series = QUAD * (analysis && quads == 3 ? 4 : quads);
    return k;
}

kernel_shape cuda_choose_kernel(const cootrt_device *device, const cootrt_sht_state *state,
                                const cootrt_sht_job *job, int fields)
{
    bool wide = job->shape->dtype == COOTRT_F64,
         tensor = cuda_uses_tensor_cores(device, job->shape);
    kernel_shape k = share_series(fields * (1 + 2 * state->reach), tensor, job->analysis, wide);
    k.list = &state->tasks[!k.tensor ? OF_LANES : k.lone ? OF_TENSOR_WARPS : OF_TENSOR_BLOCKS];
    k.warps = resident_warps(k, wide);
    if (k.tensor && k.lone) {
        int each = LONE_WARP_BYTES(real_bytes(job->shape));
        k.warps = MIN(k.warps, device->vendor.shared_bytes / each / QUARTERS * QUARTERS);
        k.shared_bytes = k.warps * each;
    }
    /* A second launch costs less than writing the zeros, if they are very many. */
    bool large = wide && fields >= MOST_SERIES &&
                 k.list->count * k.groups >= (int64_t)MANY_BLOCKS * device->vendor.units;
    k.stores = direction_of(job) == REPEATABLE_ANALYSIS || (job->analysis && large);
    return k;
}
