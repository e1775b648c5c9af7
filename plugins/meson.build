plugin_sources = {
  'cpu': files(
    'cpu/blas.c',
    'cpu/blas_manners.c',
    'cpu/device.c',
    'cpu/isa.c',
    'cpu/lapack.c',
    'cpu/machine.c',
    'cpu/module.c',
    'cpu/plugin.c',
    'cpu/pool.c',
    'cpu/queue.c',
    'cpu/sht/accelerator.c',
    'cpu/sht/isa/avx2_f32.c',
    'cpu/sht/isa/avx2_f64.c',
    'cpu/sht/isa/avx512_f32.c',
    'cpu/sht/isa/avx512_f64.c',
    'cpu/sht/isa/baseline_f32.c',
    'cpu/sht/isa/baseline_f64.c',
    'cpu/sht/isa/neon_f32.c',
    'cpu/sht/isa/neon_f64.c',
  ),
}

gpu_sources = files(
  'common/gpu/blas.c',
  'common/gpu/compiler.c',
  'common/gpu/device.c',
  'common/gpu/driver.c',
  'common/gpu/kit.c',
  'common/gpu/module.c',
  'common/gpu/queue.c',
)

if get_option('cuda').allowed()
  cuda_sources = gpu_sources + files(
    'cuda/compiler.c',
    'cuda/device.c',
    'cuda/driver.c',
    'cuda/kept.c',
    'cuda/lapack.c',
    'cuda/plugin.c',
    'cuda/sht/accelerator.c',
    'cuda/sht/choices.c',
    'cuda/sht/dealing.c',
    'cuda/sht/fourier.c',
    'cuda/sht/launch.c',
    'cuda/sht/legendre.c',
    'cuda/sht/outline.c',
    'cuda/sht/steps.c',
    'cuda/sht/tasks.c',
    'cuda/sparse.c',
  )
  cuda_headers = files(
    'cuda/kernels/call.h',
    'cuda/kernels/lanes.cuh',
    'cuda/kernels/mma.cuh',
    'cuda/kernels/output.cuh',
    'cuda/kernels/p_tile.cuh',
    'cuda/kernels/series.cuh',
    'cuda/kernels/task.cuh',
    'cuda/kernels/tensor_steps.cuh',
    'cuda/kernels/tensor_terms.cuh',
  )
  foreach kernels : ['fourier', 'lanes_analysis', 'lanes_synthesis', 'steps', 'tensor_analysis', 'tensor_synthesis']
    cuda_sources += custom_target(
      input: 'cuda/kernels' / kernels + '.cuh',
      output: '@BASENAME@_source.c',
      command: embed,
      capture: true,
      depend_files: [kernel_headers, cuda_headers],
    )
  endforeach
  plugin_sources += {'cuda': cuda_sources}
endif

if get_option('hip').allowed()
  plugin_sources += {'hip': gpu_sources + files('hip/device.c', 'hip/driver.c', 'hip/plugin.c', 'hip/sparse.c')}
endif

if cc.has_header_symbol('CL/cl.h', 'CL_VERSION_3_0', required: get_option('opencl'))
  plugin_sources += {
    'opencl': files(
      'opencl/blas.c',
      'opencl/compiler.c',
      'opencl/device.c',
      'opencl/facts.c',
      'opencl/loader.c',
      'opencl/log.c',
      'opencl/memory.c',
      'opencl/module.c',
      'opencl/plugin.c',
      'opencl/portable.c',
      'opencl/queue.c',
      'opencl/signals.c',
      'opencl/soundness.c',
    ) + [custom_target(input: 'opencl/kernels/soundness.cl', output: 'soundness_source.c', command: embed, capture: true)],
  }
endif
summary('Plugins', plugin_sources.keys(), list_sep: ', ')

plugin_headers = include_directories('.')
plugins = []
foreach name, sources : plugin_sources
  sources += files('common/accelerator.c', 'common/library.c')
  compiling = {
    'c_args': cc.get_supported_arguments('-ffp-contract=fast') + (name == 'cpu' ? embedding : []),
    'include_directories': [public_headers, runtime_headers, plugin_headers, include_directories(name)],
    'dependencies': system_libraries,
  }
  if name == 'cpu' and embed_cpu
    cpu_part = static_library(name, sources, kwargs: compiling + part_options)
    continue
  endif
  plugin = shared_library(
    name,
    sources,
    name_prefix: '',
    link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'common/plugin.map',
    gnu_symbol_visibility: 'hidden',
    install: true,
    install_dir: library_folder / plugin_folder,
    kwargs: compiling,
  )
  # The library finds its plugins beside itself, in the build folder as in an install.
  plugins += custom_target(
    input: plugin,
    output: name + '.placed',
    command: ['install', '-D', '@INPUT@', meson.project_build_root() / plugin_folder / '@PLAINNAME@'],
    capture: true,
    build_by_default: true,
  )
endforeach
