<abi-corpus version='2.1'>
  <elf-variable-symbols>
    <elf-symbol name='abi_COOTRT_ALLOW_TINY_PIVOTS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ALL_AXES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ANALYSIS_APPROXIMATE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ANALYSIS_EXACT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ANALYSIS_REFUSED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARGUMENT_ARRAY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARGUMENT_SCALAR' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARGUMENT_STRUCT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARRAY_ABSENT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARRAY_CONJUGATE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ARRAY_READ_ONLY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_AUTO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_DENSE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_FOURIER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_GLOBAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_LOCAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_SEQUENCE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_SPARSE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BASIS_WAVELET' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_ADD' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_AND' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_ATAN2' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_COPYSIGN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_DIVIDE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_EQUAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_FMOD' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_GREATER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_GREATER_EQUAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_HYPOT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_LESS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_LESS_EQUAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_MAX' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_MIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_MULTIPLY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_NOT_EQUAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_OR' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_POW' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BINARY_SUBTRACT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_ACCELERATOR_VERSION' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_AXPY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_GEMM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_GEMV' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_GER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_HEMM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_HERK' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_SCAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_SYMM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_SYRK' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_TRMM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_BLAS_TRSM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_C128' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_C64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_CONTEXT_CALLERS_QUEUE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_CONTEXT_TF32' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_CSR_CONJUGATED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_CSR_TRANSPOSED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_DEVICE_F64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_DEVICE_GPU' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_DEVICE_HOST_MEMORY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_DEVICE_POINTERS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_ARGUMENT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_COMPILE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_CONFIG' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_DEVICE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_MEMORY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_NO_DEVICE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_SHAPE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_SINGULAR' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ERROR_UNSUPPORTED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_F32' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_F64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_CLENSHAW_CURTIS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_DRISCOLL_HEALY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_FEJER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_GAUSS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_HEALPIX' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_GRID_OCTAHEDRAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_I32' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_I64' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_ID_SIZE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_JOB_DENSE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_JOB_REHEARSAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_JOB_REPEATABLE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LANGUAGE_CUDA' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LANGUAGE_HIP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LANGUAGE_OPENCL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LANGUAGE_PORTABLE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LAPACK_ACCELERATOR_VERSION' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LAPACK_GEQRF' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LAPACK_GETRF' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LAPACK_POTRF' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LOG_DEBUG' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LOG_INFO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LOG_WARN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_LOWER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_MAX_AXES' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_NORM_FOUR_PI' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_NORM_ORTHO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_NORM_SCHMIDT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_OK' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_PLUGIN_ABI' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_PLUGIN_MAX_ARGUMENTS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_POINTS_AUTO' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_POINTS_INTERPOLATED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_POINTS_SUMMED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_PROGRAM_UNCACHED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_PROGRAM_UNFUSED' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_RIGHT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SCALAR_COMPLEX' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SCALAR_INTEGER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SCALAR_REAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_ACCELERATOR_VERSION' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_ADJOINT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_CHECK_ONLY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_COMPLEX' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_FOURIER_ONLY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_LEGENDRE_ONLY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_MANY_FIELDS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_MAX_BLOCK' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_MAX_DEGREE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_MAX_GRID' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_MAX_SPIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_NO_CONDON_SHORTLEY' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_REAL_NORM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_REPEATABLE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_ROBERT_FORM' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SHT_SOUTH_FIRST' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SOURCES_EXTERNAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SOURCES_INTERNAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_SPARSE_ACCELERATOR_VERSION' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_STAGE_FOURIER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_STAGE_LEGENDRE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_U8' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ABS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ACOS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ACOSH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ARG' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ASIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ASINH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ATAN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ATANH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_CBRT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_CEIL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_CONJ' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_COS' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_COSH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ERF' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ERFC' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_EXP' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_EXP2' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_EXPM1' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_FLOOR' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_IMAG' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ISFINITE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ISINF' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ISNAN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_LOG' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_LOG10' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_LOG1P' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_LOG2' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_NEGATE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_REAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_ROUND' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_SIGN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_SIN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_SINH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_SQRT' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_SQUARE' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_TAN' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_TANH' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_TGAMMA' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNARY_TRUNC' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UNIT_DIAGONAL' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_COOTRT_UPPER' size='4' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_add_plugin_folder' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_alloc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_alloc_pinned' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_argmax' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_argmin' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_array_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_array_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_array_native' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_asum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_axpy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_backend_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_backend_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_canonical' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_csr' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_evaluate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_basis_matrix' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_binary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_binary_scalar' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_broadcast' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_cache_clear' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_cache_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_cholesky' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_cholesky_solve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_clamp' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_close' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_complex' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_configure' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_conjugated' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_context_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_context_id' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_context_queue' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_context_set_queue' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_copy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csr_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csr_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csr_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csr_export' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csr_to_dense' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csrmm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_csrmv' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_detach' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_device_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_device_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_dgmm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_dot' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_dtype_name' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_dtype_size' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_elementwise' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_elapsed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_query' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_record' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_event_wait' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_fill' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_free' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_free_detached' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_from_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_from_legacy_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_geam' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_gemm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_gemv' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_gemvi' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_ger' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_hemm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_herk' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_host_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_host_input' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_host_strided' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_iamax' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_identity' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_integer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_least_squares' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_library_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_library_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_linspace' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_lu' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_lu_solve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_max' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mean' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_min' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_gather_coefficients' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_gather_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_local' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_orders' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_rings' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_scatter_coefficients' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_scatter_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_spin_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_spin_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_vector_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_vector_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_mpi_sht_whole' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_none' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_nrm2' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_open_with' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_permuted' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_plugin_open' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_pointer_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_pool_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_pool_trim' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_program_build' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_program_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_program_kernel' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_qr' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_qr_solve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_random_integers' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_random_normal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_random_uniform' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_real' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_reshaped' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_resize' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_resolve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_retain' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_scal' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_scalar_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_scalar_binary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_selected' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_set_last_error' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_set_log_callback' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_setting_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_setting_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_convert' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_coordinates' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_count' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_create' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_cut' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_describe' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_describe_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_describe_ring' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_destroy' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_evaluate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_filter' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_index' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_laplacian' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_prepare' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_rotate' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_spectrum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_spin_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_spin_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_vector_analysis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sht_vector_synthesis' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sliced' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_solve' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_stop_threads' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_struct_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sum' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_symm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_sync' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_syrk' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_to_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_to_legacy_dlpack' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_transposed' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_trmm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_trsm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_unary' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_variance' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_version' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_with_current_device' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_cootrt_wrap' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_array' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_backend_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_basis_algorithm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_basis_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_basis_family' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_basis_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_basis_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_binary_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_blas_accelerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_blas_job' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_blas_operand' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_blas_routine' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_cache_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_context_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_csr_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_device_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_device_table' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_dtype' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_host' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_language' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_lapack_accelerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_lapack_job' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_lapack_routine' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_library_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_log_level' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_memory' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_plugin_argument' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_plugin_launch' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_plugin_program' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_points_method' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_pool_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_program_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_random_source' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_scalar' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_selection' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_setting_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_accelerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_exactness' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_grid' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_grid_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_job' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_norm' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_offer' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_order' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_points_options' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_recurrence' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_ring_info' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_shape' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_sources' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sht_tables' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sparse_accelerator' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sparse_job' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_sparse_operand' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_status' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_unary_op' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
    <elf-symbol name='abi_type_cootrt_wrap_desc' size='8' type='object-type' binding='global-binding' visibility='default-visibility' is-defined='yes'/>
  </elf-variable-symbols>
  <abi-instr address-size='64' path='interface.c' language='LANG_C11'>
    <type-decl name='char' size-in-bits='8' id='a84c031d'/>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='8192' id='b54ce520'>
      <subrange length='1024' type-id='f0981eeb' id='c60446f8'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='1024' id='e3204322'>
      <subrange length='128' type-id='f0981eeb' id='1eb1687a'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='16384' id='41bf80f3'>
      <subrange length='2048' type-id='f0981eeb' id='e5323efb'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='2048' id='d1617432'>
      <subrange length='256' type-id='f0981eeb' id='36e5b9fa'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='256' id='16dc656a'>
      <subrange length='32' type-id='f0981eeb' id='ae5bde82'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='32768' id='d16c6df4'>
      <subrange length='4096' type-id='f0981eeb' id='bc1b5ddc'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='384' id='36d7f119'>
      <subrange length='48' type-id='f0981eeb' id='8f6d2a81'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='512' id='59daf3ef'>
      <subrange length='64' type-id='f0981eeb' id='b10be967'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='a84c031d' size-in-bits='576' id='8a77ef7e'>
      <subrange length='72' type-id='f0981eeb' id='62e54ff6'/>
    </array-type-def>
    <type-decl name='double' size-in-bits='64' id='a0eb0f08'/>
    <array-type-def dimensions='1' type-id='a0eb0f08' size-in-bits='128' id='a60463d4'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <enum-decl name='cootrt_basis_algorithm' id='17519078'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_BASIS_AUTO' value='0'/>
      <enumerator name='COOTRT_BASIS_DENSE' value='1'/>
      <enumerator name='COOTRT_BASIS_SPARSE' value='2'/>
    </enum-decl>
    <enum-decl name='cootrt_basis_family' id='d505ad7b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_BASIS_LOCAL' value='0'/>
      <enumerator name='COOTRT_BASIS_WAVELET' value='1'/>
      <enumerator name='COOTRT_BASIS_SEQUENCE' value='2'/>
      <enumerator name='COOTRT_BASIS_FOURIER' value='3'/>
      <enumerator name='COOTRT_BASIS_GLOBAL' value='4'/>
    </enum-decl>
    <enum-decl name='cootrt_binary_op' id='2361e6d9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_BINARY_ADD' value='101'/>
      <enumerator name='COOTRT_BINARY_SUBTRACT' value='102'/>
      <enumerator name='COOTRT_BINARY_MULTIPLY' value='103'/>
      <enumerator name='COOTRT_BINARY_DIVIDE' value='104'/>
      <enumerator name='COOTRT_BINARY_EQUAL' value='105'/>
      <enumerator name='COOTRT_BINARY_NOT_EQUAL' value='106'/>
      <enumerator name='COOTRT_BINARY_LESS' value='107'/>
      <enumerator name='COOTRT_BINARY_LESS_EQUAL' value='108'/>
      <enumerator name='COOTRT_BINARY_GREATER' value='109'/>
      <enumerator name='COOTRT_BINARY_GREATER_EQUAL' value='110'/>
      <enumerator name='COOTRT_BINARY_AND' value='111'/>
      <enumerator name='COOTRT_BINARY_OR' value='112'/>
      <enumerator name='COOTRT_BINARY_MIN' value='113'/>
      <enumerator name='COOTRT_BINARY_MAX' value='114'/>
      <enumerator name='COOTRT_BINARY_FMOD' value='115'/>
      <enumerator name='COOTRT_BINARY_POW' value='116'/>
      <enumerator name='COOTRT_BINARY_ATAN2' value='117'/>
      <enumerator name='COOTRT_BINARY_HYPOT' value='118'/>
      <enumerator name='COOTRT_BINARY_COPYSIGN' value='119'/>
    </enum-decl>
    <enum-decl name='cootrt_blas_routine' id='ed5fe41d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_BLAS_SCAL' value='1'/>
      <enumerator name='COOTRT_BLAS_AXPY' value='2'/>
      <enumerator name='COOTRT_BLAS_GEMV' value='3'/>
      <enumerator name='COOTRT_BLAS_GER' value='4'/>
      <enumerator name='COOTRT_BLAS_GEMM' value='5'/>
      <enumerator name='COOTRT_BLAS_SYMM' value='6'/>
      <enumerator name='COOTRT_BLAS_HEMM' value='7'/>
      <enumerator name='COOTRT_BLAS_SYRK' value='8'/>
      <enumerator name='COOTRT_BLAS_HERK' value='9'/>
      <enumerator name='COOTRT_BLAS_TRMM' value='10'/>
      <enumerator name='COOTRT_BLAS_TRSM' value='11'/>
    </enum-decl>
    <enum-decl name='cootrt_dtype' id='52c6f804'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_F32' value='1'/>
      <enumerator name='COOTRT_F64' value='2'/>
      <enumerator name='COOTRT_C64' value='3'/>
      <enumerator name='COOTRT_C128' value='4'/>
      <enumerator name='COOTRT_I32' value='5'/>
      <enumerator name='COOTRT_I64' value='6'/>
      <enumerator name='COOTRT_U8' value='7'/>
    </enum-decl>
    <enum-decl name='cootrt_language' id='a2d638ca'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_LANGUAGE_PORTABLE' value='0'/>
      <enumerator name='COOTRT_LANGUAGE_CUDA' value='1'/>
      <enumerator name='COOTRT_LANGUAGE_HIP' value='2'/>
      <enumerator name='COOTRT_LANGUAGE_OPENCL' value='3'/>
    </enum-decl>
    <enum-decl name='cootrt_lapack_routine' id='c4d5b61d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_LAPACK_GETRF' value='1'/>
      <enumerator name='COOTRT_LAPACK_POTRF' value='2'/>
      <enumerator name='COOTRT_LAPACK_GEQRF' value='3'/>
    </enum-decl>
    <enum-decl name='cootrt_log_level' id='8242d737'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_LOG_WARN' value='1'/>
      <enumerator name='COOTRT_LOG_INFO' value='2'/>
      <enumerator name='COOTRT_LOG_DEBUG' value='3'/>
    </enum-decl>
    <enum-decl name='cootrt_points_method' id='23fd8c21'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_POINTS_AUTO' value='0'/>
      <enumerator name='COOTRT_POINTS_SUMMED' value='1'/>
      <enumerator name='COOTRT_POINTS_INTERPOLATED' value='2'/>
    </enum-decl>
    <enum-decl name='cootrt_sht_exactness' id='e013fc6e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_ANALYSIS_REFUSED' value='0'/>
      <enumerator name='COOTRT_ANALYSIS_APPROXIMATE' value='1'/>
      <enumerator name='COOTRT_ANALYSIS_EXACT' value='2'/>
    </enum-decl>
    <enum-decl name='cootrt_sht_grid' id='3f6a9776'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_GRID_GAUSS' value='0'/>
      <enumerator name='COOTRT_GRID_CLENSHAW_CURTIS' value='1'/>
      <enumerator name='COOTRT_GRID_FEJER' value='2'/>
      <enumerator name='COOTRT_GRID_DRISCOLL_HEALY' value='3'/>
      <enumerator name='COOTRT_GRID_OCTAHEDRAL' value='4'/>
      <enumerator name='COOTRT_GRID_HEALPIX' value='5'/>
    </enum-decl>
    <enum-decl name='cootrt_sht_norm' id='5ec3ab30'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_NORM_ORTHO' value='0'/>
      <enumerator name='COOTRT_NORM_FOUR_PI' value='1'/>
      <enumerator name='COOTRT_NORM_SCHMIDT' value='2'/>
    </enum-decl>
    <enum-decl name='cootrt_sht_sources' id='46666510'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_SOURCES_INTERNAL' value='0'/>
      <enumerator name='COOTRT_SOURCES_EXTERNAL' value='1'/>
    </enum-decl>
    <enum-decl name='cootrt_status' id='4745fa02'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_OK' value='0'/>
      <enumerator name='COOTRT_ERROR_ARGUMENT' value='1'/>
      <enumerator name='COOTRT_ERROR_SHAPE' value='2'/>
      <enumerator name='COOTRT_ERROR_UNSUPPORTED' value='3'/>
      <enumerator name='COOTRT_ERROR_CONFIG' value='4'/>
      <enumerator name='COOTRT_ERROR_NO_DEVICE' value='5'/>
      <enumerator name='COOTRT_ERROR_MEMORY' value='6'/>
      <enumerator name='COOTRT_ERROR_COMPILE' value='7'/>
      <enumerator name='COOTRT_ERROR_DEVICE' value='8'/>
      <enumerator name='COOTRT_ERROR_SINGULAR' value='9'/>
    </enum-decl>
    <enum-decl name='cootrt_unary_op' id='9cd97a07'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='COOTRT_UNARY_NEGATE' value='1'/>
      <enumerator name='COOTRT_UNARY_ABS' value='2'/>
      <enumerator name='COOTRT_UNARY_SIGN' value='3'/>
      <enumerator name='COOTRT_UNARY_SQUARE' value='4'/>
      <enumerator name='COOTRT_UNARY_CONJ' value='5'/>
      <enumerator name='COOTRT_UNARY_REAL' value='6'/>
      <enumerator name='COOTRT_UNARY_IMAG' value='7'/>
      <enumerator name='COOTRT_UNARY_ARG' value='8'/>
      <enumerator name='COOTRT_UNARY_ISNAN' value='9'/>
      <enumerator name='COOTRT_UNARY_ISINF' value='10'/>
      <enumerator name='COOTRT_UNARY_ISFINITE' value='11'/>
      <enumerator name='COOTRT_UNARY_SQRT' value='12'/>
      <enumerator name='COOTRT_UNARY_EXP' value='13'/>
      <enumerator name='COOTRT_UNARY_LOG' value='14'/>
      <enumerator name='COOTRT_UNARY_SIN' value='15'/>
      <enumerator name='COOTRT_UNARY_COS' value='16'/>
      <enumerator name='COOTRT_UNARY_TAN' value='17'/>
      <enumerator name='COOTRT_UNARY_ASIN' value='18'/>
      <enumerator name='COOTRT_UNARY_ACOS' value='19'/>
      <enumerator name='COOTRT_UNARY_ATAN' value='20'/>
      <enumerator name='COOTRT_UNARY_SINH' value='21'/>
      <enumerator name='COOTRT_UNARY_COSH' value='22'/>
      <enumerator name='COOTRT_UNARY_TANH' value='23'/>
      <enumerator name='COOTRT_UNARY_ASINH' value='24'/>
      <enumerator name='COOTRT_UNARY_ACOSH' value='25'/>
      <enumerator name='COOTRT_UNARY_ATANH' value='26'/>
      <enumerator name='COOTRT_UNARY_FLOOR' value='27'/>
      <enumerator name='COOTRT_UNARY_CEIL' value='28'/>
      <enumerator name='COOTRT_UNARY_TRUNC' value='29'/>
      <enumerator name='COOTRT_UNARY_ROUND' value='30'/>
      <enumerator name='COOTRT_UNARY_CBRT' value='31'/>
      <enumerator name='COOTRT_UNARY_EXP2' value='32'/>
      <enumerator name='COOTRT_UNARY_EXPM1' value='33'/>
      <enumerator name='COOTRT_UNARY_LOG2' value='34'/>
      <enumerator name='COOTRT_UNARY_LOG10' value='35'/>
      <enumerator name='COOTRT_UNARY_LOG1P' value='36'/>
      <enumerator name='COOTRT_UNARY_ERF' value='37'/>
      <enumerator name='COOTRT_UNARY_ERFC' value='38'/>
      <enumerator name='COOTRT_UNARY_TGAMMA' value='39'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ALLOW_TINY_PIVOTS' id='b0e1e786'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ALLOW_TINY_PIVOTS' value='64'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ALL_AXES' id='d3dfd88b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ALL_AXES' value='-2147483648'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ANALYSIS_APPROXIMATE' id='ad1dba71'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ANALYSIS_APPROXIMATE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ANALYSIS_EXACT' id='16afc1e4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ANALYSIS_EXACT' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ANALYSIS_REFUSED' id='33763da3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ANALYSIS_REFUSED' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARGUMENT_ARRAY' id='08f18b67'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARGUMENT_ARRAY' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARGUMENT_SCALAR' id='5b26a606'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARGUMENT_SCALAR' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARGUMENT_STRUCT' id='7ef1d4cb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARGUMENT_STRUCT' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARRAY_ABSENT' id='8031f159'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARRAY_ABSENT' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARRAY_CONJUGATE' id='db101a4e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARRAY_CONJUGATE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ARRAY_READ_ONLY' id='0c837d7f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ARRAY_READ_ONLY' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_AUTO' id='407605ce'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_AUTO' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_DENSE' id='28ed5a58'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_DENSE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_FOURIER' id='e302340b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_FOURIER' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_GLOBAL' id='08228e06'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_GLOBAL' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_LOCAL' id='a088d390'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_LOCAL' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_SEQUENCE' id='d3411c00'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_SEQUENCE' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_SPARSE' id='c273c54d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_SPARSE' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BASIS_WAVELET' id='79b69f01'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BASIS_WAVELET' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_ADD' id='1841b4b7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_ADD' value='101'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_AND' id='7c4fc9ad'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_AND' value='111'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_ATAN2' id='273d6040'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_ATAN2' value='117'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_COPYSIGN' id='5db1e220'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_COPYSIGN' value='119'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_DIVIDE' id='5342ec85'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_DIVIDE' value='104'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_EQUAL' id='826ad1e4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_EQUAL' value='105'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_FMOD' id='82f34682'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_FMOD' value='115'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_GREATER' id='eaa1dbda'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_GREATER' value='109'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_GREATER_EQUAL' id='bd29b145'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_GREATER_EQUAL' value='110'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_HYPOT' id='159b5ff6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_HYPOT' value='118'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_LESS' id='fe7c7595'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_LESS' value='107'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_LESS_EQUAL' id='d6e57082'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_LESS_EQUAL' value='108'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_MAX' id='0a3aab8a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_MAX' value='114'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_MIN' id='344e7560'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_MIN' value='113'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_MULTIPLY' id='1d4facd4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_MULTIPLY' value='103'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_NOT_EQUAL' id='82c3c55a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_NOT_EQUAL' value='106'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_OR' id='20336531'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_OR' value='112'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_POW' id='79a45ee2'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_POW' value='116'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BINARY_SUBTRACT' id='34b65ce0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BINARY_SUBTRACT' value='102'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_ACCELERATOR_VERSION' id='a42a4117'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_ACCELERATOR_VERSION' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_AXPY' id='9916730b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_AXPY' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_GEMM' id='5ffa7e87'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_GEMM' value='5'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_GEMV' id='48fa5a52'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_GEMV' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_GER' id='b28a765d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_GER' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_HEMM' id='122ef350'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_HEMM' value='7'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_HERK' id='d030ca01'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_HERK' value='9'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_SCAL' id='e31ca06a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_SCAL' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_SYMM' id='dfec3edf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_SYMM' value='6'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_SYRK' id='e5c2fa4a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_SYRK' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_TRMM' id='bf720691'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_TRMM' value='10'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_BLAS_TRSM' id='1bb1abbb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_BLAS_TRSM' value='11'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_C128' id='dab662f4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_C128' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_C64' id='1f6e2599'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_C64' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_CONTEXT_CALLERS_QUEUE' id='3f34800e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_CONTEXT_CALLERS_QUEUE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_CONTEXT_TF32' id='69ff5759'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_CONTEXT_TF32' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_CSR_CONJUGATED' id='b61b2435'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_CSR_CONJUGATED' value='32'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_CSR_TRANSPOSED' id='b716b47e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_CSR_TRANSPOSED' value='16'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_DEVICE_F64' id='6f02051f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_DEVICE_F64' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_DEVICE_GPU' id='f481a161'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_DEVICE_GPU' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_DEVICE_HOST_MEMORY' id='792aca97'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_DEVICE_HOST_MEMORY' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_DEVICE_POINTERS' id='5ddc863f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_DEVICE_POINTERS' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_ARGUMENT' id='0da2feea'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_ARGUMENT' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_COMPILE' id='c927825a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_COMPILE' value='7'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_CONFIG' id='8920052b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_CONFIG' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_DEVICE' id='22e3f0b7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_DEVICE' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_MEMORY' id='f0994032'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_MEMORY' value='6'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_NO_DEVICE' id='e1929629'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_NO_DEVICE' value='5'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_SHAPE' id='a92d47ea'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_SHAPE' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_SINGULAR' id='f61c46a4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_SINGULAR' value='9'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ERROR_UNSUPPORTED' id='f144f3b4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ERROR_UNSUPPORTED' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_F32' id='e82490f5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_F32' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_F64' id='64188836'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_F64' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_CLENSHAW_CURTIS' id='ffa236c3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_CLENSHAW_CURTIS' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_DRISCOLL_HEALY' id='30b921cd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_DRISCOLL_HEALY' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_FEJER' id='6a30d38f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_FEJER' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_GAUSS' id='f2dbcfa0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_GAUSS' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_HEALPIX' id='7b2b727e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_HEALPIX' value='5'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_GRID_OCTAHEDRAL' id='c262ae52'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_GRID_OCTAHEDRAL' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_I32' id='a1b3fb14'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_I32' value='5'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_I64' id='9dc0c0bb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_I64' value='6'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_ID_SIZE' id='e2b8f4a9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_ID_SIZE' value='48'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_JOB_DENSE' id='0b5aa635'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_JOB_DENSE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_JOB_REHEARSAL' id='d8b73421'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_JOB_REHEARSAL' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_JOB_REPEATABLE' id='d0b8a239'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_JOB_REPEATABLE' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LANGUAGE_CUDA' id='9a6e7486'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LANGUAGE_CUDA' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LANGUAGE_HIP' id='4fa87a2e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LANGUAGE_HIP' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LANGUAGE_OPENCL' id='fda87106'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LANGUAGE_OPENCL' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LANGUAGE_PORTABLE' id='7dba029a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LANGUAGE_PORTABLE' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LAPACK_ACCELERATOR_VERSION' id='52c3e99f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LAPACK_ACCELERATOR_VERSION' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LAPACK_GEQRF' id='dca45a74'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LAPACK_GEQRF' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LAPACK_GETRF' id='465a9ecf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LAPACK_GETRF' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LAPACK_POTRF' id='0afebc60'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LAPACK_POTRF' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LOG_DEBUG' id='4e7880a0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LOG_DEBUG' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LOG_INFO' id='b2a93b6d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LOG_INFO' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LOG_WARN' id='30aaa579'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LOG_WARN' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_LOWER' id='74be2177'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_LOWER' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_MAX_AXES' id='fec7b744'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_MAX_AXES' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_NORM_FOUR_PI' id='fd9af07d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_NORM_FOUR_PI' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_NORM_ORTHO' id='a98f5ae1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_NORM_ORTHO' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_NORM_SCHMIDT' id='7f0f88e3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_NORM_SCHMIDT' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_OK' id='6adfb50c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_OK' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_PLUGIN_ABI' id='8dd35e2c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_PLUGIN_ABI' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_PLUGIN_MAX_ARGUMENTS' id='d5ccf827'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_PLUGIN_MAX_ARGUMENTS' value='64'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_POINTS_AUTO' id='1116d709'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_POINTS_AUTO' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_POINTS_INTERPOLATED' id='b4351713'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_POINTS_INTERPOLATED' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_POINTS_SUMMED' id='c27898dd'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_POINTS_SUMMED' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_PROGRAM_UNCACHED' id='1edf0fda'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_PROGRAM_UNCACHED' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_PROGRAM_UNFUSED' id='fd4bbbb3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_PROGRAM_UNFUSED' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_RIGHT' id='8b3a8a88'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_RIGHT' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SCALAR_COMPLEX' id='b62b65c5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SCALAR_COMPLEX' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SCALAR_INTEGER' id='ece371ff'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SCALAR_INTEGER' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SCALAR_REAL' id='8bccedcb'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SCALAR_REAL' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_ACCELERATOR_VERSION' id='e97ecf7c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_ACCELERATOR_VERSION' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_ADJOINT' id='cad9dd6f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_ADJOINT' value='256'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_CHECK_ONLY' id='4367cbbf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_CHECK_ONLY' value='8192'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_COMPLEX' id='f2c552e4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_COMPLEX' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_FOURIER_ONLY' id='fc68af73'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_FOURIER_ONLY' value='2048'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_LEGENDRE_ONLY' id='c0d52a03'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_LEGENDRE_ONLY' value='1024'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_MANY_FIELDS' id='d3b4955d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_MANY_FIELDS' value='64'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_MAX_BLOCK' id='e0dcfe84'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_MAX_BLOCK' value='128'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_MAX_DEGREE' id='5aca39b7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_MAX_DEGREE' value='16383'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_MAX_GRID' id='47e264cf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_MAX_GRID' value='131072'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_MAX_SPIN' id='30c32167'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_MAX_SPIN' value='128'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_NO_CONDON_SHORTLEY' id='e240e592'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_NO_CONDON_SHORTLEY' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_REAL_NORM' id='8e8f5cb3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_REAL_NORM' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_REPEATABLE' id='73dab023'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_REPEATABLE' value='4096'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_ROBERT_FORM' id='c6b43873'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_ROBERT_FORM' value='512'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SHT_SOUTH_FIRST' id='eee1dfd8'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SHT_SOUTH_FIRST' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SOURCES_EXTERNAL' id='f0893016'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SOURCES_EXTERNAL' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SOURCES_INTERNAL' id='77e98f7c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SOURCES_INTERNAL' value='0'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_SPARSE_ACCELERATOR_VERSION' id='2a0bfb81'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_SPARSE_ACCELERATOR_VERSION' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_STAGE_FOURIER' id='840901f7'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_STAGE_FOURIER' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_STAGE_LEGENDRE' id='dcc436c9'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_STAGE_LEGENDRE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_U8' id='59d08fbf'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_U8' value='7'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ABS' id='acea551a'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ABS' value='2'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ACOS' id='18c738d4'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ACOS' value='19'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ACOSH' id='9d9e1d94'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ACOSH' value='25'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ARG' id='b8c3588e'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ARG' value='8'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ASIN' id='509362b5'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ASIN' value='18'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ASINH' id='d504d447'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ASINH' value='24'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ATAN' id='6ce442d0'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ATAN' value='20'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ATANH' id='0354d548'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ATANH' value='26'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_CBRT' id='8ce9b509'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_CBRT' value='31'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_CEIL' id='fb6645d3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_CEIL' value='28'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_CONJ' id='e4b35368'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_CONJ' value='5'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_COS' id='8b1b40c1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_COS' value='16'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_COSH' id='84e697ab'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_COSH' value='22'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ERF' id='c4eb650d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ERF' value='37'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ERFC' id='4c9079ca'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ERFC' value='38'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_EXP' id='b2fa5341'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_EXP' value='13'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_EXP2' id='33115e09'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_EXP2' value='32'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_EXPM1' id='1357b04f'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_EXPM1' value='33'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_FLOOR' id='9bc5be40'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_FLOOR' value='27'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_IMAG' id='6e7ddd74'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_IMAG' value='7'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ISFINITE' id='ef299181'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ISFINITE' value='11'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ISINF' id='f68ad4d1'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ISINF' value='10'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ISNAN' id='bb520763'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ISNAN' value='9'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_LOG' id='0ff93084'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_LOG' value='14'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_LOG10' id='7dd5230d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_LOG10' value='35'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_LOG1P' id='5dd4f0ad'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_LOG1P' value='36'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_LOG2' id='db47ae82'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_LOG2' value='34'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_NEGATE' id='f5709218'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_NEGATE' value='1'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_REAL' id='be757afe'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_REAL' value='6'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_ROUND' id='77e86896'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_ROUND' value='30'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_SIGN' id='a792307b'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_SIGN' value='3'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_SIN' id='4357f80c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_SIN' value='15'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_SINH' id='477bd30c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_SINH' value='21'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_SQRT' id='b2e22dcc'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_SQRT' value='12'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_SQUARE' id='e18dc57d'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_SQUARE' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_TAN' id='1fd16469'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_TAN' value='17'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_TANH' id='37a09ff3'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_TANH' value='23'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_TGAMMA' id='12db5057'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_TGAMMA' value='39'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNARY_TRUNC' id='cb68182c'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNARY_TRUNC' value='29'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UNIT_DIAGONAL' id='f704e4c6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UNIT_DIAGONAL' value='4'/>
    </enum-decl>
    <enum-decl name='of_COOTRT_UPPER' id='f2f4d9f6'>
      <underlying-type type-id='9cac1fee'/>
      <enumerator name='value_of_COOTRT_UPPER' value='2'/>
    </enum-decl>
    <type-decl name='int' size-in-bits='32' id='95e97e5e'/>
    <array-type-def dimensions='1' type-id='3ff5601b' size-in-bits='96' id='e86b43ed'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='128' id='eded4775'>
      <subrange length='2' type-id='f0981eeb' id='52efc4ef'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='192' id='e9ef7fc0'>
      <subrange length='3' type-id='f0981eeb' id='56f209d2'/>
    </array-type-def>
    <array-type-def dimensions='1' type-id='9da381c4' size-in-bits='512' id='e9d3a943'>
      <subrange length='8' type-id='f0981eeb' id='56e0c0b1'/>
    </array-type-def>
    <type-decl name='long int' size-in-bits='64' id='95e97e5f'/>
    <type-decl name='short int' size-in-bits='16' id='95e97e60'/>
    <class-decl name='cootrt_argument' size-in-bits='1472' is-struct='yes' visibility='default' id='f358e38c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='size' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='as' type-id='ac5ab595' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_array' size-in-bits='1344' is-struct='yes' visibility='default' id='dd0aaf4c'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='buffer' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='host' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='ndim' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='fault' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='shape' type-id='e9d3a943' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='strides' type-id='e9d3a943' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_backend_info' size-in-bits='33088' is-struct='yes' visibility='default' id='c9cc4286'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='16dc656a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='path' type-id='d16c6df4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_basis_desc' size-in-bits='768' is-struct='yes' visibility='default' id='cdbcf2e9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='family' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='order' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rule' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='points' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='lower' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='upper' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='dimensions' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='levels' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='nodes' type-id='a6370261' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='level_sizes' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='monomials' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='degrees' type-id='1f526493' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_basis_info' size-in-bits='256' is-struct='yes' visibility='default' id='b5568b64'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='family' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dimensions' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='fill' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_basis_options' size-in-bits='128' is-struct='yes' visibility='default' id='026d3646'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='algorithm' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_blas_accelerator' size-in-bits='128' is-struct='yes' visibility='default' id='cf0e5649'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='run' type-id='58d4d117' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_blas_job' size-in-bits='1600' is-struct='yes' visibility='default' id='2b2c4115'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='routine' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='side' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='triangle' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='diagonal' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='m' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='n' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='k' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='batch' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='alpha' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='beta' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='a' type-id='862176ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='b' type-id='862176ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='c' type-id='862176ec' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_blas_operand' size-in-bits='320' is-struct='yes' visibility='default' id='2895f85f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='memory' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='leading' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='batch_stride' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='op' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_cache_info' size-in-bits='35200' is-struct='yes' visibility='default' id='e36cc468'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='folder' type-id='d16c6df4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32832'>
        <var-decl name='problem' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='34880'>
        <var-decl name='entries' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='34944'>
        <var-decl name='bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='35008'>
        <var-decl name='max_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='35072'>
        <var-decl name='hits' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='35136'>
        <var-decl name='misses' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_context_desc' size-in-bits='512' is-struct='yes' visibility='default' id='2c7e0d06'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='selector' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='threads' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='queue' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='blas_handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='sparse_handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='solver_handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='turn' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='480'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_csr_info' size-in-bits='320' is-struct='yes' visibility='default' id='49cb46ce'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='rows' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='columns' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='entries' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='index_dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_device_info' size-in-bits='12608' is-struct='yes' visibility='default' id='6de39a6e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='36d7f119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='name' type-id='e3204322' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='architecture' type-id='59daf3ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='problem' type-id='d1617432' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4032'>
        <var-decl name='uuid' type-id='fa9986a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4160'>
        <var-decl name='total_memory' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4224'>
        <var-decl name='free_memory' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4288'>
        <var-decl name='compute_units' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4320'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4352'>
        <var-decl name='max_threads' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4384'>
        <var-decl name='native_language' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='4416'>
        <var-decl name='details' type-id='b54ce520' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_device_table' size-in-bits='2368' is-struct='yes' visibility='default' id='ccb43d82'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='abi' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='probe' type-id='b92f9ad0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='describe' type-id='c50146b7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='library' type-id='9223e568' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='accelerator' type-id='4648918a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='open' type-id='89592812' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='close' type-id='21fbf1d8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='available' type-id='7868a1a5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='alloc' type-id='befdb88a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='free' type-id='dfff4122' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='queue_create' type-id='e9382bba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='queue_destroy' type-id='29d8abf1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='sync' type-id='ce5aac7a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='upload' type-id='dde23804' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='download' type-id='328f5a6a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='copy' type-id='a166f8e3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='mark' type-id='0e441596' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='elapsed' type-id='183d6be4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='marker_destroy' type-id='c3b7be28' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='compile' type-id='bf67b672' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1344'>
        <var-decl name='function' type-id='e84e7ab7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='module_destroy' type-id='fe2a90f4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1472'>
        <var-decl name='launch' type-id='9f7ed9c9' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='follow' type-id='6f556646' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1600'>
        <var-decl name='marker_sync' type-id='d5e55699' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='marker_query' type-id='930debe6' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='pin' type-id='0ef342cc' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1792'>
        <var-decl name='unpin' type-id='875292ec' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='check_memory' type-id='fed2ae8b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1920'>
        <var-decl name='locate' type-id='5b17b1ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1984'>
        <var-decl name='native_queue' type-id='f7d88e41' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2048'>
        <var-decl name='check_queue' type-id='3df7bb5d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2112'>
        <var-decl name='use_queue' type-id='bf195ab4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='open_for_queue' type-id='5cf2a794' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2240'>
        <var-decl name='stop_threads' type-id='c6656b4c' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2304'>
        <var-decl name='with_current' type-id='8e5e3766' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_host' size-in-bits='832' is-struct='yes' visibility='default' id='4c4e6df9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='fail' type-id='7da9eb4b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='log' type-id='a4a7fb53' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='setting' type-id='ed2e498f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='cache_load' type-id='c6d934ba' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='cache_store' type-id='06bec1d3' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='code_compile' type-id='267d954e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='code_function' type-id='7709b463' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='code_destroy' type-id='cbd744e0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='code_run' type-id='c62993d5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='scratch' type-id='400aa61b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='trim' type-id='953b12f8' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='watch_forks' type-id='953b12f8' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_lapack_accelerator' size-in-bits='128' is-struct='yes' visibility='default' id='b52ef5a9'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='run' type-id='4c8f4857' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_lapack_job' size-in-bits='640' is-struct='yes' visibility='default' id='7325be75'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='routine' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='m' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='n' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='batch' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='a' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='extra' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='info' type-id='b3c073ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_library_info' size-in-bits='33856' is-struct='yes' visibility='default' id='71b108b3'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='59daf3ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='version' type-id='59daf3ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='path' type-id='d16c6df4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_memory' size-in-bits='128' is-struct='yes' visibility='default' id='ad306ec8'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offset' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_plugin_argument' size-in-bits='256' is-struct='yes' visibility='default' id='e4d51622'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='value' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='size' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='memory' type-id='b3c073ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_plugin_launch' size-in-bits='512' is-struct='yes' visibility='default' id='773a65fa'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='groups' type-id='e9ef7fc0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='threads' type-id='e86b43ed' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='language' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='argument_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='arguments' type-id='6bc2b3ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_plugin_program' size-in-bits='384' is-struct='yes' visibility='default' id='646a6e37'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='source' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='options' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='language' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='compiled' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_pool_info' size-in-bits='512' is-struct='yes' visibility='default' id='169b022e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='used_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='peak_used_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kept_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='pinned_used_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='pinned_kept_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='reuses' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='allocations' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_program_desc' size-in-bits='384' is-struct='yes' visibility='default' id='882583bb'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='source' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='name' type-id='80f4b756' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='definitions' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='options' type-id='13956559' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='language' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_random_source' size-in-bits='192' is-struct='yes' visibility='default' id='536ce0b0'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='seed' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stream' type-id='9c313c2d' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='9c313c2d' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_scalar' size-in-bits='256' is-struct='yes' visibility='default' id='71528f23'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='re' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='im' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='integer' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='kind' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_selection' size-in-bits='16832' is-struct='yes' visibility='default' id='60b0043b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='id' type-id='36d7f119' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='reason' type-id='41bf80f3' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_setting_info' size-in-bits='67712' is-struct='yes' visibility='default' id='cc60ae0e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='name' type-id='59daf3ef' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='576'>
        <var-decl name='variable' type-id='8a77ef7e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='help' type-id='e3204322' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='2176'>
        <var-decl name='value' type-id='d16c6df4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='34944'>
        <var-decl name='origin' type-id='d16c6df4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_accelerator' size-in-bits='384' is-struct='yes' visibility='default' id='2f995acc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='offer' type-id='3d63443f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='create' type-id='7a63f56e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='run' type-id='524156e1' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='destroy' type-id='6dd1a041' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='bytes' type-id='837a8425' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_desc' size-in-bits='512' is-struct='yes' visibility='default' id='42dec108'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='lmax' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='orders' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='mres' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='grid' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='nlat' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='nlon' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='norm' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='ring_lengths' type-id='1f526493' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='nside' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='448'>
        <var-decl name='first_longitude' type-id='a0eb0f08' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_grid_info' size-in-bits='384' is-struct='yes' visibility='default' id='266edfba'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='analysis' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='orders' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='rings' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='grid_ndim' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='grid_shape' type-id='eded4775' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='points' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_job' size-in-bits='1984' is-struct='yes' visibility='default' id='2edb0d74'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='shape' type-id='bb9a5457' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='tables' type-id='27395ea7' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='stages' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='analysis' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fields' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='top' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='352'>
        <var-decl name='second_fields' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='degree_scales' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='pair_scales' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='order_scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='704'>
        <var-decl name='coefficients' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='832'>
        <var-decl name='coefficient_strides' type-id='eded4775' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='960'>
        <var-decl name='grid' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='second_grid' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1216'>
        <var-decl name='grid_strides' type-id='e9ef7fc0' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='spectra' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='spectra_strides' type-id='eded4775' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='mean_scale' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1728'>
        <var-decl name='means' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1856'>
        <var-decl name='work' type-id='b3c073ff' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_offer' size-in-bits='320' is-struct='yes' visibility='default' id='57e21e25'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stages' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='variant' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='block_pairs' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='job_fields' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='work_bytes' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='reach' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='two_grids' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_options' size-in-bits='256' is-struct='yes' visibility='default' id='87d4817d'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='residual' type-id='78117471' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='degrees' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='iterations' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_order' size-in-bits='192' is-struct='yes' visibility='default' id='dd3e0b7f'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='origin' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='first_step' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='m' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='zonal' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_points_options' size-in-bits='192' is-struct='yes' visibility='default' id='62f91a87'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='degrees' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='sources' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='method' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_recurrence' size-in-bits='128' is-struct='yes' visibility='default' id='76f1e8d7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='order' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='32'>
        <var-decl name='reach' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='sign' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='reserved' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_ring_info' size-in-bits='384' is-struct='yes' visibility='default' id='270b6578'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='colatitude' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='first_longitude' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='weight' type-id='a0eb0f08' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='first_point' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='length' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_shape' size-in-bits='320' is-struct='yes' visibility='default' id='55793d2e'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='stages' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='lmax' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='orders' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='pairs' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='nlon' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='fft_size' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='288'>
        <var-decl name='analysis' type-id='23bd8cb5' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='304'>
        <var-decl name='fields' type-id='23bd8cb5' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sht_tables' size-in-bits='1728' is-struct='yes' visibility='default' id='9e2c13bc'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='block_pairs' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='blocks' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='recurrence_count' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='orders' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='recurrences' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='rings' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='zones' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='steps' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='first_steps' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1024'>
        <var-decl name='starts' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1152'>
        <var-decl name='block_orders' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1280'>
        <var-decl name='places' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1408'>
        <var-decl name='twiddles' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1536'>
        <var-decl name='degree_scales' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1664'>
        <var-decl name='scale_rows' type-id='9da381c4' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sparse_accelerator' size-in-bits='128' is-struct='yes' visibility='default' id='97e1168b'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='multiply' type-id='ed139529' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sparse_job' size-in-bits='1280' is-struct='yes' visibility='default' id='2c7c4fa7'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='dtype' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='96'>
        <var-decl name='m' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='n' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='k' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='entries' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='224'>
        <var-decl name='longest_row' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='alpha' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='beta' type-id='a60463d4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='512'>
        <var-decl name='offsets' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='640'>
        <var-decl name='indices' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='768'>
        <var-decl name='values' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='896'>
        <var-decl name='b' type-id='43ac0a12' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='1088'>
        <var-decl name='c' type-id='43ac0a12' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_sparse_operand' size-in-bits='192' is-struct='yes' visibility='default' id='d6461d49'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='memory' type-id='b3c073ff' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='order' type-id='3ff5601b' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='160'>
        <var-decl name='leading' type-id='3ff5601b' visibility='default'/>
      </data-member>
    </class-decl>
    <class-decl name='cootrt_wrap_desc' size-in-bits='448' is-struct='yes' visibility='default' id='97d73249'>
      <data-member access='public' layout-offset-in-bits='0'>
        <var-decl name='struct_size' type-id='b59d7dce' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='64'>
        <var-decl name='handle' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='128'>
        <var-decl name='offset' type-id='9da381c4' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='192'>
        <var-decl name='strides' type-id='505bed1a' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='256'>
        <var-decl name='release' type-id='d9647b80' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='320'>
        <var-decl name='user' type-id='eaa32e2f' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='384'>
        <var-decl name='flags' type-id='8f92235e' visibility='default'/>
      </data-member>
      <data-member access='public' layout-offset-in-bits='416'>
        <var-decl name='reserved' type-id='8f92235e' visibility='default'/>
      </data-member>
    </class-decl>
    <typedef-decl name='MPI_Comm' type-id='ede5c707' id='0013bf71'/>
    <typedef-decl name='__int16_t' type-id='95e97e60' id='03896e23'/>
    <typedef-decl name='__int32_t' type-id='95e97e5e' id='33f57a65'/>
    <typedef-decl name='__int64_t' type-id='95e97e5f' id='0c9942d2'/>
    <typedef-decl name='__uint32_t' type-id='f0981eec' id='62f1140c'/>
    <typedef-decl name='__uint64_t' type-id='f0981eeb' id='8910171f'/>
    <typedef-decl name='__uint8_t' type-id='002ac4a6' id='c51d6389'/>
    <typedef-decl name='cootrt_argument' type-id='f358e38c' id='bd0845bb'/>
    <typedef-decl name='cootrt_array' type-id='dd0aaf4c' id='22255e11'/>
    <typedef-decl name='cootrt_backend' type-id='9d9f4ccd' id='0fe479e4'/>
    <typedef-decl name='cootrt_backend_info' type-id='c9cc4286' id='dfd24af9'/>
    <typedef-decl name='cootrt_basis' type-id='90f21fb7' id='26bbdf7a'/>
    <typedef-decl name='cootrt_basis_algorithm' type-id='17519078' id='e83611bc'/>
    <typedef-decl name='cootrt_basis_desc' type-id='cdbcf2e9' id='e354ce2a'/>
    <typedef-decl name='cootrt_basis_family' type-id='d505ad7b' id='a046eb37'/>
    <typedef-decl name='cootrt_basis_info' type-id='b5568b64' id='f3a8066b'/>
    <typedef-decl name='cootrt_basis_options' type-id='026d3646' id='db6d6cdb'/>
    <typedef-decl name='cootrt_binary_op' type-id='2361e6d9' id='54626675'/>
    <typedef-decl name='cootrt_blas_accelerator' type-id='cf0e5649' id='af787e0a'/>
    <typedef-decl name='cootrt_blas_job' type-id='2b2c4115' id='f20e37fa'/>
    <typedef-decl name='cootrt_blas_operand' type-id='2895f85f' id='862176ec'/>
    <typedef-decl name='cootrt_blas_routine' type-id='ed5fe41d' id='81d9a5a1'/>
    <typedef-decl name='cootrt_cache_info' type-id='e36cc468' id='2363a34f'/>
    <typedef-decl name='cootrt_code_callback' type-id='7b01f6e8' id='63ad3f05'/>
    <typedef-decl name='cootrt_context' type-id='028795d6' id='ecd3383f'/>
    <typedef-decl name='cootrt_context_desc' type-id='2c7e0d06' id='70ffb311'/>
    <typedef-decl name='cootrt_csr' type-id='abb1efa5' id='ce0ce0d8'/>
    <typedef-decl name='cootrt_csr_info' type-id='49cb46ce' id='b4804cc5'/>
    <typedef-decl name='cootrt_device' type-id='2fb56585' id='e8c95cf6'/>
    <typedef-decl name='cootrt_device_info' type-id='6de39a6e' id='7075014f'/>
    <typedef-decl name='cootrt_device_table' type-id='ccb43d82' id='0ae2088d'/>
    <typedef-decl name='cootrt_dtype' type-id='52c6f804' id='e36de1c0'/>
    <typedef-decl name='cootrt_event' type-id='77bea70d' id='98eb45d4'/>
    <typedef-decl name='cootrt_host' type-id='4c4e6df9' id='aced818e'/>
    <typedef-decl name='cootrt_kernel' type-id='13206a96' id='f3a56091'/>
    <typedef-decl name='cootrt_language' type-id='a2d638ca' id='09d6cd86'/>
    <typedef-decl name='cootrt_lapack_accelerator' type-id='b52ef5a9' id='e95969ea'/>
    <typedef-decl name='cootrt_lapack_job' type-id='7325be75' id='46ace6da'/>
    <typedef-decl name='cootrt_lapack_routine' type-id='c4d5b61d' id='19fea281'/>
    <typedef-decl name='cootrt_library_info' type-id='71b108b3' id='b31ff6f4'/>
    <typedef-decl name='cootrt_log_callback' type-id='60fa73c9' id='bf8b4a8c'/>
    <typedef-decl name='cootrt_log_level' type-id='8242d737' id='7171b783'/>
    <typedef-decl name='cootrt_marker' type-id='06e24e6d' id='a778e7e6'/>
    <typedef-decl name='cootrt_memory' type-id='ad306ec8' id='b3c073ff'/>
    <typedef-decl name='cootrt_mpi_sht' type-id='4cef4547' id='ee6a2ae6'/>
    <typedef-decl name='cootrt_plugin_argument' type-id='e4d51622' id='bb2043bf'/>
    <typedef-decl name='cootrt_plugin_entry' type-id='4ef2495c' id='3581c024'/>
    <typedef-decl name='cootrt_plugin_function' type-id='8925b895' id='50f4d598'/>
    <typedef-decl name='cootrt_plugin_launch' type-id='773a65fa' id='59193703'/>
    <typedef-decl name='cootrt_plugin_module' type-id='23cdc3c9' id='4283d138'/>
    <typedef-decl name='cootrt_plugin_program' type-id='646a6e37' id='456c7e6c'/>
    <typedef-decl name='cootrt_points_method' type-id='23fd8c21' id='8c8ef70d'/>
    <typedef-decl name='cootrt_pool_info' type-id='169b022e' id='06082fa3'/>
    <typedef-decl name='cootrt_program' type-id='e7643201' id='a8c5c018'/>
    <typedef-decl name='cootrt_program_desc' type-id='882583bb' id='76b33220'/>
    <typedef-decl name='cootrt_queue' type-id='f4be4f86' id='609ffe33'/>
    <typedef-decl name='cootrt_random_source' type-id='536ce0b0' id='2bffe2c1'/>
    <typedef-decl name='cootrt_release_callback' type-id='c5c76c9c' id='1db7110d'/>
    <typedef-decl name='cootrt_scalar' type-id='71528f23' id='4444e710'/>
    <typedef-decl name='cootrt_selection' type-id='60b0043b' id='280968b2'/>
    <typedef-decl name='cootrt_setting_info' type-id='cc60ae0e' id='392fb535'/>
    <typedef-decl name='cootrt_sht' type-id='71633e20' id='08a0b6e1'/>
    <typedef-decl name='cootrt_sht_accelerator' type-id='2f995acc' id='99a87af1'/>
    <typedef-decl name='cootrt_sht_desc' type-id='42dec108' id='e37873db'/>
    <typedef-decl name='cootrt_sht_exactness' type-id='e013fc6e' id='8ba17202'/>
    <typedef-decl name='cootrt_sht_grid' type-id='3f6a9776' id='f0eae722'/>
    <typedef-decl name='cootrt_sht_grid_info' type-id='266edfba' id='3c1ba763'/>
    <typedef-decl name='cootrt_sht_job' type-id='2edb0d74' id='a5a3345d'/>
    <typedef-decl name='cootrt_sht_norm' type-id='5ec3ab30' id='f71bc5a4'/>
    <typedef-decl name='cootrt_sht_offer' type-id='57e21e25' id='21fd8b2c'/>
    <typedef-decl name='cootrt_sht_options' type-id='87d4817d' id='848705f4'/>
    <typedef-decl name='cootrt_sht_order' type-id='dd3e0b7f' id='215b52d2'/>
    <typedef-decl name='cootrt_sht_points_options' type-id='62f91a87' id='d9190b18'/>
    <typedef-decl name='cootrt_sht_recurrence' type-id='76f1e8d7' id='b1105d98'/>
    <typedef-decl name='cootrt_sht_ring_info' type-id='270b6578' id='b5d18f0d'/>
    <typedef-decl name='cootrt_sht_shape' type-id='55793d2e' id='cc4478d7'/>
    <typedef-decl name='cootrt_sht_sources' type-id='46666510' id='a33c0fbc'/>
    <typedef-decl name='cootrt_sht_state' type-id='fa17840e' id='00a1720f'/>
    <typedef-decl name='cootrt_sht_tables' type-id='9e2c13bc' id='5ff8daa7'/>
    <typedef-decl name='cootrt_sparse_accelerator' type-id='97e1168b' id='2646e6b0'/>
    <typedef-decl name='cootrt_sparse_job' type-id='2c7c4fa7' id='51dcbc78'/>
    <typedef-decl name='cootrt_sparse_operand' type-id='d6461d49' id='43ac0a12'/>
    <typedef-decl name='cootrt_status' type-id='4745fa02' id='f6a7b206'/>
    <typedef-decl name='cootrt_unary_op' type-id='9cd97a07' id='a292de13'/>
    <typedef-decl name='cootrt_wrap_desc' type-id='97d73249' id='1bf88150'/>
    <typedef-decl name='int16_t' type-id='03896e23' id='23bd8cb5'/>
    <typedef-decl name='int32_t' type-id='33f57a65' id='3ff5601b'/>
    <typedef-decl name='int64_t' type-id='0c9942d2' id='9da381c4'/>
    <typedef-decl name='size_t' type-id='f0981eeb' id='b59d7dce'/>
    <typedef-decl name='uint32_t' type-id='62f1140c' id='8f92235e'/>
    <typedef-decl name='uint64_t' type-id='8910171f' id='9c313c2d'/>
    <typedef-decl name='uint8_t' type-id='c51d6389' id='b96825af'/>
    <array-type-def dimensions='1' type-id='b96825af' size-in-bits='128' id='fa9986a5'>
      <subrange length='16' type-id='f0981eeb' id='848d0938'/>
    </array-type-def>
    <union-decl name='__anonymous_union__' size-in-bits='1344' is-anonymous='yes' visibility='default' id='ac5ab595'>
      <data-member access='public'>
        <var-decl name='array' type-id='22255e11' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='scalar' type-id='4444e710' visibility='default'/>
      </data-member>
      <data-member access='public'>
        <var-decl name='bytes' type-id='eaa32e2f' visibility='default'/>
      </data-member>
    </union-decl>
    <type-decl name='unnamed-enum-underlying-type-32' is-anonymous='yes' size-in-bits='32' alignment-in-bits='32' id='9cac1fee'/>
    <type-decl name='unsigned char' size-in-bits='8' id='002ac4a6'/>
    <type-decl name='unsigned int' size-in-bits='32' id='f0981eec'/>
    <type-decl name='unsigned long int' size-in-bits='64' id='f0981eeb'/>
    <pointer-type-def type-id='4572a18f' size-in-bits='64' id='3cfca5d7'/>
    <pointer-type-def type-id='3cfca5d7' size-in-bits='64' id='feb94d47'/>
    <pointer-type-def type-id='9089c088' size-in-bits='64' id='2e154b9e'/>
    <pointer-type-def type-id='2e154b9e' size-in-bits='64' id='3f862c5c'/>
    <pointer-type-def type-id='a84c031d' size-in-bits='64' id='26a90f95'/>
    <qualified-type-def type-id='a84c031d' const='yes' id='9b45d938'/>
    <pointer-type-def type-id='9b45d938' size-in-bits='64' id='80f4b756'/>
    <pointer-type-def type-id='403dbc71' size-in-bits='64' id='e5f872ed'/>
    <pointer-type-def type-id='a49a1d99' size-in-bits='64' id='c44a6e85'/>
    <pointer-type-def type-id='ca0067d4' size-in-bits='64' id='e6eb585e'/>
    <qualified-type-def type-id='80f4b756' const='yes' id='b99c00c9'/>
    <pointer-type-def type-id='b99c00c9' size-in-bits='64' id='13956559'/>
    <qualified-type-def type-id='bd0845bb' const='yes' id='2e800ccb'/>
    <pointer-type-def type-id='2e800ccb' size-in-bits='64' id='14944633'/>
    <qualified-type-def type-id='22255e11' const='yes' id='af5b8441'/>
    <pointer-type-def type-id='af5b8441' size-in-bits='64' id='78117471'/>
    <qualified-type-def type-id='26bbdf7a' const='yes' id='1caca20a'/>
    <pointer-type-def type-id='1caca20a' size-in-bits='64' id='43c33860'/>
    <qualified-type-def type-id='e354ce2a' const='yes' id='e278c39a'/>
    <pointer-type-def type-id='e278c39a' size-in-bits='64' id='341c0e10'/>
    <qualified-type-def type-id='db6d6cdb' const='yes' id='3106ffab'/>
    <pointer-type-def type-id='3106ffab' size-in-bits='64' id='af043813'/>
    <qualified-type-def type-id='f20e37fa' const='yes' id='6006b62a'/>
    <pointer-type-def type-id='6006b62a' size-in-bits='64' id='2a908200'/>
    <qualified-type-def type-id='ecd3383f' const='yes' id='2380d5af'/>
    <pointer-type-def type-id='2380d5af' size-in-bits='64' id='68d0205f'/>
    <qualified-type-def type-id='70ffb311' const='yes' id='68c72661'/>
    <pointer-type-def type-id='68c72661' size-in-bits='64' id='3c814811'/>
    <qualified-type-def type-id='ce0ce0d8' const='yes' id='904a9ca8'/>
    <pointer-type-def type-id='904a9ca8' size-in-bits='64' id='a77460a6'/>
    <qualified-type-def type-id='0ae2088d' const='yes' id='b6505cdd'/>
    <pointer-type-def type-id='b6505cdd' size-in-bits='64' id='f78258d5'/>
    <pointer-type-def type-id='f78258d5' size-in-bits='64' id='a132196d'/>
    <qualified-type-def type-id='98eb45d4' const='yes' id='713a53e4'/>
    <pointer-type-def type-id='713a53e4' size-in-bits='64' id='0cd1ed4a'/>
    <qualified-type-def type-id='aced818e' const='yes' id='1ff27abe'/>
    <pointer-type-def type-id='1ff27abe' size-in-bits='64' id='deb6f6fc'/>
    <qualified-type-def type-id='f3a56091' const='yes' id='be7e2021'/>
    <pointer-type-def type-id='be7e2021' size-in-bits='64' id='eb8c7151'/>
    <pointer-type-def type-id='eb8c7151' size-in-bits='64' id='4916a4a1'/>
    <qualified-type-def type-id='46ace6da' const='yes' id='22b86f0a'/>
    <pointer-type-def type-id='22b86f0a' size-in-bits='64' id='c856ef60'/>
    <qualified-type-def type-id='ee6a2ae6' const='yes' id='e65a44f6'/>
    <pointer-type-def type-id='e65a44f6' size-in-bits='64' id='7c1a6654'/>
    <qualified-type-def type-id='bb2043bf' const='yes' id='7116b74f'/>
    <pointer-type-def type-id='7116b74f' size-in-bits='64' id='6bc2b3ff'/>
    <qualified-type-def type-id='50f4d598' const='yes' id='2886f948'/>
    <pointer-type-def type-id='2886f948' size-in-bits='64' id='2e7a9546'/>
    <pointer-type-def type-id='2e7a9546' size-in-bits='64' id='96f93904'/>
    <qualified-type-def type-id='59193703' const='yes' id='fa32cf53'/>
    <pointer-type-def type-id='fa32cf53' size-in-bits='64' id='56fc9b7b'/>
    <qualified-type-def type-id='456c7e6c' const='yes' id='c791a79c'/>
    <pointer-type-def type-id='c791a79c' size-in-bits='64' id='e04b0382'/>
    <qualified-type-def type-id='76b33220' const='yes' id='58a00830'/>
    <pointer-type-def type-id='58a00830' size-in-bits='64' id='9decc0ee'/>
    <qualified-type-def type-id='08a0b6e1' const='yes' id='6589c031'/>
    <pointer-type-def type-id='6589c031' size-in-bits='64' id='f2d96a81'/>
    <qualified-type-def type-id='e37873db' const='yes' id='afdf8d4b'/>
    <pointer-type-def type-id='afdf8d4b' size-in-bits='64' id='3deb8fb3'/>
    <qualified-type-def type-id='a5a3345d' const='yes' id='9b118ccd'/>
    <pointer-type-def type-id='9b118ccd' size-in-bits='64' id='03a0cfa5'/>
    <qualified-type-def type-id='21fd8b2c' const='yes' id='12eb9cfc'/>
    <pointer-type-def type-id='12eb9cfc' size-in-bits='64' id='9ee7e4e2'/>
    <qualified-type-def type-id='848705f4' const='yes' id='23f5d8c4'/>
    <pointer-type-def type-id='23f5d8c4' size-in-bits='64' id='8a047eaa'/>
    <qualified-type-def type-id='d9190b18' const='yes' id='5d873d48'/>
    <pointer-type-def type-id='5d873d48' size-in-bits='64' id='9de5a146'/>
    <qualified-type-def type-id='cc4478d7' const='yes' id='fcdc2c87'/>
    <pointer-type-def type-id='fcdc2c87' size-in-bits='64' id='bb9a5457'/>
    <qualified-type-def type-id='00a1720f' const='yes' id='a9d574df'/>
    <pointer-type-def type-id='a9d574df' size-in-bits='64' id='50071daf'/>
    <qualified-type-def type-id='5ff8daa7' const='yes' id='3da4ab37'/>
    <pointer-type-def type-id='3da4ab37' size-in-bits='64' id='27395ea7'/>
    <qualified-type-def type-id='51dcbc78' const='yes' id='43c6fa08'/>
    <pointer-type-def type-id='43c6fa08' size-in-bits='64' id='d43bc386'/>
    <qualified-type-def type-id='1bf88150' const='yes' id='44861ec0'/>
    <pointer-type-def type-id='44861ec0' size-in-bits='64' id='c922aa5e'/>
    <qualified-type-def type-id='a0eb0f08' const='yes' id='c80c3491'/>
    <pointer-type-def type-id='c80c3491' size-in-bits='64' id='a6370261'/>
    <qualified-type-def type-id='95e97e5e' const='yes' id='2448a865'/>
    <pointer-type-def type-id='2448a865' size-in-bits='64' id='6d60f45d'/>
    <qualified-type-def type-id='3ff5601b' const='yes' id='922df12b'/>
    <pointer-type-def type-id='922df12b' size-in-bits='64' id='1f526493'/>
    <qualified-type-def type-id='9da381c4' const='yes' id='f07b7694'/>
    <pointer-type-def type-id='f07b7694' size-in-bits='64' id='505bed1a'/>
    <pointer-type-def type-id='bd0845bb' size-in-bits='64' id='9801964a'/>
    <pointer-type-def type-id='22255e11' size-in-bits='64' id='3f030e6a'/>
    <pointer-type-def type-id='0fe479e4' size-in-bits='64' id='cbe137ad'/>
    <pointer-type-def type-id='cbe137ad' size-in-bits='64' id='7a8a6985'/>
    <pointer-type-def type-id='dfd24af9' size-in-bits='64' id='a37e8d7c'/>
    <pointer-type-def type-id='26bbdf7a' size-in-bits='64' id='e697893f'/>
    <pointer-type-def type-id='e697893f' size-in-bits='64' id='158ccc0f'/>
    <pointer-type-def type-id='e83611bc' size-in-bits='64' id='e93073e5'/>
    <pointer-type-def type-id='e354ce2a' size-in-bits='64' id='3ef18f31'/>
    <pointer-type-def type-id='a046eb37' size-in-bits='64' id='af9736fe'/>
    <pointer-type-def type-id='f3a8066b' size-in-bits='64' id='a7ef9852'/>
    <pointer-type-def type-id='db6d6cdb' size-in-bits='64' id='58a8b26c'/>
    <pointer-type-def type-id='54626675' size-in-bits='64' id='a874258e'/>
    <pointer-type-def type-id='af787e0a' size-in-bits='64' id='ff232a31'/>
    <pointer-type-def type-id='f20e37fa' size-in-bits='64' id='a284b7a5'/>
    <pointer-type-def type-id='862176ec' size-in-bits='64' id='d0b01f27'/>
    <pointer-type-def type-id='81d9a5a1' size-in-bits='64' id='57ba1c28'/>
    <pointer-type-def type-id='2363a34f' size-in-bits='64' id='720725ae'/>
    <pointer-type-def type-id='63ad3f05' size-in-bits='64' id='dc7e45ca'/>
    <pointer-type-def type-id='ecd3383f' size-in-bits='64' id='7433b52c'/>
    <pointer-type-def type-id='7433b52c' size-in-bits='64' id='f365f872'/>
    <pointer-type-def type-id='70ffb311' size-in-bits='64' id='c571af5c'/>
    <pointer-type-def type-id='ce0ce0d8' size-in-bits='64' id='1f50ea45'/>
    <pointer-type-def type-id='1f50ea45' size-in-bits='64' id='bb610cbd'/>
    <pointer-type-def type-id='b4804cc5' size-in-bits='64' id='29fe9824'/>
    <pointer-type-def type-id='e8c95cf6' size-in-bits='64' id='c7a0b305'/>
    <pointer-type-def type-id='c7a0b305' size-in-bits='64' id='70fa12fd'/>
    <pointer-type-def type-id='7075014f' size-in-bits='64' id='2806c5e4'/>
    <pointer-type-def type-id='0ae2088d' size-in-bits='64' id='8139bf20'/>
    <pointer-type-def type-id='e36de1c0' size-in-bits='64' id='beb6f4e1'/>
    <pointer-type-def type-id='98eb45d4' size-in-bits='64' id='3932519d'/>
    <pointer-type-def type-id='3932519d' size-in-bits='64' id='c136a315'/>
    <pointer-type-def type-id='aced818e' size-in-bits='64' id='a8d9f561'/>
    <pointer-type-def type-id='09d6cd86' size-in-bits='64' id='531c0c79'/>
    <pointer-type-def type-id='e95969ea' size-in-bits='64' id='8eaf0a21'/>
    <pointer-type-def type-id='46ace6da' size-in-bits='64' id='66aabd35'/>
    <pointer-type-def type-id='19fea281' size-in-bits='64' id='78ddc858'/>
    <pointer-type-def type-id='b31ff6f4' size-in-bits='64' id='de059203'/>
    <pointer-type-def type-id='bf8b4a8c' size-in-bits='64' id='0d59de9b'/>
    <pointer-type-def type-id='7171b783' size-in-bits='64' id='0379df9c'/>
    <pointer-type-def type-id='a778e7e6' size-in-bits='64' id='a8c7b69d'/>
    <pointer-type-def type-id='a8c7b69d' size-in-bits='64' id='6964a215'/>
    <pointer-type-def type-id='b3c073ff' size-in-bits='64' id='aeddd8fe'/>
    <pointer-type-def type-id='ee6a2ae6' size-in-bits='64' id='e1e4fb5f'/>
    <pointer-type-def type-id='e1e4fb5f' size-in-bits='64' id='1077d92f'/>
    <pointer-type-def type-id='bb2043bf' size-in-bits='64' id='2e641d40'/>
    <pointer-type-def type-id='3581c024' size-in-bits='64' id='c71090e7'/>
    <pointer-type-def type-id='59193703' size-in-bits='64' id='76a545a8'/>
    <pointer-type-def type-id='4283d138' size-in-bits='64' id='81eac4f1'/>
    <pointer-type-def type-id='81eac4f1' size-in-bits='64' id='5f93e4c1'/>
    <pointer-type-def type-id='456c7e6c' size-in-bits='64' id='becf275f'/>
    <pointer-type-def type-id='8c8ef70d' size-in-bits='64' id='bc2678ea'/>
    <pointer-type-def type-id='06082fa3' size-in-bits='64' id='aa032d04'/>
    <pointer-type-def type-id='a8c5c018' size-in-bits='64' id='33fa6d59'/>
    <pointer-type-def type-id='33fa6d59' size-in-bits='64' id='463a4c09'/>
    <pointer-type-def type-id='76b33220' size-in-bits='64' id='d03bb54b'/>
    <pointer-type-def type-id='609ffe33' size-in-bits='64' id='354f4c8c'/>
    <pointer-type-def type-id='354f4c8c' size-in-bits='64' id='91d5a952'/>
    <pointer-type-def type-id='2bffe2c1' size-in-bits='64' id='4cd83246'/>
    <pointer-type-def type-id='1db7110d' size-in-bits='64' id='d9647b80'/>
    <pointer-type-def type-id='4444e710' size-in-bits='64' id='ebb9e353'/>
    <pointer-type-def type-id='280968b2' size-in-bits='64' id='7e439c4b'/>
    <pointer-type-def type-id='392fb535' size-in-bits='64' id='3bb4a8c4'/>
    <pointer-type-def type-id='08a0b6e1' size-in-bits='64' id='2077bf96'/>
    <pointer-type-def type-id='33b6e430' size-in-bits='64' id='6c72d8a2'/>
    <pointer-type-def type-id='2077bf96' size-in-bits='64' id='d882d4f4'/>
    <pointer-type-def type-id='99a87af1' size-in-bits='64' id='7061de7a'/>
    <pointer-type-def type-id='e37873db' size-in-bits='64' id='407d75de'/>
    <pointer-type-def type-id='8ba17202' size-in-bits='64' id='3af89acf'/>
    <pointer-type-def type-id='f0eae722' size-in-bits='64' id='5933a001'/>
    <pointer-type-def type-id='3c1ba763' size-in-bits='64' id='82f022c8'/>
    <pointer-type-def type-id='a5a3345d' size-in-bits='64' id='d091d562'/>
    <pointer-type-def type-id='f71bc5a4' size-in-bits='64' id='523d9aff'/>
    <pointer-type-def type-id='21fd8b2c' size-in-bits='64' id='21bf68f5'/>
    <pointer-type-def type-id='848705f4' size-in-bits='64' id='15c7c3bd'/>
    <pointer-type-def type-id='215b52d2' size-in-bits='64' id='e005c1a7'/>
    <pointer-type-def type-id='d9190b18' size-in-bits='64' id='b83da3ef'/>
    <pointer-type-def type-id='b1105d98' size-in-bits='64' id='4837b44f'/>
    <pointer-type-def type-id='b5d18f0d' size-in-bits='64' id='7020a73e'/>
    <pointer-type-def type-id='cc4478d7' size-in-bits='64' id='be714884'/>
    <pointer-type-def type-id='a33c0fbc' size-in-bits='64' id='11143221'/>
    <pointer-type-def type-id='00a1720f' size-in-bits='64' id='661b41f4'/>
    <pointer-type-def type-id='661b41f4' size-in-bits='64' id='9ae8b07a'/>
    <pointer-type-def type-id='5ff8daa7' size-in-bits='64' id='5747a74a'/>
    <pointer-type-def type-id='2646e6b0' size-in-bits='64' id='16bdacfb'/>
    <pointer-type-def type-id='51dcbc78' size-in-bits='64' id='309bcd7f'/>
    <pointer-type-def type-id='43ac0a12' size-in-bits='64' id='687377e1'/>
    <pointer-type-def type-id='f6a7b206' size-in-bits='64' id='9d027741'/>
    <pointer-type-def type-id='a292de13' size-in-bits='64' id='1da8eb0a'/>
    <pointer-type-def type-id='1bf88150' size-in-bits='64' id='706773b1'/>
    <pointer-type-def type-id='a0eb0f08' size-in-bits='64' id='7408d286'/>
    <pointer-type-def type-id='acc3b61c' size-in-bits='64' id='8aba7e8e'/>
    <pointer-type-def type-id='95e97e5e' size-in-bits='64' id='7292109c'/>
    <pointer-type-def type-id='3ff5601b' size-in-bits='64' id='4aafb922'/>
    <pointer-type-def type-id='9da381c4' size-in-bits='64' id='cb785ebf'/>
    <pointer-type-def type-id='7f6f351f' size-in-bits='64' id='ede5c707'/>
    <pointer-type-def type-id='d66fc9df' size-in-bits='64' id='d8d177cb'/>
    <pointer-type-def type-id='036d7d9e' size-in-bits='64' id='d9469ee8'/>
    <pointer-type-def type-id='baf93784' size-in-bits='64' id='dacf8d7e'/>
    <pointer-type-def type-id='178031e3' size-in-bits='64' id='45e31487'/>
    <pointer-type-def type-id='18a9dc8c' size-in-bits='64' id='03319cde'/>
    <pointer-type-def type-id='f56dd600' size-in-bits='64' id='86e530da'/>
    <pointer-type-def type-id='83363b38' size-in-bits='64' id='d4a413a2'/>
    <pointer-type-def type-id='0a524dca' size-in-bits='64' id='487b65cc'/>
    <pointer-type-def type-id='2fecdc68' size-in-bits='64' id='483c2c92'/>
    <pointer-type-def type-id='00e4b2da' size-in-bits='64' id='b8db9f3c'/>
    <pointer-type-def type-id='83f0244b' size-in-bits='64' id='cf990b2f'/>
    <pointer-type-def type-id='ad0029f9' size-in-bits='64' id='9473c1bd'/>
    <pointer-type-def type-id='ae037756' size-in-bits='64' id='7b7f0978'/>
    <pointer-type-def type-id='2f9d0143' size-in-bits='64' id='b5b66a2f'/>
    <pointer-type-def type-id='0f7c0155' size-in-bits='64' id='75b71c29'/>
    <pointer-type-def type-id='bde2ed2a' size-in-bits='64' id='09d9711c'/>
    <pointer-type-def type-id='ec9dd25f' size-in-bits='64' id='44e56343'/>
    <pointer-type-def type-id='616908e3' size-in-bits='64' id='460f6a6f'/>
    <pointer-type-def type-id='5f5e344c' size-in-bits='64' id='02d7d6b6'/>
    <pointer-type-def type-id='d9bfadc1' size-in-bits='64' id='da159bd5'/>
    <pointer-type-def type-id='9a093450' size-in-bits='64' id='f7396592'/>
    <pointer-type-def type-id='2d7e8508' size-in-bits='64' id='4458e6fa'/>
    <pointer-type-def type-id='5613028c' size-in-bits='64' id='3b001dae'/>
    <pointer-type-def type-id='06bece5b' size-in-bits='64' id='823b353f'/>
    <pointer-type-def type-id='5c4a151c' size-in-bits='64' id='cdc9f196'/>
    <pointer-type-def type-id='e38dbe0d' size-in-bits='64' id='f93200d9'/>
    <pointer-type-def type-id='640e2ece' size-in-bits='64' id='6a6d7658'/>
    <pointer-type-def type-id='d5673030' size-in-bits='64' id='7c56dd0a'/>
    <pointer-type-def type-id='1aad410d' size-in-bits='64' id='2504e029'/>
    <pointer-type-def type-id='d7d5abcc' size-in-bits='64' id='267d954e'/>
    <pointer-type-def type-id='555fa00e' size-in-bits='64' id='b4eb1778'/>
    <pointer-type-def type-id='f5405ff6' size-in-bits='64' id='462755d8'/>
    <pointer-type-def type-id='a797db1a' size-in-bits='64' id='9d4de8f4'/>
    <pointer-type-def type-id='b0e73e79' size-in-bits='64' id='51eaeecd'/>
    <pointer-type-def type-id='1f1f8c58' size-in-bits='64' id='ee3ee42a'/>
    <pointer-type-def type-id='d9718c36' size-in-bits='64' id='b92f9ad0'/>
    <pointer-type-def type-id='33f7a528' size-in-bits='64' id='89592812'/>
    <pointer-type-def type-id='d47ab453' size-in-bits='64' id='c50146b7'/>
    <pointer-type-def type-id='9e86607a' size-in-bits='64' id='5cf2a794'/>
    <pointer-type-def type-id='046645d8' size-in-bits='64' id='9c3d38f2'/>
    <pointer-type-def type-id='d31f5760' size-in-bits='64' id='7316dab2'/>
    <pointer-type-def type-id='695c7bff' size-in-bits='64' id='9027776b'/>
    <pointer-type-def type-id='ddc0983e' size-in-bits='64' id='65143430'/>
    <pointer-type-def type-id='e530ff00' size-in-bits='64' id='24973f92'/>
    <pointer-type-def type-id='78f4b1f2' size-in-bits='64' id='5fb32884'/>
    <pointer-type-def type-id='dd29d996' size-in-bits='64' id='82090320'/>
    <pointer-type-def type-id='78d83ac1' size-in-bits='64' id='887d8bed'/>
    <pointer-type-def type-id='2ec695bb' size-in-bits='64' id='39fe7547'/>
    <pointer-type-def type-id='63984855' size-in-bits='64' id='e4dd5421'/>
    <pointer-type-def type-id='dce816fb' size-in-bits='64' id='dd4a30e7'/>
    <pointer-type-def type-id='7843f879' size-in-bits='64' id='eb9c8075'/>
    <pointer-type-def type-id='2264addd' size-in-bits='64' id='565749b9'/>
    <pointer-type-def type-id='8e50d58e' size-in-bits='64' id='1d0e3188'/>
    <pointer-type-def type-id='e1414255' size-in-bits='64' id='c7fab721'/>
    <pointer-type-def type-id='0571a625' size-in-bits='64' id='a34239f9'/>
    <pointer-type-def type-id='d204b1dc' size-in-bits='64' id='faa354ee'/>
    <pointer-type-def type-id='a80a8fd3' size-in-bits='64' id='9614ae8f'/>
    <pointer-type-def type-id='80f71140' size-in-bits='64' id='d6468ea2'/>
    <pointer-type-def type-id='7d3be76b' size-in-bits='64' id='527acbd7'/>
    <pointer-type-def type-id='0ea7f53f' size-in-bits='64' id='bb5e7de3'/>
    <pointer-type-def type-id='74dfa90e' size-in-bits='64' id='56e6be60'/>
    <pointer-type-def type-id='1d1c19da' size-in-bits='64' id='e3a12334'/>
    <pointer-type-def type-id='e4e52a6b' size-in-bits='64' id='f1bf3747'/>
    <pointer-type-def type-id='0e206353' size-in-bits='64' id='378a2f17'/>
    <pointer-type-def type-id='999e152c' size-in-bits='64' id='97cdb6e6'/>
    <pointer-type-def type-id='5b17255e' size-in-bits='64' id='ff36bfb0'/>
    <pointer-type-def type-id='f426d956' size-in-bits='64' id='fbf99e30'/>
    <pointer-type-def type-id='c7860e1a' size-in-bits='64' id='4242a3e4'/>
    <pointer-type-def type-id='5c43af74' size-in-bits='64' id='f0aa0d26'/>
    <pointer-type-def type-id='81a6dfef' size-in-bits='64' id='b123d183'/>
    <pointer-type-def type-id='d7753925' size-in-bits='64' id='60204899'/>
    <pointer-type-def type-id='914fa997' size-in-bits='64' id='bb851313'/>
    <pointer-type-def type-id='b9945e77' size-in-bits='64' id='c67b29fb'/>
    <pointer-type-def type-id='7803d48a' size-in-bits='64' id='dc6c7674'/>
    <pointer-type-def type-id='6df62b7c' size-in-bits='64' id='cbab9c96'/>
    <pointer-type-def type-id='64afcedb' size-in-bits='64' id='0fd7027f'/>
    <pointer-type-def type-id='ef904d48' size-in-bits='64' id='0d44efba'/>
    <pointer-type-def type-id='6b0efbfc' size-in-bits='64' id='02808416'/>
    <pointer-type-def type-id='090464a3' size-in-bits='64' id='434ae357'/>
    <pointer-type-def type-id='84f3e4dc' size-in-bits='64' id='481553fe'/>
    <pointer-type-def type-id='dc256ca2' size-in-bits='64' id='bf252634'/>
    <pointer-type-def type-id='68dba9c2' size-in-bits='64' id='128a2924'/>
    <pointer-type-def type-id='269db578' size-in-bits='64' id='67a87eba'/>
    <pointer-type-def type-id='5fcc519e' size-in-bits='64' id='c6027000'/>
    <pointer-type-def type-id='28e447ed' size-in-bits='64' id='57fafef9'/>
    <pointer-type-def type-id='ce9687aa' size-in-bits='64' id='2135650c'/>
    <pointer-type-def type-id='539db2e9' size-in-bits='64' id='934c1a0d'/>
    <pointer-type-def type-id='80ebdd86' size-in-bits='64' id='de0b1868'/>
    <pointer-type-def type-id='1c097a7f' size-in-bits='64' id='cdf25eab'/>
    <pointer-type-def type-id='f599afb9' size-in-bits='64' id='838fc265'/>
    <pointer-type-def type-id='23fe6aab' size-in-bits='64' id='f2ba55cf'/>
    <pointer-type-def type-id='f9305366' size-in-bits='64' id='512dce58'/>
    <pointer-type-def type-id='1b6d726d' size-in-bits='64' id='f313e039'/>
    <pointer-type-def type-id='874b8205' size-in-bits='64' id='71c4dd79'/>
    <pointer-type-def type-id='1248ce42' size-in-bits='64' id='12f12384'/>
    <pointer-type-def type-id='1d357c81' size-in-bits='64' id='0b9434a5'/>
    <pointer-type-def type-id='4010061c' size-in-bits='64' id='246224b6'/>
    <pointer-type-def type-id='c5f850a0' size-in-bits='64' id='bd284eb2'/>
    <pointer-type-def type-id='abd3322d' size-in-bits='64' id='0c4a1af9'/>
    <pointer-type-def type-id='3bcdf730' size-in-bits='64' id='514d871a'/>
    <pointer-type-def type-id='f7cb8c41' size-in-bits='64' id='0522f29d'/>
    <pointer-type-def type-id='31796d5a' size-in-bits='64' id='63735bfc'/>
    <pointer-type-def type-id='d27f9a90' size-in-bits='64' id='e9382bba'/>
    <pointer-type-def type-id='1b8a7630' size-in-bits='64' id='bf67b672'/>
    <pointer-type-def type-id='c8769b7d' size-in-bits='64' id='d5e55699'/>
    <pointer-type-def type-id='0ef9ca12' size-in-bits='64' id='183d6be4'/>
    <pointer-type-def type-id='e792a914' size-in-bits='64' id='930debe6'/>
    <pointer-type-def type-id='1046b743' size-in-bits='64' id='e84e7ab7'/>
    <pointer-type-def type-id='23c6875f' size-in-bits='64' id='fed2ae8b'/>
    <pointer-type-def type-id='3a449138' size-in-bits='64' id='befdb88a'/>
    <pointer-type-def type-id='84ecd2d2' size-in-bits='64' id='0ef342cc'/>
    <pointer-type-def type-id='4f1ff094' size-in-bits='64' id='8e5e3766'/>
    <pointer-type-def type-id='904667b1' size-in-bits='64' id='3df7bb5d'/>
    <pointer-type-def type-id='55602aa7' size-in-bits='64' id='7709b463'/>
    <pointer-type-def type-id='13056b08' size-in-bits='64' id='c54283c2'/>
    <pointer-type-def type-id='04b30cc0' size-in-bits='64' id='ce5aac7a'/>
    <pointer-type-def type-id='3f6f1413' size-in-bits='64' id='58d4d117'/>
    <pointer-type-def type-id='bcccf183' size-in-bits='64' id='4c8f4857'/>
    <pointer-type-def type-id='6251b03d' size-in-bits='64' id='9f7ed9c9'/>
    <pointer-type-def type-id='588c519c' size-in-bits='64' id='7a63f56e'/>
    <pointer-type-def type-id='f8dd0d35' size-in-bits='64' id='ed139529'/>
    <pointer-type-def type-id='4efff5e4' size-in-bits='64' id='6f556646'/>
    <pointer-type-def type-id='c9f7a95c' size-in-bits='64' id='0e441596'/>
    <pointer-type-def type-id='78537185' size-in-bits='64' id='524156e1'/>
    <pointer-type-def type-id='c8f61607' size-in-bits='64' id='a166f8e3'/>
    <pointer-type-def type-id='eb39f6d8' size-in-bits='64' id='328f5a6a'/>
    <pointer-type-def type-id='47e0773a' size-in-bits='64' id='bf195ab4'/>
    <pointer-type-def type-id='be98978a' size-in-bits='64' id='dde23804'/>
    <pointer-type-def type-id='800de162' size-in-bits='64' id='48e0b1b4'/>
    <pointer-type-def type-id='1a599219' size-in-bits='64' id='9baa0d85'/>
    <pointer-type-def type-id='0aeb866d' size-in-bits='64' id='b5268f81'/>
    <pointer-type-def type-id='7f54ac89' size-in-bits='64' id='d3c460e5'/>
    <pointer-type-def type-id='8ca17a96' size-in-bits='64' id='f80791c0'/>
    <pointer-type-def type-id='eae6146d' size-in-bits='64' id='fe626151'/>
    <pointer-type-def type-id='7066ff31' size-in-bits='64' id='0195c3fd'/>
    <pointer-type-def type-id='53b6f77b' size-in-bits='64' id='10d1727f'/>
    <pointer-type-def type-id='350ae4d6' size-in-bits='64' id='535f9900'/>
    <pointer-type-def type-id='fbaa6c4c' size-in-bits='64' id='38d3c586'/>
    <pointer-type-def type-id='5be0f061' size-in-bits='64' id='3e237bfd'/>
    <pointer-type-def type-id='6f2c36ca' size-in-bits='64' id='fbcd1e2c'/>
    <pointer-type-def type-id='9197d508' size-in-bits='64' id='67d44fb2'/>
    <pointer-type-def type-id='3da93ca2' size-in-bits='64' id='d337182c'/>
    <pointer-type-def type-id='09b1fec7' size-in-bits='64' id='7da9eb4b'/>
    <pointer-type-def type-id='c9c892b7' size-in-bits='64' id='400aa61b'/>
    <pointer-type-def type-id='5c1181a5' size-in-bits='64' id='b0d1fab9'/>
    <pointer-type-def type-id='cf453fd7' size-in-bits='64' id='ba8ffaf3'/>
    <pointer-type-def type-id='7d165400' size-in-bits='64' id='c6d934ba'/>
    <pointer-type-def type-id='18fc04c6' size-in-bits='64' id='9223e568'/>
    <pointer-type-def type-id='58cd9ad3' size-in-bits='64' id='5b17b1ef'/>
    <pointer-type-def type-id='b14a1b27' size-in-bits='64' id='d4b2fddb'/>
    <pointer-type-def type-id='728f9d9d' size-in-bits='64' id='10cd5229'/>
    <pointer-type-def type-id='a7aa3d61' size-in-bits='64' id='837a8425'/>
    <pointer-type-def type-id='8113f669' size-in-bits='64' id='7868a1a5'/>
    <pointer-type-def type-id='879dbf21' size-in-bits='64' id='575863a5'/>
    <pointer-type-def type-id='ee076206' size-in-bits='64' id='953b12f8'/>
    <pointer-type-def type-id='b77bdc37' size-in-bits='64' id='2363ae2b'/>
    <pointer-type-def type-id='c1a9b74b' size-in-bits='64' id='ed2e498f'/>
    <pointer-type-def type-id='28e495d1' size-in-bits='64' id='c62993d5'/>
    <pointer-type-def type-id='8e4fdb5f' size-in-bits='64' id='06bec1d3'/>
    <pointer-type-def type-id='743007da' size-in-bits='64' id='c6656b4c'/>
    <pointer-type-def type-id='e03ffccc' size-in-bits='64' id='0bcd5d36'/>
    <pointer-type-def type-id='f90d10d9' size-in-bits='64' id='9b5210f5'/>
    <pointer-type-def type-id='d51035ce' size-in-bits='64' id='fec2ec70'/>
    <pointer-type-def type-id='a9aca06e' size-in-bits='64' id='21fbf1d8'/>
    <pointer-type-def type-id='563dbade' size-in-bits='64' id='c3b7be28'/>
    <pointer-type-def type-id='8c5954e2' size-in-bits='64' id='fe2a90f4'/>
    <pointer-type-def type-id='45cd7b5d' size-in-bits='64' id='6dd1a041'/>
    <pointer-type-def type-id='fbd4d260' size-in-bits='64' id='dfff4122'/>
    <pointer-type-def type-id='2a9d065a' size-in-bits='64' id='875292ec'/>
    <pointer-type-def type-id='2e94dd5a' size-in-bits='64' id='3576defc'/>
    <pointer-type-def type-id='f5ca753e' size-in-bits='64' id='59c74710'/>
    <pointer-type-def type-id='43d97fd8' size-in-bits='64' id='f5383b32'/>
    <pointer-type-def type-id='e2f8b9f6' size-in-bits='64' id='cbd744e0'/>
    <pointer-type-def type-id='261f52a6' size-in-bits='64' id='7810b5b0'/>
    <pointer-type-def type-id='e1c7dd85' size-in-bits='64' id='29d8abf1'/>
    <pointer-type-def type-id='dea8fc43' size-in-bits='64' id='3d63443f'/>
    <pointer-type-def type-id='927a98d7' size-in-bits='64' id='34a53893'/>
    <pointer-type-def type-id='2aa2c66f' size-in-bits='64' id='a4a7fb53'/>
    <pointer-type-def type-id='c5c76c9c' size-in-bits='64' id='b7f9d8e6'/>
    <pointer-type-def type-id='48b5725f' size-in-bits='64' id='eaa32e2f'/>
    <pointer-type-def type-id='cff3f3e0' size-in-bits='64' id='4648918a'/>
    <pointer-type-def type-id='afc7d88d' size-in-bits='64' id='f7d88e41'/>
    <pointer-type-def type-id='eaa32e2f' size-in-bits='64' id='63e171df'/>
    <class-decl name='DLManagedTensor' is-struct='yes' visibility='default' is-declaration-only='yes' id='4572a18f'/>
    <class-decl name='DLManagedTensorVersioned' is-struct='yes' visibility='default' is-declaration-only='yes' id='9089c088'/>
    <class-decl name='cootrt_backend' is-struct='yes' visibility='default' is-declaration-only='yes' id='9d9f4ccd'/>
    <class-decl name='cootrt_basis' is-struct='yes' visibility='default' is-declaration-only='yes' id='90f21fb7'/>
    <class-decl name='cootrt_context' is-struct='yes' visibility='default' is-declaration-only='yes' id='028795d6'/>
    <class-decl name='cootrt_csr' is-struct='yes' visibility='default' is-declaration-only='yes' id='abb1efa5'/>
    <class-decl name='cootrt_device' is-struct='yes' visibility='default' is-declaration-only='yes' id='2fb56585'/>
    <class-decl name='cootrt_event' is-struct='yes' visibility='default' is-declaration-only='yes' id='77bea70d'/>
    <class-decl name='cootrt_kernel' is-struct='yes' visibility='default' is-declaration-only='yes' id='13206a96'/>
    <class-decl name='cootrt_marker' is-struct='yes' visibility='default' is-declaration-only='yes' id='06e24e6d'/>
    <class-decl name='cootrt_mpi_sht' is-struct='yes' visibility='default' is-declaration-only='yes' id='4cef4547'/>
    <class-decl name='cootrt_plugin_function' is-struct='yes' visibility='default' is-declaration-only='yes' id='8925b895'/>
    <class-decl name='cootrt_plugin_module' is-struct='yes' visibility='default' is-declaration-only='yes' id='23cdc3c9'/>
    <class-decl name='cootrt_program' is-struct='yes' visibility='default' is-declaration-only='yes' id='e7643201'/>
    <class-decl name='cootrt_queue' is-struct='yes' visibility='default' is-declaration-only='yes' id='f4be4f86'/>
    <class-decl name='cootrt_sht' is-struct='yes' visibility='default' is-declaration-only='yes' id='71633e20'/>
    <class-decl name='cootrt_sht_state' is-struct='yes' visibility='default' is-declaration-only='yes' id='fa17840e'/>
    <class-decl name='ompi_communicator_t' is-struct='yes' visibility='default' is-declaration-only='yes' id='7f6f351f'/>
    <type-decl name='variadic parameter type' id='2c1145c5'/>
    <type-decl name='void' id='48b5725f'/>
    <var-decl name='abi_cootrt_add_plugin_folder' type-id='09d9711c' mangled-name='abi_cootrt_add_plugin_folder' visibility='default' elf-symbol-id='abi_cootrt_add_plugin_folder'/>
    <var-decl name='abi_cootrt_alloc' type-id='128a2924' mangled-name='abi_cootrt_alloc' visibility='default' elf-symbol-id='abi_cootrt_alloc'/>
    <var-decl name='abi_cootrt_alloc_pinned' type-id='128a2924' mangled-name='abi_cootrt_alloc_pinned' visibility='default' elf-symbol-id='abi_cootrt_alloc_pinned'/>
    <var-decl name='abi_cootrt_argmax' type-id='c67b29fb' mangled-name='abi_cootrt_argmax' visibility='default' elf-symbol-id='abi_cootrt_argmax'/>
    <var-decl name='abi_cootrt_argmin' type-id='c67b29fb' mangled-name='abi_cootrt_argmin' visibility='default' elf-symbol-id='abi_cootrt_argmin'/>
    <var-decl name='abi_cootrt_array_argument' type-id='d8d177cb' mangled-name='abi_cootrt_array_argument' visibility='default' elf-symbol-id='abi_cootrt_array_argument'/>
    <var-decl name='abi_cootrt_array_device' type-id='fbcd1e2c' mangled-name='abi_cootrt_array_device' visibility='default' elf-symbol-id='abi_cootrt_array_device'/>
    <var-decl name='abi_cootrt_array_native' type-id='d337182c' mangled-name='abi_cootrt_array_native' visibility='default' elf-symbol-id='abi_cootrt_array_native'/>
    <var-decl name='abi_cootrt_asum' type-id='cbab9c96' mangled-name='abi_cootrt_asum' visibility='default' elf-symbol-id='abi_cootrt_asum'/>
    <var-decl name='abi_cootrt_axpy' type-id='2135650c' mangled-name='abi_cootrt_axpy' visibility='default' elf-symbol-id='abi_cootrt_axpy'/>
    <var-decl name='abi_cootrt_backend_count' type-id='48e0b1b4' mangled-name='abi_cootrt_backend_count' visibility='default' elf-symbol-id='abi_cootrt_backend_count'/>
    <var-decl name='abi_cootrt_backend_describe' type-id='9baa0d85' mangled-name='abi_cootrt_backend_describe' visibility='default' elf-symbol-id='abi_cootrt_backend_describe'/>
    <var-decl name='abi_cootrt_basis_canonical' type-id='1d0e3188' mangled-name='abi_cootrt_basis_canonical' visibility='default' elf-symbol-id='abi_cootrt_basis_canonical'/>
    <var-decl name='abi_cootrt_basis_create' type-id='f7396592' mangled-name='abi_cootrt_basis_create' visibility='default' elf-symbol-id='abi_cootrt_basis_create'/>
    <var-decl name='abi_cootrt_basis_csr' type-id='565749b9' mangled-name='abi_cootrt_basis_csr' visibility='default' elf-symbol-id='abi_cootrt_basis_csr'/>
    <var-decl name='abi_cootrt_basis_describe' type-id='da159bd5' mangled-name='abi_cootrt_basis_describe' visibility='default' elf-symbol-id='abi_cootrt_basis_describe'/>
    <var-decl name='abi_cootrt_basis_destroy' type-id='0bcd5d36' mangled-name='abi_cootrt_basis_destroy' visibility='default' elf-symbol-id='abi_cootrt_basis_destroy'/>
    <var-decl name='abi_cootrt_basis_evaluate' type-id='a34239f9' mangled-name='abi_cootrt_basis_evaluate' visibility='default' elf-symbol-id='abi_cootrt_basis_evaluate'/>
    <var-decl name='abi_cootrt_basis_matrix' type-id='c7fab721' mangled-name='abi_cootrt_basis_matrix' visibility='default' elf-symbol-id='abi_cootrt_basis_matrix'/>
    <var-decl name='abi_cootrt_binary' type-id='434ae357' mangled-name='abi_cootrt_binary' visibility='default' elf-symbol-id='abi_cootrt_binary'/>
    <var-decl name='abi_cootrt_binary_scalar' type-id='481553fe' mangled-name='abi_cootrt_binary_scalar' visibility='default' elf-symbol-id='abi_cootrt_binary_scalar'/>
    <var-decl name='abi_cootrt_broadcast' type-id='d4a413a2' mangled-name='abi_cootrt_broadcast' visibility='default' elf-symbol-id='abi_cootrt_broadcast'/>
    <var-decl name='abi_cootrt_cache_clear' type-id='75b71c29' mangled-name='abi_cootrt_cache_clear' visibility='default' elf-symbol-id='abi_cootrt_cache_clear'/>
    <var-decl name='abi_cootrt_cache_describe' type-id='9c3d38f2' mangled-name='abi_cootrt_cache_describe' visibility='default' elf-symbol-id='abi_cootrt_cache_describe'/>
    <var-decl name='abi_cootrt_cholesky' type-id='12f12384' mangled-name='abi_cootrt_cholesky' visibility='default' elf-symbol-id='abi_cootrt_cholesky'/>
    <var-decl name='abi_cootrt_cholesky_solve' type-id='0b9434a5' mangled-name='abi_cootrt_cholesky_solve' visibility='default' elf-symbol-id='abi_cootrt_cholesky_solve'/>
    <var-decl name='abi_cootrt_clamp' type-id='02808416' mangled-name='abi_cootrt_clamp' visibility='default' elf-symbol-id='abi_cootrt_clamp'/>
    <var-decl name='abi_cootrt_close' type-id='9b5210f5' mangled-name='abi_cootrt_close' visibility='default' elf-symbol-id='abi_cootrt_close'/>
    <var-decl name='abi_cootrt_complex' type-id='7b7f0978' mangled-name='abi_cootrt_complex' visibility='default' elf-symbol-id='abi_cootrt_complex'/>
    <var-decl name='abi_cootrt_configure' type-id='44e56343' mangled-name='abi_cootrt_configure' visibility='default' elf-symbol-id='abi_cootrt_configure'/>
    <var-decl name='abi_cootrt_conjugated' type-id='03319cde' mangled-name='abi_cootrt_conjugated' visibility='default' elf-symbol-id='abi_cootrt_conjugated'/>
    <var-decl name='abi_cootrt_context_describe' type-id='4458e6fa' mangled-name='abi_cootrt_context_describe' visibility='default' elf-symbol-id='abi_cootrt_context_describe'/>
    <var-decl name='abi_cootrt_context_id' type-id='c44a6e85' mangled-name='abi_cootrt_context_id' visibility='default' elf-symbol-id='abi_cootrt_context_id'/>
    <var-decl name='abi_cootrt_context_queue' type-id='823b353f' mangled-name='abi_cootrt_context_queue' visibility='default' elf-symbol-id='abi_cootrt_context_queue'/>
    <var-decl name='abi_cootrt_context_set_queue' type-id='63735bfc' mangled-name='abi_cootrt_context_set_queue' visibility='default' elf-symbol-id='abi_cootrt_context_set_queue'/>
    <var-decl name='abi_cootrt_copy' type-id='cbab9c96' mangled-name='abi_cootrt_copy' visibility='default' elf-symbol-id='abi_cootrt_copy'/>
    <var-decl name='abi_cootrt_csr_create' type-id='71c4dd79' mangled-name='abi_cootrt_csr_create' visibility='default' elf-symbol-id='abi_cootrt_csr_create'/>
    <var-decl name='abi_cootrt_csr_describe' type-id='f93200d9' mangled-name='abi_cootrt_csr_describe' visibility='default' elf-symbol-id='abi_cootrt_csr_describe'/>
    <var-decl name='abi_cootrt_csr_destroy' type-id='fec2ec70' mangled-name='abi_cootrt_csr_destroy' visibility='default' elf-symbol-id='abi_cootrt_csr_destroy'/>
    <var-decl name='abi_cootrt_csr_export' type-id='82090320' mangled-name='abi_cootrt_csr_export' visibility='default' elf-symbol-id='abi_cootrt_csr_export'/>
    <var-decl name='abi_cootrt_csr_to_dense' type-id='5fb32884' mangled-name='abi_cootrt_csr_to_dense' visibility='default' elf-symbol-id='abi_cootrt_csr_to_dense'/>
    <var-decl name='abi_cootrt_csrmm' type-id='246224b6' mangled-name='abi_cootrt_csrmm' visibility='default' elf-symbol-id='abi_cootrt_csrmm'/>
    <var-decl name='abi_cootrt_csrmv' type-id='246224b6' mangled-name='abi_cootrt_csrmv' visibility='default' elf-symbol-id='abi_cootrt_csrmv'/>
    <var-decl name='abi_cootrt_detach' type-id='67d44fb2' mangled-name='abi_cootrt_detach' visibility='default' elf-symbol-id='abi_cootrt_detach'/>
    <var-decl name='abi_cootrt_device_count' type-id='d3c460e5' mangled-name='abi_cootrt_device_count' visibility='default' elf-symbol-id='abi_cootrt_device_count'/>
    <var-decl name='abi_cootrt_device_describe' type-id='f80791c0' mangled-name='abi_cootrt_device_describe' visibility='default' elf-symbol-id='abi_cootrt_device_describe'/>
    <var-decl name='abi_cootrt_dgmm' type-id='0b9434a5' mangled-name='abi_cootrt_dgmm' visibility='default' elf-symbol-id='abi_cootrt_dgmm'/>
    <var-decl name='abi_cootrt_dot' type-id='0fd7027f' mangled-name='abi_cootrt_dot' visibility='default' elf-symbol-id='abi_cootrt_dot'/>
    <var-decl name='abi_cootrt_dtype_name' type-id='e6eb585e' mangled-name='abi_cootrt_dtype_name' visibility='default' elf-symbol-id='abi_cootrt_dtype_name'/>
    <var-decl name='abi_cootrt_dtype_size' type-id='575863a5' mangled-name='abi_cootrt_dtype_size' visibility='default' elf-symbol-id='abi_cootrt_dtype_size'/>
    <var-decl name='abi_cootrt_elementwise' type-id='24973f92' mangled-name='abi_cootrt_elementwise' visibility='default' elf-symbol-id='abi_cootrt_elementwise'/>
    <var-decl name='abi_cootrt_event_destroy' type-id='3576defc' mangled-name='abi_cootrt_event_destroy' visibility='default' elf-symbol-id='abi_cootrt_event_destroy'/>
    <var-decl name='abi_cootrt_event_elapsed' type-id='7c56dd0a' mangled-name='abi_cootrt_event_elapsed' visibility='default' elf-symbol-id='abi_cootrt_event_elapsed'/>
    <var-decl name='abi_cootrt_event_query' type-id='2504e029' mangled-name='abi_cootrt_event_query' visibility='default' elf-symbol-id='abi_cootrt_event_query'/>
    <var-decl name='abi_cootrt_event_record' type-id='faa354ee' mangled-name='abi_cootrt_event_record' visibility='default' elf-symbol-id='abi_cootrt_event_record'/>
    <var-decl name='abi_cootrt_event_sync' type-id='6a6d7658' mangled-name='abi_cootrt_event_sync' visibility='default' elf-symbol-id='abi_cootrt_event_sync'/>
    <var-decl name='abi_cootrt_event_wait' type-id='887d8bed' mangled-name='abi_cootrt_event_wait' visibility='default' elf-symbol-id='abi_cootrt_event_wait'/>
    <var-decl name='abi_cootrt_fill' type-id='57fafef9' mangled-name='abi_cootrt_fill' visibility='default' elf-symbol-id='abi_cootrt_fill'/>
    <var-decl name='abi_cootrt_free' type-id='535f9900' mangled-name='abi_cootrt_free' visibility='default' elf-symbol-id='abi_cootrt_free'/>
    <var-decl name='abi_cootrt_free_detached' type-id='b0d1fab9' mangled-name='abi_cootrt_free_detached' visibility='default' elf-symbol-id='abi_cootrt_free_detached'/>
    <var-decl name='abi_cootrt_from_dlpack' type-id='65143430' mangled-name='abi_cootrt_from_dlpack' visibility='default' elf-symbol-id='abi_cootrt_from_dlpack'/>
    <var-decl name='abi_cootrt_from_legacy_dlpack' type-id='9027776b' mangled-name='abi_cootrt_from_legacy_dlpack' visibility='default' elf-symbol-id='abi_cootrt_from_legacy_dlpack'/>
    <var-decl name='abi_cootrt_geam' type-id='838fc265' mangled-name='abi_cootrt_geam' visibility='default' elf-symbol-id='abi_cootrt_geam'/>
    <var-decl name='abi_cootrt_gemm' type-id='cdf25eab' mangled-name='abi_cootrt_gemm' visibility='default' elf-symbol-id='abi_cootrt_gemm'/>
    <var-decl name='abi_cootrt_gemv' type-id='cdf25eab' mangled-name='abi_cootrt_gemv' visibility='default' elf-symbol-id='abi_cootrt_gemv'/>
    <var-decl name='abi_cootrt_gemvi' type-id='de0b1868' mangled-name='abi_cootrt_gemvi' visibility='default' elf-symbol-id='abi_cootrt_gemvi'/>
    <var-decl name='abi_cootrt_ger' type-id='934c1a0d' mangled-name='abi_cootrt_ger' visibility='default' elf-symbol-id='abi_cootrt_ger'/>
    <var-decl name='abi_cootrt_hemm' type-id='0c4a1af9' mangled-name='abi_cootrt_hemm' visibility='default' elf-symbol-id='abi_cootrt_hemm'/>
    <var-decl name='abi_cootrt_herk' type-id='514d871a' mangled-name='abi_cootrt_herk' visibility='default' elf-symbol-id='abi_cootrt_herk'/>
    <var-decl name='abi_cootrt_host_array' type-id='b8db9f3c' mangled-name='abi_cootrt_host_array' visibility='default' elf-symbol-id='abi_cootrt_host_array'/>
    <var-decl name='abi_cootrt_host_input' type-id='b8db9f3c' mangled-name='abi_cootrt_host_input' visibility='default' elf-symbol-id='abi_cootrt_host_input'/>
    <var-decl name='abi_cootrt_host_strided' type-id='cf990b2f' mangled-name='abi_cootrt_host_strided' visibility='default' elf-symbol-id='abi_cootrt_host_strided'/>
    <var-decl name='abi_cootrt_iamax' type-id='cbab9c96' mangled-name='abi_cootrt_iamax' visibility='default' elf-symbol-id='abi_cootrt_iamax'/>
    <var-decl name='abi_cootrt_identity' type-id='bb851313' mangled-name='abi_cootrt_identity' visibility='default' elf-symbol-id='abi_cootrt_identity'/>
    <var-decl name='abi_cootrt_integer' type-id='b5b66a2f' mangled-name='abi_cootrt_integer' visibility='default' elf-symbol-id='abi_cootrt_integer'/>
    <var-decl name='abi_cootrt_last_error' type-id='e5f872ed' mangled-name='abi_cootrt_last_error' visibility='default' elf-symbol-id='abi_cootrt_last_error'/>
    <var-decl name='abi_cootrt_launch' type-id='39fe7547' mangled-name='abi_cootrt_launch' visibility='default' elf-symbol-id='abi_cootrt_launch'/>
    <var-decl name='abi_cootrt_least_squares' type-id='0b9434a5' mangled-name='abi_cootrt_least_squares' visibility='default' elf-symbol-id='abi_cootrt_least_squares'/>
    <var-decl name='abi_cootrt_library_count' type-id='d3c460e5' mangled-name='abi_cootrt_library_count' visibility='default' elf-symbol-id='abi_cootrt_library_count'/>
    <var-decl name='abi_cootrt_library_describe' type-id='fe626151' mangled-name='abi_cootrt_library_describe' visibility='default' elf-symbol-id='abi_cootrt_library_describe'/>
    <var-decl name='abi_cootrt_linspace' type-id='f2ba55cf' mangled-name='abi_cootrt_linspace' visibility='default' elf-symbol-id='abi_cootrt_linspace'/>
    <var-decl name='abi_cootrt_lu' type-id='0b9434a5' mangled-name='abi_cootrt_lu' visibility='default' elf-symbol-id='abi_cootrt_lu'/>
    <var-decl name='abi_cootrt_lu_solve' type-id='0d44efba' mangled-name='abi_cootrt_lu_solve' visibility='default' elf-symbol-id='abi_cootrt_lu_solve'/>
    <var-decl name='abi_cootrt_max' type-id='c67b29fb' mangled-name='abi_cootrt_max' visibility='default' elf-symbol-id='abi_cootrt_max'/>
    <var-decl name='abi_cootrt_mean' type-id='c67b29fb' mangled-name='abi_cootrt_mean' visibility='default' elf-symbol-id='abi_cootrt_mean'/>
    <var-decl name='abi_cootrt_min' type-id='c67b29fb' mangled-name='abi_cootrt_min' visibility='default' elf-symbol-id='abi_cootrt_min'/>
    <var-decl name='abi_cootrt_mpi_open' type-id='0195c3fd' mangled-name='abi_cootrt_mpi_open' visibility='default' elf-symbol-id='abi_cootrt_mpi_open'/>
    <var-decl name='abi_cootrt_mpi_sht_analysis' type-id='527acbd7' mangled-name='abi_cootrt_mpi_sht_analysis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_analysis'/>
    <var-decl name='abi_cootrt_mpi_sht_create' type-id='10d1727f' mangled-name='abi_cootrt_mpi_sht_create' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_create'/>
    <var-decl name='abi_cootrt_mpi_sht_destroy' type-id='f5383b32' mangled-name='abi_cootrt_mpi_sht_destroy' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_destroy'/>
    <var-decl name='abi_cootrt_mpi_sht_gather_coefficients' type-id='9614ae8f' mangled-name='abi_cootrt_mpi_sht_gather_coefficients' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_gather_coefficients'/>
    <var-decl name='abi_cootrt_mpi_sht_gather_grid' type-id='9614ae8f' mangled-name='abi_cootrt_mpi_sht_gather_grid' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_gather_grid'/>
    <var-decl name='abi_cootrt_mpi_sht_local' type-id='6c72d8a2' mangled-name='abi_cootrt_mpi_sht_local' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_local'/>
    <var-decl name='abi_cootrt_mpi_sht_orders' type-id='8aba7e8e' mangled-name='abi_cootrt_mpi_sht_orders' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_orders'/>
    <var-decl name='abi_cootrt_mpi_sht_rings' type-id='8aba7e8e' mangled-name='abi_cootrt_mpi_sht_rings' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_rings'/>
    <var-decl name='abi_cootrt_mpi_sht_scatter_coefficients' type-id='9614ae8f' mangled-name='abi_cootrt_mpi_sht_scatter_coefficients' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_scatter_coefficients'/>
    <var-decl name='abi_cootrt_mpi_sht_scatter_grid' type-id='9614ae8f' mangled-name='abi_cootrt_mpi_sht_scatter_grid' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_scatter_grid'/>
    <var-decl name='abi_cootrt_mpi_sht_spin_analysis' type-id='d6468ea2' mangled-name='abi_cootrt_mpi_sht_spin_analysis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_spin_analysis'/>
    <var-decl name='abi_cootrt_mpi_sht_spin_synthesis' type-id='d6468ea2' mangled-name='abi_cootrt_mpi_sht_spin_synthesis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_spin_synthesis'/>
    <var-decl name='abi_cootrt_mpi_sht_synthesis' type-id='527acbd7' mangled-name='abi_cootrt_mpi_sht_synthesis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_synthesis'/>
    <var-decl name='abi_cootrt_mpi_sht_vector_analysis' type-id='bb5e7de3' mangled-name='abi_cootrt_mpi_sht_vector_analysis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_vector_analysis'/>
    <var-decl name='abi_cootrt_mpi_sht_vector_synthesis' type-id='bb5e7de3' mangled-name='abi_cootrt_mpi_sht_vector_synthesis' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_vector_synthesis'/>
    <var-decl name='abi_cootrt_mpi_sht_whole' type-id='6c72d8a2' mangled-name='abi_cootrt_mpi_sht_whole' visibility='default' elf-symbol-id='abi_cootrt_mpi_sht_whole'/>
    <var-decl name='abi_cootrt_none' type-id='45e31487' mangled-name='abi_cootrt_none' visibility='default' elf-symbol-id='abi_cootrt_none'/>
    <var-decl name='abi_cootrt_nrm2' type-id='cbab9c96' mangled-name='abi_cootrt_nrm2' visibility='default' elf-symbol-id='abi_cootrt_nrm2'/>
    <var-decl name='abi_cootrt_open' type-id='460f6a6f' mangled-name='abi_cootrt_open' visibility='default' elf-symbol-id='abi_cootrt_open'/>
    <var-decl name='abi_cootrt_open_with' type-id='cdc9f196' mangled-name='abi_cootrt_open_with' visibility='default' elf-symbol-id='abi_cootrt_open_with'/>
    <var-decl name='abi_cootrt_permuted' type-id='86e530da' mangled-name='abi_cootrt_permuted' visibility='default' elf-symbol-id='abi_cootrt_permuted'/>
    <var-decl name='abi_cootrt_pointer_device' type-id='ba8ffaf3' mangled-name='abi_cootrt_pointer_device' visibility='default' elf-symbol-id='abi_cootrt_pointer_device'/>
    <var-decl name='abi_cootrt_pool_describe' type-id='3b001dae' mangled-name='abi_cootrt_pool_describe' visibility='default' elf-symbol-id='abi_cootrt_pool_describe'/>
    <var-decl name='abi_cootrt_pool_trim' type-id='f313e039' mangled-name='abi_cootrt_pool_trim' visibility='default' elf-symbol-id='abi_cootrt_pool_trim'/>
    <var-decl name='abi_cootrt_program_build' type-id='e4dd5421' mangled-name='abi_cootrt_program_build' visibility='default' elf-symbol-id='abi_cootrt_program_build'/>
    <var-decl name='abi_cootrt_program_destroy' type-id='7810b5b0' mangled-name='abi_cootrt_program_destroy' visibility='default' elf-symbol-id='abi_cootrt_program_destroy'/>
    <var-decl name='abi_cootrt_program_kernel' type-id='c54283c2' mangled-name='abi_cootrt_program_kernel' visibility='default' elf-symbol-id='abi_cootrt_program_kernel'/>
    <var-decl name='abi_cootrt_qr' type-id='0b9434a5' mangled-name='abi_cootrt_qr' visibility='default' elf-symbol-id='abi_cootrt_qr'/>
    <var-decl name='abi_cootrt_qr_solve' type-id='0d44efba' mangled-name='abi_cootrt_qr_solve' visibility='default' elf-symbol-id='abi_cootrt_qr_solve'/>
    <var-decl name='abi_cootrt_random_integers' type-id='c6027000' mangled-name='abi_cootrt_random_integers' visibility='default' elf-symbol-id='abi_cootrt_random_integers'/>
    <var-decl name='abi_cootrt_random_normal' type-id='67a87eba' mangled-name='abi_cootrt_random_normal' visibility='default' elf-symbol-id='abi_cootrt_random_normal'/>
    <var-decl name='abi_cootrt_random_uniform' type-id='67a87eba' mangled-name='abi_cootrt_random_uniform' visibility='default' elf-symbol-id='abi_cootrt_random_uniform'/>
    <var-decl name='abi_cootrt_real' type-id='9473c1bd' mangled-name='abi_cootrt_real' visibility='default' elf-symbol-id='abi_cootrt_real'/>
    <var-decl name='abi_cootrt_reshaped' type-id='d4a413a2' mangled-name='abi_cootrt_reshaped' visibility='default' elf-symbol-id='abi_cootrt_reshaped'/>
    <var-decl name='abi_cootrt_resize' type-id='60204899' mangled-name='abi_cootrt_resize' visibility='default' elf-symbol-id='abi_cootrt_resize'/>
    <var-decl name='abi_cootrt_resolve' type-id='02d7d6b6' mangled-name='abi_cootrt_resolve' visibility='default' elf-symbol-id='abi_cootrt_resolve'/>
    <var-decl name='abi_cootrt_retain' type-id='535f9900' mangled-name='abi_cootrt_retain' visibility='default' elf-symbol-id='abi_cootrt_retain'/>
    <var-decl name='abi_cootrt_scal' type-id='57fafef9' mangled-name='abi_cootrt_scal' visibility='default' elf-symbol-id='abi_cootrt_scal'/>
    <var-decl name='abi_cootrt_scalar_argument' type-id='d9469ee8' mangled-name='abi_cootrt_scalar_argument' visibility='default' elf-symbol-id='abi_cootrt_scalar_argument'/>
    <var-decl name='abi_cootrt_scalar_binary' type-id='bf252634' mangled-name='abi_cootrt_scalar_binary' visibility='default' elf-symbol-id='abi_cootrt_scalar_binary'/>
    <var-decl name='abi_cootrt_selected' type-id='487b65cc' mangled-name='abi_cootrt_selected' visibility='default' elf-symbol-id='abi_cootrt_selected'/>
    <var-decl name='abi_cootrt_set_last_error' type-id='2363ae2b' mangled-name='abi_cootrt_set_last_error' visibility='default' elf-symbol-id='abi_cootrt_set_last_error'/>
    <var-decl name='abi_cootrt_set_log_callback' type-id='59c74710' mangled-name='abi_cootrt_set_log_callback' visibility='default' elf-symbol-id='abi_cootrt_set_log_callback'/>
    <var-decl name='abi_cootrt_setting_count' type-id='48e0b1b4' mangled-name='abi_cootrt_setting_count' visibility='default' elf-symbol-id='abi_cootrt_setting_count'/>
    <var-decl name='abi_cootrt_setting_describe' type-id='b5268f81' mangled-name='abi_cootrt_setting_describe' visibility='default' elf-symbol-id='abi_cootrt_setting_describe'/>
    <var-decl name='abi_cootrt_sht_analysis' type-id='ff36bfb0' mangled-name='abi_cootrt_sht_analysis' visibility='default' elf-symbol-id='abi_cootrt_sht_analysis'/>
    <var-decl name='abi_cootrt_sht_convert' type-id='97cdb6e6' mangled-name='abi_cootrt_sht_convert' visibility='default' elf-symbol-id='abi_cootrt_sht_convert'/>
    <var-decl name='abi_cootrt_sht_coordinates' type-id='dd4a30e7' mangled-name='abi_cootrt_sht_coordinates' visibility='default' elf-symbol-id='abi_cootrt_sht_coordinates'/>
    <var-decl name='abi_cootrt_sht_count' type-id='d4b2fddb' mangled-name='abi_cootrt_sht_count' visibility='default' elf-symbol-id='abi_cootrt_sht_count'/>
    <var-decl name='abi_cootrt_sht_create' type-id='ee3ee42a' mangled-name='abi_cootrt_sht_create' visibility='default' elf-symbol-id='abi_cootrt_sht_create'/>
    <var-decl name='abi_cootrt_sht_cut' type-id='9d4de8f4' mangled-name='abi_cootrt_sht_cut' visibility='default' elf-symbol-id='abi_cootrt_sht_cut'/>
    <var-decl name='abi_cootrt_sht_describe' type-id='b4eb1778' mangled-name='abi_cootrt_sht_describe' visibility='default' elf-symbol-id='abi_cootrt_sht_describe'/>
    <var-decl name='abi_cootrt_sht_describe_grid' type-id='462755d8' mangled-name='abi_cootrt_sht_describe_grid' visibility='default' elf-symbol-id='abi_cootrt_sht_describe_grid'/>
    <var-decl name='abi_cootrt_sht_describe_ring' type-id='51eaeecd' mangled-name='abi_cootrt_sht_describe_ring' visibility='default' elf-symbol-id='abi_cootrt_sht_describe_ring'/>
    <var-decl name='abi_cootrt_sht_destroy' type-id='34a53893' mangled-name='abi_cootrt_sht_destroy' visibility='default' elf-symbol-id='abi_cootrt_sht_destroy'/>
    <var-decl name='abi_cootrt_sht_evaluate' type-id='f0aa0d26' mangled-name='abi_cootrt_sht_evaluate' visibility='default' elf-symbol-id='abi_cootrt_sht_evaluate'/>
    <var-decl name='abi_cootrt_sht_filter' type-id='fbf99e30' mangled-name='abi_cootrt_sht_filter' visibility='default' elf-symbol-id='abi_cootrt_sht_filter'/>
    <var-decl name='abi_cootrt_sht_index' type-id='10cd5229' mangled-name='abi_cootrt_sht_index' visibility='default' elf-symbol-id='abi_cootrt_sht_index'/>
    <var-decl name='abi_cootrt_sht_laplacian' type-id='e3a12334' mangled-name='abi_cootrt_sht_laplacian' visibility='default' elf-symbol-id='abi_cootrt_sht_laplacian'/>
    <var-decl name='abi_cootrt_sht_memory' type-id='378a2f17' mangled-name='abi_cootrt_sht_memory' visibility='default' elf-symbol-id='abi_cootrt_sht_memory'/>
    <var-decl name='abi_cootrt_sht_prepare' type-id='b123d183' mangled-name='abi_cootrt_sht_prepare' visibility='default' elf-symbol-id='abi_cootrt_sht_prepare'/>
    <var-decl name='abi_cootrt_sht_rotate' type-id='56e6be60' mangled-name='abi_cootrt_sht_rotate' visibility='default' elf-symbol-id='abi_cootrt_sht_rotate'/>
    <var-decl name='abi_cootrt_sht_spectrum' type-id='fbf99e30' mangled-name='abi_cootrt_sht_spectrum' visibility='default' elf-symbol-id='abi_cootrt_sht_spectrum'/>
    <var-decl name='abi_cootrt_sht_spin_analysis' type-id='f1bf3747' mangled-name='abi_cootrt_sht_spin_analysis' visibility='default' elf-symbol-id='abi_cootrt_sht_spin_analysis'/>
    <var-decl name='abi_cootrt_sht_spin_synthesis' type-id='f1bf3747' mangled-name='abi_cootrt_sht_spin_synthesis' visibility='default' elf-symbol-id='abi_cootrt_sht_spin_synthesis'/>
    <var-decl name='abi_cootrt_sht_synthesis' type-id='ff36bfb0' mangled-name='abi_cootrt_sht_synthesis' visibility='default' elf-symbol-id='abi_cootrt_sht_synthesis'/>
    <var-decl name='abi_cootrt_sht_vector_analysis' type-id='4242a3e4' mangled-name='abi_cootrt_sht_vector_analysis' visibility='default' elf-symbol-id='abi_cootrt_sht_vector_analysis'/>
    <var-decl name='abi_cootrt_sht_vector_synthesis' type-id='4242a3e4' mangled-name='abi_cootrt_sht_vector_synthesis' visibility='default' elf-symbol-id='abi_cootrt_sht_vector_synthesis'/>
    <var-decl name='abi_cootrt_sliced' type-id='483c2c92' mangled-name='abi_cootrt_sliced' visibility='default' elf-symbol-id='abi_cootrt_sliced'/>
    <var-decl name='abi_cootrt_solve' type-id='0b9434a5' mangled-name='abi_cootrt_solve' visibility='default' elf-symbol-id='abi_cootrt_solve'/>
    <var-decl name='abi_cootrt_stop_threads' type-id='953b12f8' mangled-name='abi_cootrt_stop_threads' visibility='default' elf-symbol-id='abi_cootrt_stop_threads'/>
    <var-decl name='abi_cootrt_struct_argument' type-id='dacf8d7e' mangled-name='abi_cootrt_struct_argument' visibility='default' elf-symbol-id='abi_cootrt_struct_argument'/>
    <var-decl name='abi_cootrt_sum' type-id='c67b29fb' mangled-name='abi_cootrt_sum' visibility='default' elf-symbol-id='abi_cootrt_sum'/>
    <var-decl name='abi_cootrt_symm' type-id='0c4a1af9' mangled-name='abi_cootrt_symm' visibility='default' elf-symbol-id='abi_cootrt_symm'/>
    <var-decl name='abi_cootrt_sync' type-id='7316dab2' mangled-name='abi_cootrt_sync' visibility='default' elf-symbol-id='abi_cootrt_sync'/>
    <var-decl name='abi_cootrt_syrk' type-id='514d871a' mangled-name='abi_cootrt_syrk' visibility='default' elf-symbol-id='abi_cootrt_syrk'/>
    <var-decl name='abi_cootrt_to_dlpack' type-id='3e237bfd' mangled-name='abi_cootrt_to_dlpack' visibility='default' elf-symbol-id='abi_cootrt_to_dlpack'/>
    <var-decl name='abi_cootrt_to_legacy_dlpack' type-id='38d3c586' mangled-name='abi_cootrt_to_legacy_dlpack' visibility='default' elf-symbol-id='abi_cootrt_to_legacy_dlpack'/>
    <var-decl name='abi_cootrt_transposed' type-id='03319cde' mangled-name='abi_cootrt_transposed' visibility='default' elf-symbol-id='abi_cootrt_transposed'/>
    <var-decl name='abi_cootrt_trmm' type-id='bd284eb2' mangled-name='abi_cootrt_trmm' visibility='default' elf-symbol-id='abi_cootrt_trmm'/>
    <var-decl name='abi_cootrt_trsm' type-id='bd284eb2' mangled-name='abi_cootrt_trsm' visibility='default' elf-symbol-id='abi_cootrt_trsm'/>
    <var-decl name='abi_cootrt_unary' type-id='512dce58' mangled-name='abi_cootrt_unary' visibility='default' elf-symbol-id='abi_cootrt_unary'/>
    <var-decl name='abi_cootrt_variance' type-id='dc6c7674' mangled-name='abi_cootrt_variance' visibility='default' elf-symbol-id='abi_cootrt_variance'/>
    <var-decl name='abi_cootrt_version' type-id='e5f872ed' mangled-name='abi_cootrt_version' visibility='default' elf-symbol-id='abi_cootrt_version'/>
    <var-decl name='abi_cootrt_with_current_device' type-id='0522f29d' mangled-name='abi_cootrt_with_current_device' visibility='default' elf-symbol-id='abi_cootrt_with_current_device'/>
    <var-decl name='abi_cootrt_wrap' type-id='eb9c8075' mangled-name='abi_cootrt_wrap' visibility='default' elf-symbol-id='abi_cootrt_wrap'/>
    <var-decl name='abi_cootrt_plugin_open' type-id='c71090e7' mangled-name='abi_cootrt_plugin_open' visibility='default' elf-symbol-id='abi_cootrt_plugin_open'/>
    <var-decl name='abi_type_cootrt_argument' type-id='9801964a' mangled-name='abi_type_cootrt_argument' visibility='default' elf-symbol-id='abi_type_cootrt_argument'/>
    <var-decl name='abi_type_cootrt_array' type-id='3f030e6a' mangled-name='abi_type_cootrt_array' visibility='default' elf-symbol-id='abi_type_cootrt_array'/>
    <var-decl name='abi_type_cootrt_backend_info' type-id='a37e8d7c' mangled-name='abi_type_cootrt_backend_info' visibility='default' elf-symbol-id='abi_type_cootrt_backend_info'/>
    <var-decl name='abi_type_cootrt_basis_algorithm' type-id='e93073e5' mangled-name='abi_type_cootrt_basis_algorithm' visibility='default' elf-symbol-id='abi_type_cootrt_basis_algorithm'/>
    <var-decl name='abi_type_cootrt_basis_desc' type-id='3ef18f31' mangled-name='abi_type_cootrt_basis_desc' visibility='default' elf-symbol-id='abi_type_cootrt_basis_desc'/>
    <var-decl name='abi_type_cootrt_basis_family' type-id='af9736fe' mangled-name='abi_type_cootrt_basis_family' visibility='default' elf-symbol-id='abi_type_cootrt_basis_family'/>
    <var-decl name='abi_type_cootrt_basis_info' type-id='a7ef9852' mangled-name='abi_type_cootrt_basis_info' visibility='default' elf-symbol-id='abi_type_cootrt_basis_info'/>
    <var-decl name='abi_type_cootrt_basis_options' type-id='58a8b26c' mangled-name='abi_type_cootrt_basis_options' visibility='default' elf-symbol-id='abi_type_cootrt_basis_options'/>
    <var-decl name='abi_type_cootrt_binary_op' type-id='a874258e' mangled-name='abi_type_cootrt_binary_op' visibility='default' elf-symbol-id='abi_type_cootrt_binary_op'/>
    <var-decl name='abi_type_cootrt_blas_accelerator' type-id='ff232a31' mangled-name='abi_type_cootrt_blas_accelerator' visibility='default' elf-symbol-id='abi_type_cootrt_blas_accelerator'/>
    <var-decl name='abi_type_cootrt_blas_job' type-id='a284b7a5' mangled-name='abi_type_cootrt_blas_job' visibility='default' elf-symbol-id='abi_type_cootrt_blas_job'/>
    <var-decl name='abi_type_cootrt_blas_operand' type-id='d0b01f27' mangled-name='abi_type_cootrt_blas_operand' visibility='default' elf-symbol-id='abi_type_cootrt_blas_operand'/>
    <var-decl name='abi_type_cootrt_blas_routine' type-id='57ba1c28' mangled-name='abi_type_cootrt_blas_routine' visibility='default' elf-symbol-id='abi_type_cootrt_blas_routine'/>
    <var-decl name='abi_type_cootrt_cache_info' type-id='720725ae' mangled-name='abi_type_cootrt_cache_info' visibility='default' elf-symbol-id='abi_type_cootrt_cache_info'/>
    <var-decl name='abi_type_cootrt_context_desc' type-id='c571af5c' mangled-name='abi_type_cootrt_context_desc' visibility='default' elf-symbol-id='abi_type_cootrt_context_desc'/>
    <var-decl name='abi_type_cootrt_csr_info' type-id='29fe9824' mangled-name='abi_type_cootrt_csr_info' visibility='default' elf-symbol-id='abi_type_cootrt_csr_info'/>
    <var-decl name='abi_type_cootrt_device_info' type-id='2806c5e4' mangled-name='abi_type_cootrt_device_info' visibility='default' elf-symbol-id='abi_type_cootrt_device_info'/>
    <var-decl name='abi_type_cootrt_device_table' type-id='8139bf20' mangled-name='abi_type_cootrt_device_table' visibility='default' elf-symbol-id='abi_type_cootrt_device_table'/>
    <var-decl name='abi_type_cootrt_dtype' type-id='beb6f4e1' mangled-name='abi_type_cootrt_dtype' visibility='default' elf-symbol-id='abi_type_cootrt_dtype'/>
    <var-decl name='abi_type_cootrt_host' type-id='a8d9f561' mangled-name='abi_type_cootrt_host' visibility='default' elf-symbol-id='abi_type_cootrt_host'/>
    <var-decl name='abi_type_cootrt_language' type-id='531c0c79' mangled-name='abi_type_cootrt_language' visibility='default' elf-symbol-id='abi_type_cootrt_language'/>
    <var-decl name='abi_type_cootrt_lapack_accelerator' type-id='8eaf0a21' mangled-name='abi_type_cootrt_lapack_accelerator' visibility='default' elf-symbol-id='abi_type_cootrt_lapack_accelerator'/>
    <var-decl name='abi_type_cootrt_lapack_job' type-id='66aabd35' mangled-name='abi_type_cootrt_lapack_job' visibility='default' elf-symbol-id='abi_type_cootrt_lapack_job'/>
    <var-decl name='abi_type_cootrt_lapack_routine' type-id='78ddc858' mangled-name='abi_type_cootrt_lapack_routine' visibility='default' elf-symbol-id='abi_type_cootrt_lapack_routine'/>
    <var-decl name='abi_type_cootrt_library_info' type-id='de059203' mangled-name='abi_type_cootrt_library_info' visibility='default' elf-symbol-id='abi_type_cootrt_library_info'/>
    <var-decl name='abi_type_cootrt_log_level' type-id='0379df9c' mangled-name='abi_type_cootrt_log_level' visibility='default' elf-symbol-id='abi_type_cootrt_log_level'/>
    <var-decl name='abi_type_cootrt_memory' type-id='aeddd8fe' mangled-name='abi_type_cootrt_memory' visibility='default' elf-symbol-id='abi_type_cootrt_memory'/>
    <var-decl name='abi_type_cootrt_plugin_argument' type-id='2e641d40' mangled-name='abi_type_cootrt_plugin_argument' visibility='default' elf-symbol-id='abi_type_cootrt_plugin_argument'/>
    <var-decl name='abi_type_cootrt_plugin_launch' type-id='76a545a8' mangled-name='abi_type_cootrt_plugin_launch' visibility='default' elf-symbol-id='abi_type_cootrt_plugin_launch'/>
    <var-decl name='abi_type_cootrt_plugin_program' type-id='becf275f' mangled-name='abi_type_cootrt_plugin_program' visibility='default' elf-symbol-id='abi_type_cootrt_plugin_program'/>
    <var-decl name='abi_type_cootrt_points_method' type-id='bc2678ea' mangled-name='abi_type_cootrt_points_method' visibility='default' elf-symbol-id='abi_type_cootrt_points_method'/>
    <var-decl name='abi_type_cootrt_pool_info' type-id='aa032d04' mangled-name='abi_type_cootrt_pool_info' visibility='default' elf-symbol-id='abi_type_cootrt_pool_info'/>
    <var-decl name='abi_type_cootrt_program_desc' type-id='d03bb54b' mangled-name='abi_type_cootrt_program_desc' visibility='default' elf-symbol-id='abi_type_cootrt_program_desc'/>
    <var-decl name='abi_type_cootrt_random_source' type-id='4cd83246' mangled-name='abi_type_cootrt_random_source' visibility='default' elf-symbol-id='abi_type_cootrt_random_source'/>
    <var-decl name='abi_type_cootrt_scalar' type-id='ebb9e353' mangled-name='abi_type_cootrt_scalar' visibility='default' elf-symbol-id='abi_type_cootrt_scalar'/>
    <var-decl name='abi_type_cootrt_selection' type-id='7e439c4b' mangled-name='abi_type_cootrt_selection' visibility='default' elf-symbol-id='abi_type_cootrt_selection'/>
    <var-decl name='abi_type_cootrt_setting_info' type-id='3bb4a8c4' mangled-name='abi_type_cootrt_setting_info' visibility='default' elf-symbol-id='abi_type_cootrt_setting_info'/>
    <var-decl name='abi_type_cootrt_sht_accelerator' type-id='7061de7a' mangled-name='abi_type_cootrt_sht_accelerator' visibility='default' elf-symbol-id='abi_type_cootrt_sht_accelerator'/>
    <var-decl name='abi_type_cootrt_sht_desc' type-id='407d75de' mangled-name='abi_type_cootrt_sht_desc' visibility='default' elf-symbol-id='abi_type_cootrt_sht_desc'/>
    <var-decl name='abi_type_cootrt_sht_exactness' type-id='3af89acf' mangled-name='abi_type_cootrt_sht_exactness' visibility='default' elf-symbol-id='abi_type_cootrt_sht_exactness'/>
    <var-decl name='abi_type_cootrt_sht_grid' type-id='5933a001' mangled-name='abi_type_cootrt_sht_grid' visibility='default' elf-symbol-id='abi_type_cootrt_sht_grid'/>
    <var-decl name='abi_type_cootrt_sht_grid_info' type-id='82f022c8' mangled-name='abi_type_cootrt_sht_grid_info' visibility='default' elf-symbol-id='abi_type_cootrt_sht_grid_info'/>
    <var-decl name='abi_type_cootrt_sht_job' type-id='d091d562' mangled-name='abi_type_cootrt_sht_job' visibility='default' elf-symbol-id='abi_type_cootrt_sht_job'/>
    <var-decl name='abi_type_cootrt_sht_norm' type-id='523d9aff' mangled-name='abi_type_cootrt_sht_norm' visibility='default' elf-symbol-id='abi_type_cootrt_sht_norm'/>
    <var-decl name='abi_type_cootrt_sht_offer' type-id='21bf68f5' mangled-name='abi_type_cootrt_sht_offer' visibility='default' elf-symbol-id='abi_type_cootrt_sht_offer'/>
    <var-decl name='abi_type_cootrt_sht_options' type-id='15c7c3bd' mangled-name='abi_type_cootrt_sht_options' visibility='default' elf-symbol-id='abi_type_cootrt_sht_options'/>
    <var-decl name='abi_type_cootrt_sht_order' type-id='e005c1a7' mangled-name='abi_type_cootrt_sht_order' visibility='default' elf-symbol-id='abi_type_cootrt_sht_order'/>
    <var-decl name='abi_type_cootrt_sht_points_options' type-id='b83da3ef' mangled-name='abi_type_cootrt_sht_points_options' visibility='default' elf-symbol-id='abi_type_cootrt_sht_points_options'/>
    <var-decl name='abi_type_cootrt_sht_recurrence' type-id='4837b44f' mangled-name='abi_type_cootrt_sht_recurrence' visibility='default' elf-symbol-id='abi_type_cootrt_sht_recurrence'/>
    <var-decl name='abi_type_cootrt_sht_ring_info' type-id='7020a73e' mangled-name='abi_type_cootrt_sht_ring_info' visibility='default' elf-symbol-id='abi_type_cootrt_sht_ring_info'/>
    <var-decl name='abi_type_cootrt_sht_shape' type-id='be714884' mangled-name='abi_type_cootrt_sht_shape' visibility='default' elf-symbol-id='abi_type_cootrt_sht_shape'/>
    <var-decl name='abi_type_cootrt_sht_sources' type-id='11143221' mangled-name='abi_type_cootrt_sht_sources' visibility='default' elf-symbol-id='abi_type_cootrt_sht_sources'/>
    <var-decl name='abi_type_cootrt_sht_tables' type-id='5747a74a' mangled-name='abi_type_cootrt_sht_tables' visibility='default' elf-symbol-id='abi_type_cootrt_sht_tables'/>
    <var-decl name='abi_type_cootrt_sparse_accelerator' type-id='16bdacfb' mangled-name='abi_type_cootrt_sparse_accelerator' visibility='default' elf-symbol-id='abi_type_cootrt_sparse_accelerator'/>
    <var-decl name='abi_type_cootrt_sparse_job' type-id='309bcd7f' mangled-name='abi_type_cootrt_sparse_job' visibility='default' elf-symbol-id='abi_type_cootrt_sparse_job'/>
    <var-decl name='abi_type_cootrt_sparse_operand' type-id='687377e1' mangled-name='abi_type_cootrt_sparse_operand' visibility='default' elf-symbol-id='abi_type_cootrt_sparse_operand'/>
    <var-decl name='abi_type_cootrt_status' type-id='9d027741' mangled-name='abi_type_cootrt_status' visibility='default' elf-symbol-id='abi_type_cootrt_status'/>
    <var-decl name='abi_type_cootrt_unary_op' type-id='1da8eb0a' mangled-name='abi_type_cootrt_unary_op' visibility='default' elf-symbol-id='abi_type_cootrt_unary_op'/>
    <var-decl name='abi_type_cootrt_wrap_desc' type-id='706773b1' mangled-name='abi_type_cootrt_wrap_desc' visibility='default' elf-symbol-id='abi_type_cootrt_wrap_desc'/>
    <var-decl name='abi_COOTRT_ALLOW_TINY_PIVOTS' type-id='b0e1e786' mangled-name='abi_COOTRT_ALLOW_TINY_PIVOTS' visibility='default' elf-symbol-id='abi_COOTRT_ALLOW_TINY_PIVOTS'/>
    <var-decl name='abi_COOTRT_ANALYSIS_APPROXIMATE' type-id='ad1dba71' mangled-name='abi_COOTRT_ANALYSIS_APPROXIMATE' visibility='default' elf-symbol-id='abi_COOTRT_ANALYSIS_APPROXIMATE'/>
    <var-decl name='abi_COOTRT_ANALYSIS_EXACT' type-id='16afc1e4' mangled-name='abi_COOTRT_ANALYSIS_EXACT' visibility='default' elf-symbol-id='abi_COOTRT_ANALYSIS_EXACT'/>
    <var-decl name='abi_COOTRT_ANALYSIS_REFUSED' type-id='33763da3' mangled-name='abi_COOTRT_ANALYSIS_REFUSED' visibility='default' elf-symbol-id='abi_COOTRT_ANALYSIS_REFUSED'/>
    <var-decl name='abi_COOTRT_ARGUMENT_ARRAY' type-id='08f18b67' mangled-name='abi_COOTRT_ARGUMENT_ARRAY' visibility='default' elf-symbol-id='abi_COOTRT_ARGUMENT_ARRAY'/>
    <var-decl name='abi_COOTRT_ARGUMENT_SCALAR' type-id='5b26a606' mangled-name='abi_COOTRT_ARGUMENT_SCALAR' visibility='default' elf-symbol-id='abi_COOTRT_ARGUMENT_SCALAR'/>
    <var-decl name='abi_COOTRT_ARGUMENT_STRUCT' type-id='7ef1d4cb' mangled-name='abi_COOTRT_ARGUMENT_STRUCT' visibility='default' elf-symbol-id='abi_COOTRT_ARGUMENT_STRUCT'/>
    <var-decl name='abi_COOTRT_ARRAY_ABSENT' type-id='8031f159' mangled-name='abi_COOTRT_ARRAY_ABSENT' visibility='default' elf-symbol-id='abi_COOTRT_ARRAY_ABSENT'/>
    <var-decl name='abi_COOTRT_ARRAY_CONJUGATE' type-id='db101a4e' mangled-name='abi_COOTRT_ARRAY_CONJUGATE' visibility='default' elf-symbol-id='abi_COOTRT_ARRAY_CONJUGATE'/>
    <var-decl name='abi_COOTRT_ARRAY_READ_ONLY' type-id='0c837d7f' mangled-name='abi_COOTRT_ARRAY_READ_ONLY' visibility='default' elf-symbol-id='abi_COOTRT_ARRAY_READ_ONLY'/>
    <var-decl name='abi_COOTRT_BASIS_AUTO' type-id='407605ce' mangled-name='abi_COOTRT_BASIS_AUTO' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_AUTO'/>
    <var-decl name='abi_COOTRT_BASIS_DENSE' type-id='28ed5a58' mangled-name='abi_COOTRT_BASIS_DENSE' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_DENSE'/>
    <var-decl name='abi_COOTRT_BASIS_FOURIER' type-id='e302340b' mangled-name='abi_COOTRT_BASIS_FOURIER' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_FOURIER'/>
    <var-decl name='abi_COOTRT_BASIS_GLOBAL' type-id='08228e06' mangled-name='abi_COOTRT_BASIS_GLOBAL' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_GLOBAL'/>
    <var-decl name='abi_COOTRT_BASIS_LOCAL' type-id='a088d390' mangled-name='abi_COOTRT_BASIS_LOCAL' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_LOCAL'/>
    <var-decl name='abi_COOTRT_BASIS_SEQUENCE' type-id='d3411c00' mangled-name='abi_COOTRT_BASIS_SEQUENCE' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_SEQUENCE'/>
    <var-decl name='abi_COOTRT_BASIS_SPARSE' type-id='c273c54d' mangled-name='abi_COOTRT_BASIS_SPARSE' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_SPARSE'/>
    <var-decl name='abi_COOTRT_BASIS_WAVELET' type-id='79b69f01' mangled-name='abi_COOTRT_BASIS_WAVELET' visibility='default' elf-symbol-id='abi_COOTRT_BASIS_WAVELET'/>
    <var-decl name='abi_COOTRT_BINARY_ADD' type-id='1841b4b7' mangled-name='abi_COOTRT_BINARY_ADD' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_ADD'/>
    <var-decl name='abi_COOTRT_BINARY_AND' type-id='7c4fc9ad' mangled-name='abi_COOTRT_BINARY_AND' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_AND'/>
    <var-decl name='abi_COOTRT_BINARY_ATAN2' type-id='273d6040' mangled-name='abi_COOTRT_BINARY_ATAN2' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_ATAN2'/>
    <var-decl name='abi_COOTRT_BINARY_COPYSIGN' type-id='5db1e220' mangled-name='abi_COOTRT_BINARY_COPYSIGN' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_COPYSIGN'/>
    <var-decl name='abi_COOTRT_BINARY_DIVIDE' type-id='5342ec85' mangled-name='abi_COOTRT_BINARY_DIVIDE' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_DIVIDE'/>
    <var-decl name='abi_COOTRT_BINARY_EQUAL' type-id='826ad1e4' mangled-name='abi_COOTRT_BINARY_EQUAL' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_EQUAL'/>
    <var-decl name='abi_COOTRT_BINARY_FMOD' type-id='82f34682' mangled-name='abi_COOTRT_BINARY_FMOD' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_FMOD'/>
    <var-decl name='abi_COOTRT_BINARY_GREATER' type-id='eaa1dbda' mangled-name='abi_COOTRT_BINARY_GREATER' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_GREATER'/>
    <var-decl name='abi_COOTRT_BINARY_GREATER_EQUAL' type-id='bd29b145' mangled-name='abi_COOTRT_BINARY_GREATER_EQUAL' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_GREATER_EQUAL'/>
    <var-decl name='abi_COOTRT_BINARY_HYPOT' type-id='159b5ff6' mangled-name='abi_COOTRT_BINARY_HYPOT' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_HYPOT'/>
    <var-decl name='abi_COOTRT_BINARY_LESS' type-id='fe7c7595' mangled-name='abi_COOTRT_BINARY_LESS' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_LESS'/>
    <var-decl name='abi_COOTRT_BINARY_LESS_EQUAL' type-id='d6e57082' mangled-name='abi_COOTRT_BINARY_LESS_EQUAL' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_LESS_EQUAL'/>
    <var-decl name='abi_COOTRT_BINARY_MAX' type-id='0a3aab8a' mangled-name='abi_COOTRT_BINARY_MAX' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_MAX'/>
    <var-decl name='abi_COOTRT_BINARY_MIN' type-id='344e7560' mangled-name='abi_COOTRT_BINARY_MIN' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_MIN'/>
    <var-decl name='abi_COOTRT_BINARY_MULTIPLY' type-id='1d4facd4' mangled-name='abi_COOTRT_BINARY_MULTIPLY' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_MULTIPLY'/>
    <var-decl name='abi_COOTRT_BINARY_NOT_EQUAL' type-id='82c3c55a' mangled-name='abi_COOTRT_BINARY_NOT_EQUAL' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_NOT_EQUAL'/>
    <var-decl name='abi_COOTRT_BINARY_OR' type-id='20336531' mangled-name='abi_COOTRT_BINARY_OR' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_OR'/>
    <var-decl name='abi_COOTRT_BINARY_POW' type-id='79a45ee2' mangled-name='abi_COOTRT_BINARY_POW' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_POW'/>
    <var-decl name='abi_COOTRT_BINARY_SUBTRACT' type-id='34b65ce0' mangled-name='abi_COOTRT_BINARY_SUBTRACT' visibility='default' elf-symbol-id='abi_COOTRT_BINARY_SUBTRACT'/>
    <var-decl name='abi_COOTRT_BLAS_AXPY' type-id='9916730b' mangled-name='abi_COOTRT_BLAS_AXPY' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_AXPY'/>
    <var-decl name='abi_COOTRT_BLAS_GEMM' type-id='5ffa7e87' mangled-name='abi_COOTRT_BLAS_GEMM' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_GEMM'/>
    <var-decl name='abi_COOTRT_BLAS_GEMV' type-id='48fa5a52' mangled-name='abi_COOTRT_BLAS_GEMV' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_GEMV'/>
    <var-decl name='abi_COOTRT_BLAS_GER' type-id='b28a765d' mangled-name='abi_COOTRT_BLAS_GER' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_GER'/>
    <var-decl name='abi_COOTRT_BLAS_HEMM' type-id='122ef350' mangled-name='abi_COOTRT_BLAS_HEMM' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_HEMM'/>
    <var-decl name='abi_COOTRT_BLAS_HERK' type-id='d030ca01' mangled-name='abi_COOTRT_BLAS_HERK' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_HERK'/>
    <var-decl name='abi_COOTRT_BLAS_SCAL' type-id='e31ca06a' mangled-name='abi_COOTRT_BLAS_SCAL' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_SCAL'/>
    <var-decl name='abi_COOTRT_BLAS_SYMM' type-id='dfec3edf' mangled-name='abi_COOTRT_BLAS_SYMM' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_SYMM'/>
    <var-decl name='abi_COOTRT_BLAS_SYRK' type-id='e5c2fa4a' mangled-name='abi_COOTRT_BLAS_SYRK' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_SYRK'/>
    <var-decl name='abi_COOTRT_BLAS_TRMM' type-id='bf720691' mangled-name='abi_COOTRT_BLAS_TRMM' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_TRMM'/>
    <var-decl name='abi_COOTRT_BLAS_TRSM' type-id='1bb1abbb' mangled-name='abi_COOTRT_BLAS_TRSM' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_TRSM'/>
    <var-decl name='abi_COOTRT_C128' type-id='dab662f4' mangled-name='abi_COOTRT_C128' visibility='default' elf-symbol-id='abi_COOTRT_C128'/>
    <var-decl name='abi_COOTRT_C64' type-id='1f6e2599' mangled-name='abi_COOTRT_C64' visibility='default' elf-symbol-id='abi_COOTRT_C64'/>
    <var-decl name='abi_COOTRT_CONTEXT_CALLERS_QUEUE' type-id='3f34800e' mangled-name='abi_COOTRT_CONTEXT_CALLERS_QUEUE' visibility='default' elf-symbol-id='abi_COOTRT_CONTEXT_CALLERS_QUEUE'/>
    <var-decl name='abi_COOTRT_CONTEXT_TF32' type-id='69ff5759' mangled-name='abi_COOTRT_CONTEXT_TF32' visibility='default' elf-symbol-id='abi_COOTRT_CONTEXT_TF32'/>
    <var-decl name='abi_COOTRT_CSR_CONJUGATED' type-id='b61b2435' mangled-name='abi_COOTRT_CSR_CONJUGATED' visibility='default' elf-symbol-id='abi_COOTRT_CSR_CONJUGATED'/>
    <var-decl name='abi_COOTRT_CSR_TRANSPOSED' type-id='b716b47e' mangled-name='abi_COOTRT_CSR_TRANSPOSED' visibility='default' elf-symbol-id='abi_COOTRT_CSR_TRANSPOSED'/>
    <var-decl name='abi_COOTRT_DEVICE_F64' type-id='6f02051f' mangled-name='abi_COOTRT_DEVICE_F64' visibility='default' elf-symbol-id='abi_COOTRT_DEVICE_F64'/>
    <var-decl name='abi_COOTRT_DEVICE_GPU' type-id='f481a161' mangled-name='abi_COOTRT_DEVICE_GPU' visibility='default' elf-symbol-id='abi_COOTRT_DEVICE_GPU'/>
    <var-decl name='abi_COOTRT_DEVICE_HOST_MEMORY' type-id='792aca97' mangled-name='abi_COOTRT_DEVICE_HOST_MEMORY' visibility='default' elf-symbol-id='abi_COOTRT_DEVICE_HOST_MEMORY'/>
    <var-decl name='abi_COOTRT_DEVICE_POINTERS' type-id='5ddc863f' mangled-name='abi_COOTRT_DEVICE_POINTERS' visibility='default' elf-symbol-id='abi_COOTRT_DEVICE_POINTERS'/>
    <var-decl name='abi_COOTRT_ERROR_ARGUMENT' type-id='0da2feea' mangled-name='abi_COOTRT_ERROR_ARGUMENT' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_ARGUMENT'/>
    <var-decl name='abi_COOTRT_ERROR_COMPILE' type-id='c927825a' mangled-name='abi_COOTRT_ERROR_COMPILE' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_COMPILE'/>
    <var-decl name='abi_COOTRT_ERROR_CONFIG' type-id='8920052b' mangled-name='abi_COOTRT_ERROR_CONFIG' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_CONFIG'/>
    <var-decl name='abi_COOTRT_ERROR_DEVICE' type-id='22e3f0b7' mangled-name='abi_COOTRT_ERROR_DEVICE' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_DEVICE'/>
    <var-decl name='abi_COOTRT_ERROR_MEMORY' type-id='f0994032' mangled-name='abi_COOTRT_ERROR_MEMORY' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_MEMORY'/>
    <var-decl name='abi_COOTRT_ERROR_NO_DEVICE' type-id='e1929629' mangled-name='abi_COOTRT_ERROR_NO_DEVICE' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_NO_DEVICE'/>
    <var-decl name='abi_COOTRT_ERROR_SHAPE' type-id='a92d47ea' mangled-name='abi_COOTRT_ERROR_SHAPE' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_SHAPE'/>
    <var-decl name='abi_COOTRT_ERROR_SINGULAR' type-id='f61c46a4' mangled-name='abi_COOTRT_ERROR_SINGULAR' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_SINGULAR'/>
    <var-decl name='abi_COOTRT_ERROR_UNSUPPORTED' type-id='f144f3b4' mangled-name='abi_COOTRT_ERROR_UNSUPPORTED' visibility='default' elf-symbol-id='abi_COOTRT_ERROR_UNSUPPORTED'/>
    <var-decl name='abi_COOTRT_F32' type-id='e82490f5' mangled-name='abi_COOTRT_F32' visibility='default' elf-symbol-id='abi_COOTRT_F32'/>
    <var-decl name='abi_COOTRT_F64' type-id='64188836' mangled-name='abi_COOTRT_F64' visibility='default' elf-symbol-id='abi_COOTRT_F64'/>
    <var-decl name='abi_COOTRT_GRID_CLENSHAW_CURTIS' type-id='ffa236c3' mangled-name='abi_COOTRT_GRID_CLENSHAW_CURTIS' visibility='default' elf-symbol-id='abi_COOTRT_GRID_CLENSHAW_CURTIS'/>
    <var-decl name='abi_COOTRT_GRID_DRISCOLL_HEALY' type-id='30b921cd' mangled-name='abi_COOTRT_GRID_DRISCOLL_HEALY' visibility='default' elf-symbol-id='abi_COOTRT_GRID_DRISCOLL_HEALY'/>
    <var-decl name='abi_COOTRT_GRID_FEJER' type-id='6a30d38f' mangled-name='abi_COOTRT_GRID_FEJER' visibility='default' elf-symbol-id='abi_COOTRT_GRID_FEJER'/>
    <var-decl name='abi_COOTRT_GRID_GAUSS' type-id='f2dbcfa0' mangled-name='abi_COOTRT_GRID_GAUSS' visibility='default' elf-symbol-id='abi_COOTRT_GRID_GAUSS'/>
    <var-decl name='abi_COOTRT_GRID_HEALPIX' type-id='7b2b727e' mangled-name='abi_COOTRT_GRID_HEALPIX' visibility='default' elf-symbol-id='abi_COOTRT_GRID_HEALPIX'/>
    <var-decl name='abi_COOTRT_GRID_OCTAHEDRAL' type-id='c262ae52' mangled-name='abi_COOTRT_GRID_OCTAHEDRAL' visibility='default' elf-symbol-id='abi_COOTRT_GRID_OCTAHEDRAL'/>
    <var-decl name='abi_COOTRT_I32' type-id='a1b3fb14' mangled-name='abi_COOTRT_I32' visibility='default' elf-symbol-id='abi_COOTRT_I32'/>
    <var-decl name='abi_COOTRT_I64' type-id='9dc0c0bb' mangled-name='abi_COOTRT_I64' visibility='default' elf-symbol-id='abi_COOTRT_I64'/>
    <var-decl name='abi_COOTRT_JOB_DENSE' type-id='0b5aa635' mangled-name='abi_COOTRT_JOB_DENSE' visibility='default' elf-symbol-id='abi_COOTRT_JOB_DENSE'/>
    <var-decl name='abi_COOTRT_JOB_REHEARSAL' type-id='d8b73421' mangled-name='abi_COOTRT_JOB_REHEARSAL' visibility='default' elf-symbol-id='abi_COOTRT_JOB_REHEARSAL'/>
    <var-decl name='abi_COOTRT_JOB_REPEATABLE' type-id='d0b8a239' mangled-name='abi_COOTRT_JOB_REPEATABLE' visibility='default' elf-symbol-id='abi_COOTRT_JOB_REPEATABLE'/>
    <var-decl name='abi_COOTRT_LANGUAGE_CUDA' type-id='9a6e7486' mangled-name='abi_COOTRT_LANGUAGE_CUDA' visibility='default' elf-symbol-id='abi_COOTRT_LANGUAGE_CUDA'/>
    <var-decl name='abi_COOTRT_LANGUAGE_HIP' type-id='4fa87a2e' mangled-name='abi_COOTRT_LANGUAGE_HIP' visibility='default' elf-symbol-id='abi_COOTRT_LANGUAGE_HIP'/>
    <var-decl name='abi_COOTRT_LANGUAGE_OPENCL' type-id='fda87106' mangled-name='abi_COOTRT_LANGUAGE_OPENCL' visibility='default' elf-symbol-id='abi_COOTRT_LANGUAGE_OPENCL'/>
    <var-decl name='abi_COOTRT_LANGUAGE_PORTABLE' type-id='7dba029a' mangled-name='abi_COOTRT_LANGUAGE_PORTABLE' visibility='default' elf-symbol-id='abi_COOTRT_LANGUAGE_PORTABLE'/>
    <var-decl name='abi_COOTRT_LAPACK_GEQRF' type-id='dca45a74' mangled-name='abi_COOTRT_LAPACK_GEQRF' visibility='default' elf-symbol-id='abi_COOTRT_LAPACK_GEQRF'/>
    <var-decl name='abi_COOTRT_LAPACK_GETRF' type-id='465a9ecf' mangled-name='abi_COOTRT_LAPACK_GETRF' visibility='default' elf-symbol-id='abi_COOTRT_LAPACK_GETRF'/>
    <var-decl name='abi_COOTRT_LAPACK_POTRF' type-id='0afebc60' mangled-name='abi_COOTRT_LAPACK_POTRF' visibility='default' elf-symbol-id='abi_COOTRT_LAPACK_POTRF'/>
    <var-decl name='abi_COOTRT_LOG_DEBUG' type-id='4e7880a0' mangled-name='abi_COOTRT_LOG_DEBUG' visibility='default' elf-symbol-id='abi_COOTRT_LOG_DEBUG'/>
    <var-decl name='abi_COOTRT_LOG_INFO' type-id='b2a93b6d' mangled-name='abi_COOTRT_LOG_INFO' visibility='default' elf-symbol-id='abi_COOTRT_LOG_INFO'/>
    <var-decl name='abi_COOTRT_LOG_WARN' type-id='30aaa579' mangled-name='abi_COOTRT_LOG_WARN' visibility='default' elf-symbol-id='abi_COOTRT_LOG_WARN'/>
    <var-decl name='abi_COOTRT_LOWER' type-id='74be2177' mangled-name='abi_COOTRT_LOWER' visibility='default' elf-symbol-id='abi_COOTRT_LOWER'/>
    <var-decl name='abi_COOTRT_NORM_FOUR_PI' type-id='fd9af07d' mangled-name='abi_COOTRT_NORM_FOUR_PI' visibility='default' elf-symbol-id='abi_COOTRT_NORM_FOUR_PI'/>
    <var-decl name='abi_COOTRT_NORM_ORTHO' type-id='a98f5ae1' mangled-name='abi_COOTRT_NORM_ORTHO' visibility='default' elf-symbol-id='abi_COOTRT_NORM_ORTHO'/>
    <var-decl name='abi_COOTRT_NORM_SCHMIDT' type-id='7f0f88e3' mangled-name='abi_COOTRT_NORM_SCHMIDT' visibility='default' elf-symbol-id='abi_COOTRT_NORM_SCHMIDT'/>
    <var-decl name='abi_COOTRT_OK' type-id='6adfb50c' mangled-name='abi_COOTRT_OK' visibility='default' elf-symbol-id='abi_COOTRT_OK'/>
    <var-decl name='abi_COOTRT_POINTS_AUTO' type-id='1116d709' mangled-name='abi_COOTRT_POINTS_AUTO' visibility='default' elf-symbol-id='abi_COOTRT_POINTS_AUTO'/>
    <var-decl name='abi_COOTRT_POINTS_INTERPOLATED' type-id='b4351713' mangled-name='abi_COOTRT_POINTS_INTERPOLATED' visibility='default' elf-symbol-id='abi_COOTRT_POINTS_INTERPOLATED'/>
    <var-decl name='abi_COOTRT_POINTS_SUMMED' type-id='c27898dd' mangled-name='abi_COOTRT_POINTS_SUMMED' visibility='default' elf-symbol-id='abi_COOTRT_POINTS_SUMMED'/>
    <var-decl name='abi_COOTRT_PROGRAM_UNCACHED' type-id='1edf0fda' mangled-name='abi_COOTRT_PROGRAM_UNCACHED' visibility='default' elf-symbol-id='abi_COOTRT_PROGRAM_UNCACHED'/>
    <var-decl name='abi_COOTRT_PROGRAM_UNFUSED' type-id='fd4bbbb3' mangled-name='abi_COOTRT_PROGRAM_UNFUSED' visibility='default' elf-symbol-id='abi_COOTRT_PROGRAM_UNFUSED'/>
    <var-decl name='abi_COOTRT_RIGHT' type-id='8b3a8a88' mangled-name='abi_COOTRT_RIGHT' visibility='default' elf-symbol-id='abi_COOTRT_RIGHT'/>
    <var-decl name='abi_COOTRT_SCALAR_COMPLEX' type-id='b62b65c5' mangled-name='abi_COOTRT_SCALAR_COMPLEX' visibility='default' elf-symbol-id='abi_COOTRT_SCALAR_COMPLEX'/>
    <var-decl name='abi_COOTRT_SCALAR_INTEGER' type-id='ece371ff' mangled-name='abi_COOTRT_SCALAR_INTEGER' visibility='default' elf-symbol-id='abi_COOTRT_SCALAR_INTEGER'/>
    <var-decl name='abi_COOTRT_SCALAR_REAL' type-id='8bccedcb' mangled-name='abi_COOTRT_SCALAR_REAL' visibility='default' elf-symbol-id='abi_COOTRT_SCALAR_REAL'/>
    <var-decl name='abi_COOTRT_SHT_ADJOINT' type-id='cad9dd6f' mangled-name='abi_COOTRT_SHT_ADJOINT' visibility='default' elf-symbol-id='abi_COOTRT_SHT_ADJOINT'/>
    <var-decl name='abi_COOTRT_SHT_CHECK_ONLY' type-id='4367cbbf' mangled-name='abi_COOTRT_SHT_CHECK_ONLY' visibility='default' elf-symbol-id='abi_COOTRT_SHT_CHECK_ONLY'/>
    <var-decl name='abi_COOTRT_SHT_COMPLEX' type-id='f2c552e4' mangled-name='abi_COOTRT_SHT_COMPLEX' visibility='default' elf-symbol-id='abi_COOTRT_SHT_COMPLEX'/>
    <var-decl name='abi_COOTRT_SHT_FOURIER_ONLY' type-id='fc68af73' mangled-name='abi_COOTRT_SHT_FOURIER_ONLY' visibility='default' elf-symbol-id='abi_COOTRT_SHT_FOURIER_ONLY'/>
    <var-decl name='abi_COOTRT_SHT_LEGENDRE_ONLY' type-id='c0d52a03' mangled-name='abi_COOTRT_SHT_LEGENDRE_ONLY' visibility='default' elf-symbol-id='abi_COOTRT_SHT_LEGENDRE_ONLY'/>
    <var-decl name='abi_COOTRT_SHT_NO_CONDON_SHORTLEY' type-id='e240e592' mangled-name='abi_COOTRT_SHT_NO_CONDON_SHORTLEY' visibility='default' elf-symbol-id='abi_COOTRT_SHT_NO_CONDON_SHORTLEY'/>
    <var-decl name='abi_COOTRT_SHT_REAL_NORM' type-id='8e8f5cb3' mangled-name='abi_COOTRT_SHT_REAL_NORM' visibility='default' elf-symbol-id='abi_COOTRT_SHT_REAL_NORM'/>
    <var-decl name='abi_COOTRT_SHT_REPEATABLE' type-id='73dab023' mangled-name='abi_COOTRT_SHT_REPEATABLE' visibility='default' elf-symbol-id='abi_COOTRT_SHT_REPEATABLE'/>
    <var-decl name='abi_COOTRT_SHT_ROBERT_FORM' type-id='c6b43873' mangled-name='abi_COOTRT_SHT_ROBERT_FORM' visibility='default' elf-symbol-id='abi_COOTRT_SHT_ROBERT_FORM'/>
    <var-decl name='abi_COOTRT_SHT_SOUTH_FIRST' type-id='eee1dfd8' mangled-name='abi_COOTRT_SHT_SOUTH_FIRST' visibility='default' elf-symbol-id='abi_COOTRT_SHT_SOUTH_FIRST'/>
    <var-decl name='abi_COOTRT_SOURCES_EXTERNAL' type-id='f0893016' mangled-name='abi_COOTRT_SOURCES_EXTERNAL' visibility='default' elf-symbol-id='abi_COOTRT_SOURCES_EXTERNAL'/>
    <var-decl name='abi_COOTRT_SOURCES_INTERNAL' type-id='77e98f7c' mangled-name='abi_COOTRT_SOURCES_INTERNAL' visibility='default' elf-symbol-id='abi_COOTRT_SOURCES_INTERNAL'/>
    <var-decl name='abi_COOTRT_STAGE_FOURIER' type-id='840901f7' mangled-name='abi_COOTRT_STAGE_FOURIER' visibility='default' elf-symbol-id='abi_COOTRT_STAGE_FOURIER'/>
    <var-decl name='abi_COOTRT_STAGE_LEGENDRE' type-id='dcc436c9' mangled-name='abi_COOTRT_STAGE_LEGENDRE' visibility='default' elf-symbol-id='abi_COOTRT_STAGE_LEGENDRE'/>
    <var-decl name='abi_COOTRT_U8' type-id='59d08fbf' mangled-name='abi_COOTRT_U8' visibility='default' elf-symbol-id='abi_COOTRT_U8'/>
    <var-decl name='abi_COOTRT_UNARY_ABS' type-id='acea551a' mangled-name='abi_COOTRT_UNARY_ABS' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ABS'/>
    <var-decl name='abi_COOTRT_UNARY_ACOS' type-id='18c738d4' mangled-name='abi_COOTRT_UNARY_ACOS' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ACOS'/>
    <var-decl name='abi_COOTRT_UNARY_ACOSH' type-id='9d9e1d94' mangled-name='abi_COOTRT_UNARY_ACOSH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ACOSH'/>
    <var-decl name='abi_COOTRT_UNARY_ARG' type-id='b8c3588e' mangled-name='abi_COOTRT_UNARY_ARG' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ARG'/>
    <var-decl name='abi_COOTRT_UNARY_ASIN' type-id='509362b5' mangled-name='abi_COOTRT_UNARY_ASIN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ASIN'/>
    <var-decl name='abi_COOTRT_UNARY_ASINH' type-id='d504d447' mangled-name='abi_COOTRT_UNARY_ASINH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ASINH'/>
    <var-decl name='abi_COOTRT_UNARY_ATAN' type-id='6ce442d0' mangled-name='abi_COOTRT_UNARY_ATAN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ATAN'/>
    <var-decl name='abi_COOTRT_UNARY_ATANH' type-id='0354d548' mangled-name='abi_COOTRT_UNARY_ATANH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ATANH'/>
    <var-decl name='abi_COOTRT_UNARY_CBRT' type-id='8ce9b509' mangled-name='abi_COOTRT_UNARY_CBRT' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_CBRT'/>
    <var-decl name='abi_COOTRT_UNARY_CEIL' type-id='fb6645d3' mangled-name='abi_COOTRT_UNARY_CEIL' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_CEIL'/>
    <var-decl name='abi_COOTRT_UNARY_CONJ' type-id='e4b35368' mangled-name='abi_COOTRT_UNARY_CONJ' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_CONJ'/>
    <var-decl name='abi_COOTRT_UNARY_COS' type-id='8b1b40c1' mangled-name='abi_COOTRT_UNARY_COS' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_COS'/>
    <var-decl name='abi_COOTRT_UNARY_COSH' type-id='84e697ab' mangled-name='abi_COOTRT_UNARY_COSH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_COSH'/>
    <var-decl name='abi_COOTRT_UNARY_ERF' type-id='c4eb650d' mangled-name='abi_COOTRT_UNARY_ERF' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ERF'/>
    <var-decl name='abi_COOTRT_UNARY_ERFC' type-id='4c9079ca' mangled-name='abi_COOTRT_UNARY_ERFC' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ERFC'/>
    <var-decl name='abi_COOTRT_UNARY_EXP' type-id='b2fa5341' mangled-name='abi_COOTRT_UNARY_EXP' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_EXP'/>
    <var-decl name='abi_COOTRT_UNARY_EXP2' type-id='33115e09' mangled-name='abi_COOTRT_UNARY_EXP2' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_EXP2'/>
    <var-decl name='abi_COOTRT_UNARY_EXPM1' type-id='1357b04f' mangled-name='abi_COOTRT_UNARY_EXPM1' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_EXPM1'/>
    <var-decl name='abi_COOTRT_UNARY_FLOOR' type-id='9bc5be40' mangled-name='abi_COOTRT_UNARY_FLOOR' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_FLOOR'/>
    <var-decl name='abi_COOTRT_UNARY_IMAG' type-id='6e7ddd74' mangled-name='abi_COOTRT_UNARY_IMAG' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_IMAG'/>
    <var-decl name='abi_COOTRT_UNARY_ISFINITE' type-id='ef299181' mangled-name='abi_COOTRT_UNARY_ISFINITE' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ISFINITE'/>
    <var-decl name='abi_COOTRT_UNARY_ISINF' type-id='f68ad4d1' mangled-name='abi_COOTRT_UNARY_ISINF' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ISINF'/>
    <var-decl name='abi_COOTRT_UNARY_ISNAN' type-id='bb520763' mangled-name='abi_COOTRT_UNARY_ISNAN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ISNAN'/>
    <var-decl name='abi_COOTRT_UNARY_LOG' type-id='0ff93084' mangled-name='abi_COOTRT_UNARY_LOG' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_LOG'/>
    <var-decl name='abi_COOTRT_UNARY_LOG10' type-id='7dd5230d' mangled-name='abi_COOTRT_UNARY_LOG10' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_LOG10'/>
    <var-decl name='abi_COOTRT_UNARY_LOG1P' type-id='5dd4f0ad' mangled-name='abi_COOTRT_UNARY_LOG1P' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_LOG1P'/>
    <var-decl name='abi_COOTRT_UNARY_LOG2' type-id='db47ae82' mangled-name='abi_COOTRT_UNARY_LOG2' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_LOG2'/>
    <var-decl name='abi_COOTRT_UNARY_NEGATE' type-id='f5709218' mangled-name='abi_COOTRT_UNARY_NEGATE' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_NEGATE'/>
    <var-decl name='abi_COOTRT_UNARY_REAL' type-id='be757afe' mangled-name='abi_COOTRT_UNARY_REAL' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_REAL'/>
    <var-decl name='abi_COOTRT_UNARY_ROUND' type-id='77e86896' mangled-name='abi_COOTRT_UNARY_ROUND' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_ROUND'/>
    <var-decl name='abi_COOTRT_UNARY_SIGN' type-id='a792307b' mangled-name='abi_COOTRT_UNARY_SIGN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_SIGN'/>
    <var-decl name='abi_COOTRT_UNARY_SIN' type-id='4357f80c' mangled-name='abi_COOTRT_UNARY_SIN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_SIN'/>
    <var-decl name='abi_COOTRT_UNARY_SINH' type-id='477bd30c' mangled-name='abi_COOTRT_UNARY_SINH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_SINH'/>
    <var-decl name='abi_COOTRT_UNARY_SQRT' type-id='b2e22dcc' mangled-name='abi_COOTRT_UNARY_SQRT' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_SQRT'/>
    <var-decl name='abi_COOTRT_UNARY_SQUARE' type-id='e18dc57d' mangled-name='abi_COOTRT_UNARY_SQUARE' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_SQUARE'/>
    <var-decl name='abi_COOTRT_UNARY_TAN' type-id='1fd16469' mangled-name='abi_COOTRT_UNARY_TAN' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_TAN'/>
    <var-decl name='abi_COOTRT_UNARY_TANH' type-id='37a09ff3' mangled-name='abi_COOTRT_UNARY_TANH' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_TANH'/>
    <var-decl name='abi_COOTRT_UNARY_TGAMMA' type-id='12db5057' mangled-name='abi_COOTRT_UNARY_TGAMMA' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_TGAMMA'/>
    <var-decl name='abi_COOTRT_UNARY_TRUNC' type-id='cb68182c' mangled-name='abi_COOTRT_UNARY_TRUNC' visibility='default' elf-symbol-id='abi_COOTRT_UNARY_TRUNC'/>
    <var-decl name='abi_COOTRT_UNIT_DIAGONAL' type-id='f704e4c6' mangled-name='abi_COOTRT_UNIT_DIAGONAL' visibility='default' elf-symbol-id='abi_COOTRT_UNIT_DIAGONAL'/>
    <var-decl name='abi_COOTRT_UPPER' type-id='f2f4d9f6' mangled-name='abi_COOTRT_UPPER' visibility='default' elf-symbol-id='abi_COOTRT_UPPER'/>
    <var-decl name='abi_COOTRT_ALL_AXES' type-id='d3dfd88b' mangled-name='abi_COOTRT_ALL_AXES' visibility='default' elf-symbol-id='abi_COOTRT_ALL_AXES'/>
    <var-decl name='abi_COOTRT_BLAS_ACCELERATOR_VERSION' type-id='a42a4117' mangled-name='abi_COOTRT_BLAS_ACCELERATOR_VERSION' visibility='default' elf-symbol-id='abi_COOTRT_BLAS_ACCELERATOR_VERSION'/>
    <var-decl name='abi_COOTRT_ID_SIZE' type-id='e2b8f4a9' mangled-name='abi_COOTRT_ID_SIZE' visibility='default' elf-symbol-id='abi_COOTRT_ID_SIZE'/>
    <var-decl name='abi_COOTRT_LAPACK_ACCELERATOR_VERSION' type-id='52c3e99f' mangled-name='abi_COOTRT_LAPACK_ACCELERATOR_VERSION' visibility='default' elf-symbol-id='abi_COOTRT_LAPACK_ACCELERATOR_VERSION'/>
    <var-decl name='abi_COOTRT_MAX_AXES' type-id='fec7b744' mangled-name='abi_COOTRT_MAX_AXES' visibility='default' elf-symbol-id='abi_COOTRT_MAX_AXES'/>
    <var-decl name='abi_COOTRT_PLUGIN_ABI' type-id='8dd35e2c' mangled-name='abi_COOTRT_PLUGIN_ABI' visibility='default' elf-symbol-id='abi_COOTRT_PLUGIN_ABI'/>
    <var-decl name='abi_COOTRT_PLUGIN_MAX_ARGUMENTS' type-id='d5ccf827' mangled-name='abi_COOTRT_PLUGIN_MAX_ARGUMENTS' visibility='default' elf-symbol-id='abi_COOTRT_PLUGIN_MAX_ARGUMENTS'/>
    <var-decl name='abi_COOTRT_SHT_ACCELERATOR_VERSION' type-id='e97ecf7c' mangled-name='abi_COOTRT_SHT_ACCELERATOR_VERSION' visibility='default' elf-symbol-id='abi_COOTRT_SHT_ACCELERATOR_VERSION'/>
    <var-decl name='abi_COOTRT_SHT_MANY_FIELDS' type-id='d3b4955d' mangled-name='abi_COOTRT_SHT_MANY_FIELDS' visibility='default' elf-symbol-id='abi_COOTRT_SHT_MANY_FIELDS'/>
    <var-decl name='abi_COOTRT_SHT_MAX_BLOCK' type-id='e0dcfe84' mangled-name='abi_COOTRT_SHT_MAX_BLOCK' visibility='default' elf-symbol-id='abi_COOTRT_SHT_MAX_BLOCK'/>
    <var-decl name='abi_COOTRT_SHT_MAX_DEGREE' type-id='5aca39b7' mangled-name='abi_COOTRT_SHT_MAX_DEGREE' visibility='default' elf-symbol-id='abi_COOTRT_SHT_MAX_DEGREE'/>
    <var-decl name='abi_COOTRT_SHT_MAX_GRID' type-id='47e264cf' mangled-name='abi_COOTRT_SHT_MAX_GRID' visibility='default' elf-symbol-id='abi_COOTRT_SHT_MAX_GRID'/>
    <var-decl name='abi_COOTRT_SHT_MAX_SPIN' type-id='30c32167' mangled-name='abi_COOTRT_SHT_MAX_SPIN' visibility='default' elf-symbol-id='abi_COOTRT_SHT_MAX_SPIN'/>
    <var-decl name='abi_COOTRT_SPARSE_ACCELERATOR_VERSION' type-id='2a0bfb81' mangled-name='abi_COOTRT_SPARSE_ACCELERATOR_VERSION' visibility='default' elf-symbol-id='abi_COOTRT_SPARSE_ACCELERATOR_VERSION'/>
    <function-type size-in-bits='64' id='d66fc9df'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='22255e11'/>
      <return type-id='bd0845bb'/>
    </function-type>
    <function-type size-in-bits='64' id='036d7d9e'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4444e710'/>
      <return type-id='bd0845bb'/>
    </function-type>
    <function-type size-in-bits='64' id='baf93784'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='bd0845bb'/>
    </function-type>
    <function-type size-in-bits='64' id='178031e3'>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='18a9dc8c'>
      <parameter type-id='22255e11'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='f56dd600'>
      <parameter type-id='22255e11'/>
      <parameter type-id='6d60f45d'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='83363b38'>
      <parameter type-id='22255e11'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='0a524dca'>
      <parameter type-id='22255e11'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='2fecdc68'>
      <parameter type-id='22255e11'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='00e4b2da'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='e36de1c0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='83f0244b'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='e36de1c0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='505bed1a'/>
      <return type-id='22255e11'/>
    </function-type>
    <function-type size-in-bits='64' id='ad0029f9'>
      <parameter type-id='a0eb0f08'/>
      <return type-id='4444e710'/>
    </function-type>
    <function-type size-in-bits='64' id='ae037756'>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <return type-id='4444e710'/>
    </function-type>
    <function-type size-in-bits='64' id='2f9d0143'>
      <parameter type-id='9da381c4'/>
      <return type-id='4444e710'/>
    </function-type>
    <function-type size-in-bits='64' id='403dbc71'>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='a49a1d99'>
      <parameter type-id='68d0205f'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='ca0067d4'>
      <parameter type-id='e36de1c0'/>
      <return type-id='80f4b756'/>
    </function-type>
    <function-type size-in-bits='64' id='33b6e430'>
      <parameter type-id='7c1a6654'/>
      <return type-id='2077bf96'/>
    </function-type>
    <function-type size-in-bits='64' id='0f7c0155'>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='350ae4d6'>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='fbaa6c4c'>
      <parameter type-id='22255e11'/>
      <parameter type-id='feb94d47'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5be0f061'>
      <parameter type-id='22255e11'/>
      <parameter type-id='3f862c5c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='6f2c36ca'>
      <parameter type-id='22255e11'/>
      <parameter type-id='26a90f95'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='9197d508'>
      <parameter type-id='22255e11'/>
      <parameter type-id='63e171df'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='3da93ca2'>
      <parameter type-id='22255e11'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='bde2ed2a'>
      <parameter type-id='80f4b756'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='ec9dd25f'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='80f4b756'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='616908e3'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f365f872'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5f5e344c'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='7e439c4b'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d9bfadc1'>
      <parameter type-id='43c33860'/>
      <parameter type-id='a7ef9852'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='9a093450'>
      <parameter type-id='341c0e10'/>
      <parameter type-id='158ccc0f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='2d7e8508'>
      <parameter type-id='68d0205f'/>
      <parameter type-id='2806c5e4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5613028c'>
      <parameter type-id='68d0205f'/>
      <parameter type-id='aa032d04'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='06bece5b'>
      <parameter type-id='68d0205f'/>
      <parameter type-id='63e171df'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5c4a151c'>
      <parameter type-id='3c814811'/>
      <parameter type-id='f365f872'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='e38dbe0d'>
      <parameter type-id='a77460a6'/>
      <parameter type-id='29fe9824'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='640e2ece'>
      <parameter type-id='0cd1ed4a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d5673030'>
      <parameter type-id='0cd1ed4a'/>
      <parameter type-id='0cd1ed4a'/>
      <parameter type-id='7408d286'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1aad410d'>
      <parameter type-id='0cd1ed4a'/>
      <parameter type-id='7292109c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='4ef2495c'>
      <parameter type-id='deb6f6fc'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='a132196d'/>
      <parameter type-id='7a8a6985'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d7d5abcc'>
      <parameter type-id='e04b0382'/>
      <parameter type-id='13956559'/>
      <parameter type-id='5f93e4c1'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='555fa00e'>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='407d75de'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f5405ff6'>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='82f022c8'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='a797db1a'>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='1f526493'/>
      <parameter type-id='d882d4f4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='b0e73e79'>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7020a73e'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1f1f8c58'>
      <parameter type-id='3deb8fb3'/>
      <parameter type-id='d882d4f4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='33f7a528'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='70fa12fd'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d47ab453'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='2806c5e4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='9e86607a'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='70fa12fd'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d9718c36'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='4aafb922'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='046645d8'>
      <parameter type-id='720725ae'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d31f5760'>
      <parameter type-id='7433b52c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='695c7bff'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='3cfca5d7'/>
      <parameter type-id='3f030e6a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='ddc0983e'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2e154b9e'/>
      <parameter type-id='3f030e6a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='914fa997'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='6df62b7c'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='64afcedb'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='ef904d48'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='6b0efbfc'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='b9945e77'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7803d48a'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='269db578'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2bffe2c1'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5fcc519e'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2bffe2c1'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='28e447ed'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='ce9687aa'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='539db2e9'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='80ebdd86'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1c097a7f'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f599afb9'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='23fe6aab'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='e530ff00'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='14944633'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='78f4b1f2'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='a77460a6'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='dd29d996'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='a77460a6'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='78d83ac1'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='0cd1ed4a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='2ec695bb'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='eb8c7151'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='14944633'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='63984855'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='9decc0ee'/>
      <parameter type-id='463a4c09'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='dce816fb'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7843f879'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='c922aa5e'/>
      <parameter type-id='e36de1c0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='3f030e6a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='8e50d58e'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e697893f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='e1414255'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e697893f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='0571a625'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e697893f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='af043813'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='2264addd'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e697893f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='bb610cbd'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d204b1dc'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='c136a315'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='0ea7f53f'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e1e4fb5f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7d3be76b'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e1e4fb5f'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='a80a8fd3'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e1e4fb5f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='80f71140'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e1e4fb5f'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f426d956'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5c43af74'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='9de5a146'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c7860e1a'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5b17255e'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='999e152c'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='74dfa90e'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='a0eb0f08'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='81a6dfef'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='e36de1c0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1d1c19da'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='e4e52a6b'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='8a047eaa'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='0e206353'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='2077bf96'/>
      <parameter type-id='cb785ebf'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='090464a3'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='54626675'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='84f3e4dc'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='54626675'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='dc256ca2'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='54626675'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='68dba9c2'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='e36de1c0'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='3f030e6a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f9305366'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='a292de13'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1b6d726d'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='9da381c4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d7753925'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='505bed1a'/>
      <parameter type-id='3f030e6a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='874b8205'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='bb610cbd'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1248ce42'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1d357c81'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c5f850a0'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='abd3322d'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='3bcdf730'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='4010061c'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='8f92235e'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='1f50ea45'/>
      <parameter type-id='22255e11'/>
      <parameter type-id='4444e710'/>
      <parameter type-id='22255e11'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f7cb8c41'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='b7f9d8e6'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='31796d5a'>
      <parameter type-id='7433b52c'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='23c6875f'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='b3c073ff'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='8f92235e'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='d27f9a90'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='3c814811'/>
      <parameter type-id='91d5a952'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1b8a7630'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='e04b0382'/>
      <parameter type-id='5f93e4c1'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c8769b7d'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='a8c7b69d'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='0ef9ca12'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='a8c7b69d'/>
      <parameter type-id='a8c7b69d'/>
      <parameter type-id='7408d286'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='e792a914'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='a8c7b69d'/>
      <parameter type-id='4aafb922'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1046b743'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='81eac4f1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='96f93904'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='3a449138'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='63e171df'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='84ecd2d2'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='63e171df'/>
      <parameter type-id='63e171df'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='4f1ff094'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='b7f9d8e6'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='904667b1'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='55602aa7'>
      <parameter type-id='81eac4f1'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='96f93904'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='13056b08'>
      <parameter type-id='33fa6d59'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='4916a4a1'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='04b30cc0'>
      <parameter type-id='354f4c8c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c8f61607'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='b3c073ff'/>
      <parameter type-id='b3c073ff'/>
      <parameter type-id='9da381c4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='eb39f6d8'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='b3c073ff'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='3f6f1413'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='2a908200'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='bcccf183'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='c856ef60'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='6251b03d'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='2e7a9546'/>
      <parameter type-id='56fc9b7b'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='588c519c'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='bb9a5457'/>
      <parameter type-id='9ee7e4e2'/>
      <parameter type-id='27395ea7'/>
      <parameter type-id='9ae8b07a'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='f8dd0d35'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='d43bc386'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='4efff5e4'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='a8c7b69d'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c9f7a95c'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='6964a215'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='78537185'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='661b41f4'/>
      <parameter type-id='03a0cfa5'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='47e0773a'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='be98978a'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='b3c073ff'/>
      <parameter type-id='9da381c4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='09b1fec7'>
      <parameter type-id='f6a7b206'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='800de162'>
      <parameter type-id='7292109c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='1a599219'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='a37e8d7c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='c9c892b7'>
      <parameter type-id='9da381c4'/>
      <parameter type-id='aeddd8fe'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='0aeb866d'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='3bb4a8c4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7f54ac89'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='7292109c'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='8ca17a96'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='2806c5e4'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='eae6146d'>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='de059203'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7066ff31'>
      <parameter type-id='0013bf71'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='f365f872'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='53b6f77b'>
      <parameter type-id='0013bf71'/>
      <parameter type-id='3deb8fb3'/>
      <parameter type-id='1077d92f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='5c1181a5'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='cf453fd7'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='26a90f95'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='7b01f6e8'>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='f6a7b206'/>
    </function-type>
    <function-type size-in-bits='64' id='acc3b61c'>
      <parameter type-id='7c1a6654'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='4aafb922'/>
      <return type-id='95e97e5e'/>
    </function-type>
    <function-type size-in-bits='64' id='7d165400'>
      <parameter type-id='e04b0382'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='dc7e45ca'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='b14a1b27'>
      <parameter type-id='f2d96a81'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='728f9d9d'>
      <parameter type-id='f2d96a81'/>
      <parameter type-id='95e97e5e'/>
      <parameter type-id='95e97e5e'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='a7aa3d61'>
      <parameter type-id='50071daf'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='18fc04c6'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='3ff5601b'/>
      <parameter type-id='de059203'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='58cd9ad3'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='3ff5601b'/>
    </function-type>
    <function-type size-in-bits='64' id='8113f669'>
      <parameter type-id='c7a0b305'/>
      <return type-id='9da381c4'/>
    </function-type>
    <function-type size-in-bits='64' id='879dbf21'>
      <parameter type-id='e36de1c0'/>
      <return type-id='b59d7dce'/>
    </function-type>
    <function-type size-in-bits='64' id='ee076206'>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='b77bdc37'>
      <parameter type-id='80f4b756'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c1a9b74b'>
      <parameter type-id='80f4b756'/>
      <parameter type-id='26a90f95'/>
      <parameter type-id='b59d7dce'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='28e495d1'>
      <parameter type-id='2e7a9546'/>
      <parameter type-id='56fc9b7b'/>
      <parameter type-id='9da381c4'/>
      <parameter type-id='9da381c4'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='8e4fdb5f'>
      <parameter type-id='e04b0382'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='9da381c4'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='743007da'>
      <parameter type-id='cbe137ad'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e03ffccc'>
      <parameter type-id='e697893f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f90d10d9'>
      <parameter type-id='7433b52c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='d51035ce'>
      <parameter type-id='1f50ea45'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='a9aca06e'>
      <parameter type-id='c7a0b305'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='563dbade'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='a8c7b69d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='8c5954e2'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='81eac4f1'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='45cd7b5d'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='661b41f4'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='fbd4d260'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2a9d065a'>
      <parameter type-id='c7a0b305'/>
      <parameter type-id='eaa32e2f'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2e94dd5a'>
      <parameter type-id='3932519d'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='f5ca753e'>
      <parameter type-id='0d59de9b'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='43d97fd8'>
      <parameter type-id='e1e4fb5f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e2f8b9f6'>
      <parameter type-id='81eac4f1'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='261f52a6'>
      <parameter type-id='33fa6d59'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='e1c7dd85'>
      <parameter type-id='354f4c8c'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='dea8fc43'>
      <parameter type-id='354f4c8c'/>
      <parameter type-id='bb9a5457'/>
      <parameter type-id='21bf68f5'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='927a98d7'>
      <parameter type-id='2077bf96'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='2aa2c66f'>
      <parameter type-id='7171b783'/>
      <parameter type-id='80f4b756'/>
      <parameter is-variadic='yes'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='60fa73c9'>
      <parameter type-id='7171b783'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='c5c76c9c'>
      <parameter type-id='eaa32e2f'/>
      <return type-id='48b5725f'/>
    </function-type>
    <function-type size-in-bits='64' id='cff3f3e0'>
      <parameter type-id='cbe137ad'/>
      <parameter type-id='80f4b756'/>
      <parameter type-id='3ff5601b'/>
      <return type-id='eaa32e2f'/>
    </function-type>
    <function-type size-in-bits='64' id='afc7d88d'>
      <parameter type-id='354f4c8c'/>
      <return type-id='eaa32e2f'/>
    </function-type>
  </abi-instr>
</abi-corpus>
