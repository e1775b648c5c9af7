# What the package uses of the C headers, under their names. A test holds every struct, constant
# and prototype of this module against them.
module C

using Libdl: dlsym
using ..Cootrt: exception, library

const COOTRT_MAX_AXES = 8
const COOTRT_ARRAY_CONJUGATE = 1
const COOTRT_CONTEXT_CALLERS_QUEUE = 1
const COOTRT_CONTEXT_TF32 = 2
const COOTRT_DEVICE_GPU = 1
const COOTRT_DEVICE_F64 = 2
const COOTRT_SHT_NO_CONDON_SHORTLEY = 1
const COOTRT_SHT_REAL_NORM = 2
const COOTRT_SHT_SOUTH_FIRST = 4
const COOTRT_SHT_COMPLEX = 8
const COOTRT_SHT_ADJOINT = 0x100
const COOTRT_SHT_ROBERT_FORM = 0x200
const COOTRT_SHT_REPEATABLE = 0x1000

# In these, a value's C name is that of the tuple, an underscore and the key in capitals.
const COOTRT = (f32 = 1, f64 = 2, c64 = 3, c128 = 4, i32 = 5, i64 = 6, u8 = 7)
const COOTRT_ERROR = (
    argument = 1, shape = 2, unsupported = 3, config = 4, no_device = 5, memory = 6, compile = 7,
    device = 8, singular = 9,
)
const COOTRT_GRID = (
    gauss = 0, clenshaw_curtis = 1, fejer = 2, driscoll_healy = 3, octahedral = 4, healpix = 5,
)
const COOTRT_NORM = (ortho = 0, four_pi = 1, schmidt = 2)
const COOTRT_ANALYSIS = (refused = 0, approximate = 1, exact = 2)

abstract type cootrt_context end
abstract type cootrt_event end
abstract type cootrt_release_callback end
abstract type cootrt_sht end

struct cootrt_array
    buffer::UInt64
    host::Ptr{Cvoid}
    offset::Int64
    dtype::Int32
    ndim::Int32
    flags::UInt32
    fault::UInt32
    shape::NTuple{COOTRT_MAX_AXES, Int64}
    strides::NTuple{COOTRT_MAX_AXES, Int64}
end

struct cootrt_scalar
    re::Float64
    im::Float64
    integer::Int64
    kind::Int32
    reserved::Int32
end

struct cootrt_context_desc
    struct_size::Csize_t
    selector::Ptr{Cchar}
    threads::Int32
    flags::UInt32
    queue::Ptr{Cvoid}
    blas_handle::Ptr{Cvoid}
    sparse_handle::Ptr{Cvoid}
    solver_handle::Ptr{Cvoid}
    turn::UInt32
    reserved::UInt32
end

struct cootrt_device_info
    struct_size::Csize_t
    id::NTuple{48, Cchar}
    name::NTuple{128, Cchar}
    architecture::NTuple{64, Cchar}
    problem::NTuple{256, Cchar}
    uuid::NTuple{16, UInt8}
    total_memory::Int64
    free_memory::Int64
    compute_units::Int32
    flags::UInt32
    max_threads::Int32
    native_language::Int32
    details::NTuple{1024, Cchar}
end

struct cootrt_wrap_desc
    struct_size::Csize_t
    handle::Ptr{Cvoid}
    offset::Int64
    strides::Ptr{Int64}
    release::Ptr{cootrt_release_callback}
    user::Ptr{Cvoid}
    flags::UInt32
    reserved::UInt32
end

struct cootrt_sht_desc
    struct_size::Csize_t
    lmax::Int32
    orders::Int32
    mres::Int32
    grid::Int32
    nlat::Int32
    nlon::Int32
    norm::Int32
    flags::UInt32
    ring_lengths::Ptr{Int32}
    nside::Int32
    reserved::Int32
    first_longitude::Float64
end

struct cootrt_sht_grid_info
    struct_size::Csize_t
    analysis::Int32
    orders::Int32
    rings::Int32
    grid_ndim::Int32
    grid_shape::NTuple{2, Int64}
    points::Int64
end

