suite_kernels = []
foreach kernels : ['native.cuh', 'native_opencl.cl', 'plain.h', 'typed.h']
  suite_kernels += custom_target(input: 'kernels' / kernels, output: '@BASENAME@_source.c', command: embed, capture: true)
endforeach

conformance_sources = suite_kernels + files(
  'accuracy.c',
  'batches.c',
  'excess.c',
  'field.c',
  'formulas.c',
  'interop.c',
  'kernels.c',
  'main.c',
  'memory.c',
  'oracle.c',
  'placed.c',
  'pool.c',
  'programs.c',
  'refusals.c',
  'transforms.c',
)

foreach group : ['basis', 'blas', 'fields', 'huge', 'maps', 'points', 'reductions', 'solvers', 'sparse', 'spectral']
  subdir(group)
endforeach
