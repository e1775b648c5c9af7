"""
    SHT(lmax; grid = :gauss, norm = :ortho, ...)

A plan of spherical harmonic transforms. It describes the mathematics only, and runs on any device,
in either precision, for any batch and from any task.

| Keyword | Default | Is |
|:--|:--|:--|
| `grid` | `:gauss` | `:clenshaw_curtis`, `:fejer`, `:driscoll_healy`, `:octahedral`, `:healpix` |
| `nlat`, `nlon` | the smallest exact and fast | the number of rings, and of points on each |
| `ring_lengths`, `nside` | | those of a reduced grid, and of HEALPix |
| `south_first`, `first_longitude` | `false`, `0` | where the grid starts, in radians |
| `mmax`, `mres` | `lmax`, `1` | the orders are `0:mres:mmax` |
| `norm` | `:ortho` | `:four_pi`, `:schmidt` |
| `condon_shortley` | `true` | whether the harmonics have the phase (-1)^m |
| `real_norm` | `false` | whether orders above 0 enter a real field with √2, and not 2 |
| `complex` | `false` | whether grids are complex, with the orders `-l:l` |

Coefficients have the size `(nmodes(plan), batch...)`, and grids `(gridsize(plan)..., batch...)`.
The plan has the properties `lmax`, `mmax`, `mres`, `nlat`, `nlon`, `grid`, `norm` and `analysis`,
which is `:exact`, `:approximate` or `:refused`.

As an operator, `plan * q` is [`synthesis`](@ref) and `plan \\ f` is [`analysis`](@ref). `plan'` has
their adjoints, and `mul!` and `ldiv!` work in place.
"""
mutable struct SHT{IsComplex, GridDims}
    @atomic handle::C.Plan
    const lmax::Int
    const mmax::Int
    const mres::Int
    const nlat::Int
    const nlon::Int
    const grid::Symbol
    const norm::Symbol
    const analysis::Symbol
    const nmodes::Int
    const gridsize::Dims{GridDims}

    function SHT(handle::C.Plan)
        described, grid_info = C.sized(C.cootrt_sht_desc), C.sized(C.cootrt_sht_grid_info)
        C.cootrt_sht_describe(handle, described)
        C.cootrt_sht_describe_grid(handle, grid_info)
        desc, info = described[], grid_info[]
        plan = new{desc.flags & C.COOTRT_SHT_COMPLEX != 0, Int(info.grid_ndim)}(
            handle, desc.lmax, (desc.orders - 1) * desc.mres, desc.mres, desc.nlat, desc.nlon,
            findfirst(==(desc.grid), C.COOTRT_GRID), findfirst(==(desc.norm), C.COOTRT_NORM),
            findfirst(==(info.analysis), C.COOTRT_ANALYSIS), C.cootrt_sht_count(handle),
            julia_axes(info.grid_shape, Val(Int(info.grid_ndim))),
        )
        return finalizer(plan -> C.cootrt_sht_destroy(@atomicswap plan.handle = C.Plan(0)), plan)
    end
end

