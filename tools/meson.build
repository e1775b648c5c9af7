tool_headers = include_directories('.')
subdir('bench')

# The fuzzers link these too.
zlib = dependency('zlib', required: get_option('tools'))
sht_readers = static_library(
  'sht_readers',
  'sht/columns.c',
  'sht/fields.c',
  'sht/header.c',
  'sht/input.c',
  'sht/legend.c',
  'sht/lines.c',
  'sht/marks.c',
  'sht/model.c',
  'sht/npy.c',
  'sht/points.c',
  'sht/text.c',
  include_directories: [public_headers, tool_headers],
  dependencies: zlib,
  build_by_default: false,
)

tool_libraries = {
  'coot-info': [dependency('libcjson', required: get_option('tools'))],
  'coot-sht': [
    dependency('libpng', required: get_option('tools')),
    zlib,
    declare_dependency(link_with: sht_readers),
  ],
  'coot-bench': [dependency('libcjson', required: get_option('tools')), bench_drivers],
}
tool_sources = {
  'coot-info': files('common/child.c', 'info/device_test.c', 'info/main.c', 'info/print.c'),
  'coot-sht': files(
    'sht/canvas.c',
    'sht/grids.c',
    'sht/job.c',
    'sht/main.c',
    'sht/map.c',
    'sht/output.c',
    'sht/tables.c',
  ),
  'coot-bench': bench_sources,
}
tool_common = static_library(
  'tool',
  'common/tool.c',
  include_directories: [public_headers, tool_headers],
  build_by_default: false,
)
