# What comes from outside: views, selectors, settings and files, at random and from fuzzers.

# These programs hold the runtime, so that they can call its inner functions.
inner = declare_dependency(
  link_with: parts,
  include_directories: [public_headers, runtime_headers, include_directories('..')],
  dependencies: [system_libraries, inih, cmocka],
)
scratch = static_library('scratch', 'scratch.c', 'fuzz/fuzz.c', include_directories: '..')

foreach name : ['views', 'settings']
  program = executable('random_' + name, name + '.c', link_with: scratch, dependencies: inner)
  test('random ' + name, program, suite: 'inputs', env: clean, timeout: 120)
endforeach

# In a build that is instrumented for libFuzzer, that drives the targets, and they are no tests.
with_libfuzzer = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzzer = static_library('fuzzer', with_libfuzzer ? 'fuzz/libfuzzer.c' : 'fuzz/driver.c', dependencies: inner)

# name: [runs, what else it needs]
fuzzed = {'selectors': [10000, []], 'ini': [5000, []], 'formulas': [50000, []], 'cache': [3000, []]}
if 'coot-sht' in tools
  jumps = static_library('reading', 'fuzz/reading.c', include_directories: tool_headers, dependencies: [inner, zlib])
  reading = declare_dependency(link_whole: jumps, link_with: sht_readers, include_directories: tool_headers, dependencies: zlib)
  fuzzed += {'coefficients': [8000, reading], 'points': [3000, reading], 'npy': [8000, reading]}
endif
foreach name, target : fuzzed
  program = executable(
    'fuzz_' + name,
    'fuzz' / name + '.c',
    c_args: '-DFAKE_PLUGIN="@0@"'.format(doubles_folder / 'fake.so'),
    link_args: with_libfuzzer ? '-fsanitize=fuzzer' : [],
    link_whole: fuzzer,
    link_with: scratch,
    dependencies: [inner, target[1]],
  )
  if not with_libfuzzer
    foreach suite, arguments : {'inputs': [target[0], 1], 'thorough': [4 * target[0], 2]}
      test(
        'fuzz ' + name + (suite == 'thorough' ? ' longer' : ''),
        program,
        args: [arguments[0].to_string(), arguments[1].to_string()],
        suite: suite,
        env: clean,
        depends: doubles,
        timeout: 300,
      )
    endforeach
  endif
endforeach

guest = executable('guest', 'guest.c', dependencies: inner)
foreach name : python.found() and 'coot-sht' in tools and 'coot-info' in tools ? ['limits', 'locale', 'trust'] : []
  test(
    name,
    python,
    args: ['-B', files('test_' + name + '.py'), '-v'],
    suite: 'inputs',
    env: clean + {'COOTRT_TEST_BUILD': meson.project_build_root(), 'PYTHONPATH': meson.project_source_root() / 'tests/tools'},
    depends: [needed, programs, guest],
    timeout: 300,
  )
endforeach