struct cootrt_sht_options
    struct_size::Csize_t
    residual::Ptr{cootrt_array}
    degrees::Int32
    iterations::Int32
    flags::UInt32
    reserved::UInt32
end

# A zeroed struct, with its struct_size and the given fields set.
function sized(::Type{T}; fields...) where {T}
    ref = Ref{T}()
    @ccall memset(ref::Ptr{T}, 0::Cint, sizeof(T)::Csize_t)::Ptr{Cvoid}
    set!(ref, :struct_size, Csize_t(sizeof(T)))
    map((name, value) -> set!(ref, name, value), keys(fields), Tuple(values(fields)))
    return ref
end

function field_pointer(ref::Ref{T}, name::Symbol) where {T}
    return Base.unsafe_convert(Ptr{T}, ref) + fieldoffset(T, Base.fieldindex(T, name))
end

function set!(ref::Ref{T}, name::Symbol, value::Field) where {T, Field}
    Field === fieldtype(T, name) || throw(TypeError(name, fieldtype(T, name), value))
    GC.@preserve ref unsafe_store!(Ptr{Field}(field_pointer(ref, name)), value)
    return ref
end

text(ref::Ref, name::Symbol) = GC.@preserve ref unsafe_string(Ptr{Cchar}(field_pointer(ref, name)))

const Status = Cuint # as the result of a function, it becomes an exception
const Dtype = Cuint
const Context = Ptr{cootrt_context}
const Plan = Ptr{cootrt_sht}
const Options = Ptr{cootrt_sht_options}
const View = cootrt_array
const Scalar = cootrt_scalar

const PROTOTYPES = [
    :cootrt_last_error => (Ptr{Cchar},),
    :cootrt_version => (Ptr{Cchar},),
    :cootrt_configure => (Status, Cstring, Cstring),
    :cootrt_backend_count => (Status, Ptr{Cint}),
    :cootrt_device_count => (Status, Cint, Ptr{Cint}),
    :cootrt_device_describe => (Status, Cint, Cint, Ptr{cootrt_device_info}),

    :cootrt_open_with => (Status, Ptr{cootrt_context_desc}, Ptr{Context}),
    :cootrt_context_id => (Ptr{Cchar}, Context),
    :cootrt_context_describe => (Status, Context, Ptr{cootrt_device_info}),
    :cootrt_context_queue => (Status, Context, Ptr{Ptr{Cvoid}}),
    :cootrt_context_set_queue => (Status, Context, Ptr{Cvoid}),
    :cootrt_sync => (Status, Context),
    :cootrt_close => (Cvoid, Context),
    :cootrt_event_record => (Status, Context, Ptr{Ptr{cootrt_event}}),
    :cootrt_event_wait => (Status, Context, Ptr{cootrt_event}),
    :cootrt_event_destroy => (Cvoid, Ptr{cootrt_event}),

    :cootrt_integer => (Scalar, Int64),
    :cootrt_complex => (Scalar, Float64, Float64),
    :cootrt_host_strided => (View, Ptr{Cvoid}, Dtype, Cint, Ptr{Int64}, Ptr{Int64}),
    :cootrt_none => (View,),
    :cootrt_transposed => (View, View),
    :cootrt_conjugated => (View, View),
    :cootrt_sliced => (View, View, Cint, Int64, Int64, Int64),
    :cootrt_selected => (View, View, Cint, Int64),
    :cootrt_permuted => (View, View, Ptr{Cint}),
    :cootrt_reshaped => (View, View, Cint, Ptr{Int64}),
    :cootrt_alloc => (Status, Context, Dtype, Cint, Ptr{Int64}, Ptr{View}),
    :cootrt_wrap => (Status, Context, Ptr{cootrt_wrap_desc}, Dtype, Cint, Ptr{Int64}, Ptr{View}),
    :cootrt_free => (Status, View),
    :cootrt_pool_trim => (Status, Context, Int64),
    :cootrt_copy => (Status, Context, View, View),
    :cootrt_fill => (Status, Context, Scalar, View),

    :cootrt_geam => (Status, Context, Scalar, View, Scalar, View, View),
    :cootrt_dot => (Status, Context, View, View, View),
    :cootrt_nrm2 => (Status, Context, View, View),
    :cootrt_gemv => (Status, Context, Scalar, View, View, Scalar, View),
    :cootrt_gemm => (Status, Context, Scalar, View, View, Scalar, View),

    :cootrt_sht_create => (Status, Ptr{cootrt_sht_desc}, Ptr{Plan}),
    :cootrt_sht_destroy => (Cvoid, Plan),
    :cootrt_sht_describe => (Status, Plan, Ptr{cootrt_sht_desc}),
    :cootrt_sht_describe_grid => (Status, Plan, Ptr{cootrt_sht_grid_info}),
    :cootrt_sht_count => (Int64, Plan),
    :cootrt_sht_index => (Int64, Plan, Cint, Cint),
    :cootrt_sht_coordinates => (Status, Context, Plan, View, View, View),
    :cootrt_sht_synthesis => (Status, Context, Plan, View, View, Options),
    :cootrt_sht_analysis => (Status, Context, Plan, View, View, Options),
    :cootrt_sht_vector_synthesis => (Status, Context, Plan, View, View, View, View, Options),
    :cootrt_sht_vector_analysis => (Status, Context, Plan, View, View, View, View, Options),
    :cootrt_sht_spin_synthesis => (Status, Context, Plan, Cint, View, View, View, View, Options),
    :cootrt_sht_spin_analysis => (Status, Context, Plan, Cint, View, View, View, View, Options),
    :cootrt_sht_filter => (Status, Context, Plan, View, View, View),
    :cootrt_sht_laplacian => (Status, Context, Plan, Cint, View, View),
    :cootrt_sht_spectrum => (Status, Context, Plan, View, View, View),
    :cootrt_sht_rotate => (Status, Context, Plan, Float64, Float64, Float64, View, View),
]

