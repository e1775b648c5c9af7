# Fake drivers and allocators that fail, under the real plugins.

folders = ['-DSOURCES="@0@"'.format(meson.current_source_dir()), '-DDOUBLES="@0@"'.format(doubles_folder)]

faults = executable(
  'faults',
  ['algebra.c', 'core.c', 'excuses.c', 'harmonics.c', 'main.c', 'stage.c', 'trial.c'],
  c_args: folders,
  include_directories: ['..', runtime_headers],
  # A sanitizer allocates before its own checks can run.
  link_whole: static_library('heap', 'heap.c', override_options: ['b_sanitize=none']),
  dependencies: test_libraries,
)

# backend: [the faults of ./test, those of the suite thorough]
sweeps = {
  'cpu': [['allocation'], ['memory']],
  'fake': [[], ['allocation', 'memory']],
  'cuda': [['allocation', 'call'], ['memory', 'card']],
  'hip': [['allocation', 'card'], ['memory', 'call']],
  'opencl': [['allocation'], ['memory', 'call', 'card']],
}
foreach backend, kinds : sweeps
  foreach i : backend == 'fake' or backend in plugin_sources ? [0, 1] : []
    foreach kind : kinds[i]
      test(
        ' '.join([backend, kind, 'fails']),
        faults,
        args: [backend, kind],
        suite: ['faults', 'thorough'][i],
        env: clean,
        depends: needed,
        timeout: 900,
      )
    endforeach
  endforeach
endforeach

relay = shared_module('relay', 'relay.c', name_prefix: '', name_suffix: 'bin', include_directories: public_headers)
releases = executable(
  'releases',
  ['releases.c', 'stage.c'],
  c_args: folders + ['-DRELAY="@0@"'.format(relay.full_path())],
  include_directories: '..',
  export_dynamic: true,
  dependencies: test_libraries,
)
foreach backend : plugin_sources.keys()
  if backend != 'cpu' or not embed_cpu
    test(
      backend + ' of other releases',
      releases,
      args: [backend, meson.project_build_root() / plugin_folder / backend + '.so'],
      suite: 'faults',
      env: clean,
      depends: [needed, relay],
    )
  endif
endforeach
