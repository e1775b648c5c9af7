runtime_headers = include_directories('.')

# Headers that a kernel file may include; an embedded source is rebuilt when one of them changes.
kernel_headers = files(
  'array/kernels/copy.h',
  'array/kernels/number.h',
  'array/kernels/tiles.h',
  'fft/kernels/butterflies.h',
  'fft/kernels/fft.h',
  'formula/kernels/complex.h',
  'formula/kernels/elementwise.h',
  'kernel/dialect.h',
  'kernel/dialect/atomic.h',
  'kernel/dialect/companion.h',
  'kernel/dialect/gpu.h',
  'kernel/dialect/host.h',
  'kernel/dialect/language.h',
  'kernel/dialect/maths.h',
  'kernel/dialect/parameters.h',
  'kernel/dialect/place.h',
  'kernel/dialect/promotion.h',
  'kernel/dialect/signature.h',
  'kernel/element.h',
  'kernel/kernels/prelude.h',
  'kernel/real.h',
  'kernel/sections.h',
)
embed = [
  find_program('../scripts/embed'),
  '@BASENAME@_source',
  '@INPUT@',
  meson.project_source_root() / 'runtime',
  meson.project_source_root() / 'plugins',
]

runtime_sources = files(
  'array/batch.c',
  'array/call.c',
  'array/copy.c',
  'array/resize.c',
  'array/staging.c',
  'array/tiling.c',
  'array/transfer.c',
  'core/backend.c',
  'core/blob.c',
  'core/buffer.c',
  'core/cache.c',
  'core/cache_folder.c',
  'core/context.c',
  'core/declarations.c',
  'core/device.c',
  'core/discovery.c',
  'core/dispatch.c',
  'core/error.c',
  'core/event.c',
  'core/gate.c',
  'core/geometry.c',
  'core/host_code.c',
  'core/host_compiler.c',
  'core/inherited.c',
  'core/ini_file.c',
  'core/log.c',
  'core/operand.c',
  'core/pool.c',
  'core/program.c',
  'core/report.c',
  'core/resident.c',
  'core/scalar.c',
  'core/scratch.c',
  'core/selector.c',
  'core/settings.c',
  'core/sized.c',
  'core/system.c',
  'core/view.c',
  'fft/table.c',
  'formula/elementwise.c',
  'formula/operations.c',
  'formula/parser.c',
  'formula/writer.c',
  'interop/detach.c',
  'interop/dlpack.c',
  'interop/locate.c',
  'interop/memory.c',
  'interop/queue.c',
  'kernel/arguments.c',
  'kernel/fetch.c',
  'kernel/launch.c',
  'kernel/program.c',
)
embedded_kernels = files(
  'array/kernels/copy.h',
  'formula/kernels/elementwise.h',
  'kernel/dialect/companion.h',
  'kernel/kernels/prelude.h',
)

# Each of these adds to the three lists above.
foreach topic : ['basis', 'blas', 'map', 'points', 'reduce', 'sht', 'solve', 'sparse', 'spectral']
  subdir(topic)
endforeach

foreach kernels : embedded_kernels
  runtime_sources += custom_target(
    input: kernels,
    output: '@BASENAME@_source.c',
    command: embed,
    capture: true,
    depend_files: kernel_headers,
  )
endforeach

moved_config = []
if relocatable and not fs.is_absolute(get_option('sysconfdir'))
  moved_config = [
    '-DCOOTRT_LIBRARY_IN_PREFIX="/@0@"'.format(get_option('libdir')),
    '-DCOOTRT_CONFIG_IN_PREFIX="/@0@"'.format(get_option('sysconfdir') / 'cootrt'),
  ]
endif

# The parts that make the libraries hold machine code even in a build with LTO, for packaging/prelink.
part_options = {
  'pic': true,
  'gnu_symbol_visibility': 'hidden',
  'override_options': library_kind == 'shared' ? [] : ['b_lto=false'],
  'build_by_default': false,
}
runtime_part = static_library(
  'runtime',
  runtime_sources,
  c_args: [
    embedding,
    '-DCOOTRT_VERSION="@0@"'.format(meson.project_version()),
    '-DCOOTRT_PLUGIN_FOLDER="@0@"'.format(plugin_folder),
    '-DCOOTRT_SYSTEM_PLUGINS="@0@"'.format(system_plugins),
    '-DCOOTRT_SYSTEM_CONFIG="@0@"'.format(config_folder),
    moved_config,
  ],
  include_directories: [public_headers, runtime_headers],
  dependencies: [system_libraries, inih.partial_dependency(compile_args: true, includes: true)],
  kwargs: part_options,
)
