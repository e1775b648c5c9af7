subdir('doubles')

# The tests see none of the settings of whoever runs them.
clean = {'XDG_CONFIG_HOME': meson.current_build_dir() / 'no-config', 'ASAN_OPTIONS': 'allocator_may_return_null=1'}
foreach name : ['CONFIG', 'BACKEND', 'PLUGIN_PATH', 'ACCELERATORS', 'LOG', 'CPU_ISA', 'CPU_FFTW']
  clean += {'COOTRT_' + name: ''}
endforeach
with_fake = clean + {'COOTRT_PLUGIN_PATH': doubles_folder}
needed = [plugins, doubles]
test_libraries = [cootrt, cmocka, system_libraries]

foreach name : ['contexts', 'plans', 'views']
  program = executable(name, 'unit' / name + '.c', dependencies: test_libraries)
  test(name, program, suite: 'unit', env: with_fake, depends: needed, timeout: 120)
endforeach

toolkit = '/usr/local/cuda/include'
cuda_api = executable(
  'cuda_api',
  'unit/cuda_api.c',
  c_args: ['-idirafter', toolkit],
  include_directories: plugin_headers,
  dependencies: test_libraries,
)
test('cuda_api', cuda_api, suite: 'unit')

conformance = executable(
  'conformance',
  files(
    'conformance/accuracy.c',
    'conformance/batches.c',
    'conformance/field.c',
    'conformance/main.c',
    'conformance/memory.c',
    'conformance/oracle.c',
    'conformance/placed.c',
    'conformance/refusals.c',
    'conformance/transforms.c',
  ),
  dependencies: test_libraries,
)

portable = {'COOTRT_ACCELERATORS': 'off'}
paths = {
  'cpu portable': ['cpu', clean + portable],
  'cpu without FFTW': ['cpu', clean + {'COOTRT_CPU_FFTW': 'off'}],
  'fake gpu': ['fake', with_fake],
  'gpu': ['gpu', clean],
  'gpu portable': ['gpu', clean + portable],
}
isas = {'x86_64': ['avx2', 'avx512'], 'aarch64': ['neon']}.get(host_machine.cpu_family(), [])
foreach isa : ['baseline'] + isas
  paths += {'cpu ' + isa: ['cpu', clean + {'COOTRT_CPU_ISA': isa}]}
endforeach

foreach name, path : paths
  groups = {'conformance': ['memory', 'transforms', 'batches', 'refusals']}
  if name != 'fake gpu'  # its kernels are those of "cpu portable"
    groups += {'accuracy': ['accuracy']}
  endif
  foreach suite, arguments : groups
    test(name, conformance, args: [path[0], arguments], suite: suite, env: path[1], depends: needed, timeout: 600)
  endforeach
endforeach

python = import('python').find_installation('python3', modules: ['numpy'], required: false)
if not python.found()  # the one that runs Meson
  python = import('python').find_installation(modules: ['numpy'], required: false)
endif
foreach name : ['settings', 'selection', 'cuda', 'reading', 'commands', 'published', 'install']
  if python.found() and tools.keys().length() == tool_sources.keys().length()
    test(
      name,
      python,
      args: ['-B', files('tools' / 'test_' + name + '.py'), '-v'],
      suite: name == 'install' ? 'install' : 'tools',
      env: clean + {'COOTRT_TEST_BUILD': meson.project_build_root()},
      depends: [needed, tools['coot-info'], tools['coot-sht'], tools['coot-bench'], examples['geoid'], examples['round_trip']],
      timeout: 300,
    )
  else
    test(name, find_program('sh'), args: ['-c', 'echo this needs NumPy and the tools; exit 77'], suite: 'tools')
  endif
endforeach
