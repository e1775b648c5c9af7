# Turns the module Cootrt.C into static assertions for a C compiler.

const C = Cootrt.C
const C_NAMES = Dict(
    Cvoid => "void", Cchar => "char", UInt8 => "uint8_t", Int32 => "int32_t", UInt32 => "uint32_t",
    Int64 => "int64_t", UInt64 => "uint64_t", Float64 => "double", Cstring => "char *",
)

function c_type(T)
    T <: Ptr && return c_type(eltype(T)) * " *"
    T <: Tuple && return "$(c_type(eltype(T)))[$(fieldcount(T))]"
    return get(C_NAMES, T, String(nameof(T)))
end

has_type(expression, type) = "__builtin_types_compatible_p(__typeof__($expression), $type)"

function claims(name, value)
    value isa Integer && return ["$name == $(Int(value))"]
    value isa NamedTuple &&
        return ["$(name)_$(uppercase(String(key))) == $(value[key])" for key in keys(value)]
    isabstracttype(value) && return ["sizeof($name *) == $(sizeof(Ptr{value}))"]
    found = ["sizeof($name) == $(sizeof(value))"]
    for (i, field) in enumerate(fieldnames(value))
        push!(found, "offsetof($name, $field) == $(fieldoffset(value, i))")
        push!(found, has_type("(($name *)0)->$field", c_type(fieldtype(value, i))))
    end
    return found
end

function prototype_claim(name, result, parameters...)
    list = isempty(parameters) ? "void" : join(map(c_type, parameters), ", ")
    return has_type(name, "$(c_type(result))($list)")
end

function compiles(claims, headers; stderr = stderr)
    source = """
        #include <stddef.h>
        #include <stdint.h>
        #define const
        #include <cootrt/cootrt.h>
        $(join(["_Static_assert($claim, \"\");" for claim in claims], '\n'))
        """
    command = `cc -std=c11 -fsyntax-only -I $headers -x c -`
    return success(pipeline(command; stdin = IOBuffer(source), stderr))
end

@testset "the mirrors agree with the headers" begin
    with_source("include") do headers
        Sys.which("cc") === nothing && return skip("there is no C compiler")
        mirrors = filter(names(C; all = true)) do name
            startswith(lowercase(String(name)), "cootrt") &&
                getfield(C, name) isa Union{Type, Integer, NamedTuple}
        end
        @test [:cootrt_array, :COOTRT_GRID, :COOTRT_SHT_ADJOINT] ⊆ mirrors
        @test compiles(reduce(vcat, [claims(name, getfield(C, name)) for name in mirrors]), headers)
        @test compiles([prototype_claim(name, types...) for (name, types) in C.PROTOTYPES], headers)

        wrong_prototype = prototype_claim(:cootrt_pool_trim, C.Status, C.Context, Int32)
        @test !compiles([wrong_prototype], headers; stderr = devnull)
        mismatched = claims(:cootrt_sht_grid_info, C.cootrt_sht_options)
        @test !compiles(mismatched, headers; stderr = devnull)
    end
    @test map(sizeof, Cootrt.DTYPES) == (4, 8, 8, 16, 4, 8, 1)
    @test Cootrt.version() == pkgversion(Cootrt)
end
