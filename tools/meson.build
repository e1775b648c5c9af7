tool_libraries = {
  'coot-info': [dependency('libcjson', required: get_option('tools'))],
  'coot-bench': [dependency('libcjson', required: get_option('tools'))],
}
tool_sources = {
  'coot-info': files('info/child.c', 'info/device_test.c', 'info/main.c', 'info/print.c'),
  'coot-bench': files('bench/main.c'),
}
tool_common = files('common/tool.c')
tool_headers = include_directories('.')
