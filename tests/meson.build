subdir('doubles')

# The tests see none of the settings, caches and OpenCL drivers of whoever runs them.
drivers = meson.current_source_dir() / 'icd'
clean = {
  'XDG_CONFIG_HOME': meson.current_build_dir() / 'no-config',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'OCL_ICD_VENDORS': drivers + '/',
  'OCL_ICD_FILENAMES': '',
  'ASAN_OPTIONS': 'allocator_may_return_null=1:intercept_tls_get_addr=0',  # see host/races
}
foreach name : 'CONFIG BACKEND PLUGIN_PATH ACCELERATORS LOG CACHE_DIR CACHE_SIZE POOL_PERCENT CPU_ISA CPU_BLAS CPU_LAPACK MPI_DEVICE_BUFFERS OPENCL_ALLOW_UNSOUND'.split()
  clean += {'COOTRT_' + name: ''}
endforeach
with_fake = clean + {'COOTRT_PLUGIN_PATH': doubles_folder}
with_fickle = {
  'COOTRT_PLUGIN_PATH': meson.current_build_dir() / 'conformance/blas',
  'COOTRT_TEST_CPU_PLUGIN': meson.project_build_root() / plugin_folder / 'cpu.so',
}
needed = [plugins, doubles, fickle_blas]
test_libraries = [cootrt, cmocka, system_libraries]

foreach name : ['contexts', 'plans', 'threads', 'views']
  program = executable(name, 'unit' / name + '.c', dependencies: test_libraries)
  test(name, program, suite: 'unit', env: with_fake, depends: needed, timeout: 120)
endforeach

# The plugins' own declarations against their vendors' headers. name: [source, VENDOR_API]
declarations = {
  'cuda_api': ['vendor_api.c', 'cuda/api.h'],
  'hip_api': ['vendor_api.c', 'hip/api.h'],
  'cuda_blas_api': ['blas_api.c', 'cuda/api.h'],
  'cuda_sparse_api': ['sparse_api.c', 'cuda/api.h'],
  'hip_sparse_api': ['sparse_api.c', 'hip/api.h'],
  'solver_api': ['solver_api.c', 'cuda/api.h'],
  'clblast_api': ['clblast_api.c', 'opencl/api.h'],
}
foreach name, files : declarations
  program = executable(
    name,
    'unit' / files[0],
    c_args: ['-idirafter/usr/local/cuda/include', '-idirafter/opt/rocm/include', '-DVENDOR_API="@0@"'.format(files[1])],
    include_directories: plugin_headers,
    dependencies: test_libraries,
  )
  test(name, program, suite: 'unit')
endforeach

programs = [
  executable('answer', 'programs/answer.c', dependencies: cootrt),
  executable('current', 'programs/current.c', dependencies: [cootrt, system_libraries]),
  executable('every_kernel', ['programs/every_kernel.c', suite_kernels], dependencies: test_libraries),
]
foreach name, program : tools + examples
  programs += program
endforeach

# These suites are slow, and run only when they are named.
add_test_setup('usual', exclude_suites: ['thorough', 'mpi'], is_default: true)

transforms = {'conformance': ['transforms fields batches refusals'], 'accuracy': ['accuracy']}
each_isa = transforms + {'conformance': ['memory kernels programs', 'formulas', 'transforms fields batches refusals']}
accelerated = ['maps blas sparse solvers']
algebra = ['pool interop reductions spectral points', 'basis'] + accelerated
everything = each_isa + {'conformance': each_isa['conformance'] + algebra}
without_accelerators = transforms + {'conformance': transforms['conformance'] + accelerated + ['huge']}
portable = {'COOTRT_ACCELERATORS': 'off'}
pocl = {'OCL_ICD_VENDORS': drivers / 'pocl/', 'POCL_DEVICES': 'pthread pthread'}
rusticl = {'OCL_ICD_VENDORS': drivers / 'rusticl/', 'RUSTICL_ENABLE': 'llvmpipe', 'COOTRT_OPENCL_ALLOW_UNSOUND': 'on'}

test(
  'signals',
  executable('signals', 'unit/signals.c', dependencies: test_libraries),
  suite: 'opencl',
  env: clean + pocl + {'POCL_KERNEL_CACHE': '0'},
  depends: needed,
)