# The message belongs to the thread, and a finalizer's call would replace it before it is read.
function checked(call)
    GC.enable_finalizers(false)
    try
        status = call()
        status == 0 && return nothing
        name = something(findfirst(==(status), COOTRT_ERROR), :unknown)
        throw(exception(name, unsafe_string(cootrt_last_error())))
    finally
        GC.enable_finalizers(true)
    end
end

# A call during which other threads may collect garbage, so that a wait for a device stalls no one.
function gc_safe_ccall(result, types, names)
    if VERSION >= v"1.12"
        arguments = [:($name::$type) for (name, type) in zip(names, types)]
        return :(@ccall gc_safe = true $(Expr(:$, :address))($(arguments...))::$result)
    end
    return quote
        state = ccall(:jl_gc_safe_enter, Int8, ())
        value = ccall(address, $result, ($(types...),), $(names...))
        ccall(:jl_gc_safe_leave, Cvoid, (Int8,), state)
        value
    end
end

# The inner function sees plain bits only, and the outer one keeps what they point to alive.
for (name, (result, types...)) in PROTOTYPES
    inner = Symbol(:unsafe_, name)
    names = [Symbol(:argument, i) for i in eachindex(types)]
    roots = [Symbol(:root, i) for i in eachindex(types)]
    bits = [:(Base.unsafe_convert($type, $root)) for (type, root) in zip(types, roots)]
    call = :(GC.@preserve $(roots...) $inner(address, $(bits...)))
    @eval begin
        @noinline $inner(address, $(names...)) = $(gc_safe_ccall(result, types, names))
        function $name($(names...))
            address = dlsym(library(), $(QuoteNode(name)))
            $([:($r = Base.cconvert($t, $n)) for (r, t, n) in zip(roots, types, names)]...)
            return $(result === Status ? :(checked(() -> $call)) : call)
        end
    end
end

# Calls a function whose last parameter is its output, and gives that.
function output(::Type{T}, f, arguments...) where {T}
    ref = Ref{T}()
    f(arguments..., ref)
    return ref[]
end

flag(is_set::Bool, bit::Integer) = is_set ? UInt32(bit) : UInt32(0)

scalar(x::Union{Bool, UInt8, Int32, Int64}) = cootrt_integer(x)
scalar(x::Number) = cootrt_complex(real(x), imag(x))

end