function SHT(
        lmax::Integer; grid::Symbol = :gauss, nlat::MaybeInteger = nothing,
        nlon::MaybeInteger = nothing, nside::MaybeInteger = nothing,
        ring_lengths::Union{AbstractVector{<:Integer}, Nothing} = nothing,
        south_first::Bool = false, first_longitude::Real = 0.0, mmax::Integer = lmax,
        mres::Integer = 1, norm::Symbol = :ortho, condon_shortley::Bool = true,
        real_norm::Bool = false, complex::Bool = false,
    )
    lengths = collect(Int32, something(ring_lengths, Int32[]))
    if ring_lengths !== nothing
        nlat = something(nlat, length(lengths))
        check_size("ring_lengths", lengths, (Int(nlat),))
    end
    desc = C.sized(
        C.cootrt_sht_desc; lmax = given_int32(:lmax, lmax, 0),
        orders = given_int32(:mmax, mmax, 0) ÷ given_int32(:mres, mres, 1) + Int32(1),
        mres = Int32(mres),
        grid = choice(:grid, grid, C.COOTRT_GRID), norm = choice(:norm, norm, C.COOTRT_NORM),
        nlat = given_int32(:nlat, nlat, 1), nlon = given_int32(:nlon, nlon, 1),
        nside = given_int32(:nside, nside, 1), first_longitude = Float64(first_longitude),
        ring_lengths = ring_lengths === nothing ? Ptr{Int32}(0) : pointer(lengths),
        flags = C.flag(!condon_shortley, C.COOTRT_SHT_NO_CONDON_SHORTLEY) |
            C.flag(real_norm, C.COOTRT_SHT_REAL_NORM) | C.flag(complex, C.COOTRT_SHT_COMPLEX) |
            C.flag(south_first, C.COOTRT_SHT_SOUTH_FIRST),
    )
    return SHT(GC.@preserve lengths C.output(C.Plan, C.cootrt_sht_create, desc))
end

function Base.unsafe_convert(::Type{C.Plan}, plan::SHT)
    handle = @atomic plan.handle
    handle == C_NULL && throw(ArgumentError("the plan has been finalized, or is another process's"))
    return handle
end

Base.deepcopy_internal(plan::SHT, ::IdDict) = plan
Base.broadcastable(plan::SHT) = Ref(plan)

function Base.show(io::IO, plan::SHT{IsComplex}) where {IsComplex}
    print(io, IsComplex ? "complex" : "real", " SHT to degree ", plan.lmax, " (", plan.norm, "), ")
    return print(io, plan.nmodes, " modes ↔ ", plan.grid, " grid ", join(plan.gridsize, "×"))
end

"""
    nmodes(plan) -> Int

The number of coefficients of one field.
"""
nmodes(plan::SHT) = plan.nmodes

"""
    gridsize(plan) -> Dims

The size of one field's grid: `(nlon, nlat)`, or `(points,)` where the rings differ in length.
"""
gridsize(plan::SHT) = plan.gridsize

"""
    lmindex(plan, l, m) -> Int

The index of the coefficient of degree `l` and order `m`. It throws if the plan has none.
"""
function lmindex(plan::SHT, l::Integer, m::Integer)
    index = -l <= m <= l <= plan.lmax ? C.cootrt_sht_index(plan, l, m) : -1
    index < 0 && throw(ArgumentError("the plan has no coefficient of degree $l and order $m"))
    return index + 1
end

"""
    modes(plan) -> Vector{@NamedTuple{l::Int, m::Int}}

The degree and the order of each coefficient.
"""
modes(plan::SHT{false}) = [(; l, m) for m in 0:plan.mres:plan.mmax for l in m:plan.lmax]
modes(plan::SHT{true}) = [(; l, m) for l in 0:plan.lmax for m in -l:l]

"""
    coordinates(plan) -> (; colatitudes, longitudes, weights)

Three arrays of one grid's size. Angles are in radians, and `sum(weights .* f)` is the integral of
`f` over the unit sphere.
"""
function coordinates(plan::SHT)
    colatitudes, longitudes, weights = ntuple(_ -> Array{Float64}(undef, gridsize(plan)), 3)
    submit(C.cootrt_sht_coordinates, nothing, plan, colatitudes, longitudes, weights)
    return (; colatitudes, longitudes, weights)
end

grid_eltype(::SHT{IsComplex}, T::Type) where {IsComplex} = IsComplex ? complex(T) : real(T)

# The size of an array after the dimensions of one field.
function batch_size(name::String, array::AbstractArray, field::Dims{N}) where {N}
    if ndims(array) < N || ntuple(d -> size(array, d), Val(N)) != field
        expected = "($(join(field, ", ")), batch...)"
        throw(DimensionMismatch("$name has size $(size(array)); expected $expected"))
    end
    return ntuple(d -> size(array, N + d), Val(max(0, ndims(array) - N)))
end