if 'opencl' in plugin_sources
  test(
    'foreign_opencl',
    executable(
      'foreign_opencl',
      ['unit/foreign_opencl.c', '../plugins/common/library.c'],
      include_directories: plugin_headers,
      dependencies: test_libraries,
    ),
    suite: 'opencl',
    env: clean + pocl,
    depends: needed,
    timeout: 120,
  )
endif

# name: [options, environment, the groups of each suite]
paths = {
  'cpu': [['--backend', 'cpu'], {}, {'conformance': algebra + ['huge']}],
  'cpu portable': [['--backend', 'cpu'], portable, without_accelerators],
  'fickle': [['--backend', 'fickle', '--large'] + (embed_cpu ? ['--if-present'] : []), with_fickle, {'thorough': ['blas']}],
  'fake gpu': [['--backend', 'fake'], with_fake, {'conformance': everything['conformance']}],
  'fake gpu without f64': [['--backend', 'fake'], with_fake + {'COOTRT_FAKE_CARDS': 'a'}, everything],
  'gpu': [['--backend', 'gpu', '--if-present'], {}, everything + {'conformance': everything['conformance'] + ['huge']}],
  'gpu portable': [['--backend', 'gpu', '--if-present'], portable, without_accelerators],
  'pocl': [
    ['--backend', 'opencl', '--peer', 'opencl:1', '--if-present'],
    pocl,
    {
      'opencl': ['memory programs brief'],
      'thorough': ['kernels formulas transforms fields batches refusals accuracy'] + algebra,
    },
  ],
  # 24 threads divide no kernel's group.
  'oclgrind with short groups': [
    ['--backend', 'opencl', '--if-present'],
    {
      'OCL_ICD_VENDORS': drivers / 'oclgrind/',
      'OCLGRIND_BUILD_OPTIONS': '-cl-opt-disable -Dalways_inline=',
      'OCLGRIND_MAX_WGSIZE': '24',
    },
    {'thorough': ['--small brief formulas maps reductions']},
  ],
  'rusticl': [
    ['--backend', 'opencl', '--if-present'],
    rusticl,
    # No batches: llvmpipe cuts long loops short, and the suite rightly fails it for that.
    {'thorough': ['memory pool interop kernels programs formulas transforms refusals', '--small maps reductions blas sparse solvers fields spectral points basis']},
  ],
}
isas = {'x86_64': ['avx2', 'avx512'], 'aarch64': ['neon']}.get(host_machine.cpu_family(), [])
foreach isa : ['baseline'] + isas
  paths += {'cpu ' + isa: [['--backend', 'cpu', '--if-present'], {'COOTRT_CPU_ISA': isa}, each_isa]}
endforeach

foreach name, path : paths
  foreach suite, runs : path[2]
    foreach groups : runs
      test(
        name + ' ' + groups.replace('--small ', '').split()[0],
        tools['coot-conformance'],
        args: path[0] + groups.split(),
        suite: suite,
        env: clean + path[1],
        depends: needed,
        priority: name == 'pocl' ? 1 : 0,
        timeout: 900,
      )
    endforeach
  endforeach
endforeach

if mpi.found()
  subdir('mpi')
endif

python = import('python').find_installation('python3', modules: ['numpy'], required: false)
if not python.found()  # the one that runs Meson
  python = import('python').find_installation(modules: ['numpy'], required: false)
endif
scripts = {
  'tools': ['settings', 'selection', 'cache', 'cuda', 'drivers', 'reading', 'commands', 'published', 'bench', 'examples'],
  'foreign': ['interop', 'graph', 'winds'],
  'opencl': ['pocl'],
  'install': ['install', 'manual'],
  'thorough': ['libraries', 'races', 'vendor_compilers', 'ducc', 'spectral', 'points'],
}
foreach suite, names : scripts
  foreach name : names
    if python.found() and tools.keys().length() > tool_sources.keys().length()
      test(
        name,
        python,
        args: ['-B', files('tools' / 'test_' + name + '.py'), '-v'],
        suite: suite,
        env: clean + {'COOTRT_TEST_BUILD': meson.project_build_root()},
        depends: [needed, programs],
        priority: name in ['manual', 'races', 'vendor_compilers'] ? 2 : 0,
        timeout: suite == 'thorough' ? 1800 : 900,  # against hangs; Oclgrind is an interpreter
      )
    else
      test(name, find_program('sh'), args: ['-c', 'echo this needs NumPy and the tools; exit 77'], suite: suite)
    endif
  endforeach
endforeach

subdir('faults')
subdir('host')
subdir('inputs')
