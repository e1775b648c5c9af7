runtime_headers = include_directories('.')

# Headers that a kernel file may include; an embedded source is rebuilt when one of them changes.
kernel_headers = files(
  'fft/kernels/butterflies.h',
  'fft/kernels/fft.h',
  'kernel/dialect.h',
  'kernel/real.h',
  'sht/kernels/fourier.h',
  'sht/kernels/layout.h',
  'sht/kernels/legendre.h',
  'sht/kernels/mean.h',
  'sht/kernels/packing.h',
  'sht/kernels/recurrence.h',
)
embed = [
  find_program('../scripts/embed'),
  '@BASENAME@_source',
  '@INPUT@',
  meson.project_source_root() / 'runtime',
  meson.project_source_root() / 'plugins',
]

runtime_sources = files(
  'array/copy.c',
  'array/staging.c',
  'array/transfer.c',
  'core/backend.c',
  'core/buffer.c',
  'core/context.c',
  'core/declarations.c',
  'core/device.c',
  'core/discovery.c',
  'core/error.c',
  'core/event.c',
  'core/geometry.c',
  'core/ini_file.c',
  'core/log.c',
  'core/operand.c',
  'core/program.c',
  'core/report.c',
  'core/scratch.c',
  'core/selector.c',
  'core/settings.c',
  'core/sized.c',
  'core/system.c',
  'core/view.c',
  'fft/table.c',
  'sht/engine.c',
  'sht/plan.c',
  'sht/portable.c',
  'sht/quadrature.c',
  'sht/schedule.c',
  'sht/stages_f32.c',
  'sht/stages_f64.c',
  'sht/tables.c',
  'sht/transform.c',
)
foreach kernels : ['array/kernels/copy.h', 'sht/kernels/setup.h', 'sht/kernels/stages.h']
  runtime_sources += custom_target(
    input: kernels,
    output: '@BASENAME@_source.c',
    command: embed,
    capture: true,
    depend_files: kernel_headers,
  )
endforeach
