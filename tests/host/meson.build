# The program that cootrt lives in: its threads, forks, signals and memory.

host_support = static_library(
  'host_support',
  ['jobs.c', 'process.c'],
  include_directories: '..',
  dependencies: test_libraries,
)

# program: {suite: [[name, arguments, environment], …]}
host_runs = {
  'callers': {'host': [['cpu', ['cpu'], clean], ['fake gpu', ['fake', 's*'], with_fake]]},
  'manners': {'host': [['cpu', ['cpu'], clean]], 'thorough': [['fake gpu', ['fake'], with_fake]]},
  'forks': {'host': [['fake gpu', ['fake'], with_fake]], 'thorough': [['pocl', ['opencl', 'inherited*'], clean + pocl]]},
  'soak': {
    'host': [['cpu', ['cpu'], clean], ['fake gpu', ['fake'], with_fake]],
    'thorough': [['pocl', ['opencl', '10000', '1024'], clean + pocl]],
  },
}
foreach name, suites : host_runs
  program = executable(name, name + '.c', link_with: host_support, include_directories: '..', dependencies: test_libraries)
  foreach suite, runs : suites
    foreach run : runs
      test(name + ' ' + run[0], program, args: run[1], env: run[2], suite: suite, depends: needed, timeout: 600)
    endforeach
  endforeach
endforeach

plugin_files = []
foreach name : plugin_sources.keys()
  plugin_files += name == 'cpu' and embed_cpu ? [] : meson.project_build_root() / plugin_folder / name + '.so'
endforeach
test('imports', find_program('imports'), args: [linked, plugin_files], suite: 'host', depends: plugins)
