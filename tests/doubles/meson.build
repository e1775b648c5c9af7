hip_arguments = ['-D__HIP_PLATFORM_AMD__', '-idirafter', '/opt/rocm/include']

# Only fake.so has the suffix of a plugin, so this folder serves as a plugin path. Meson
# also puts it on the loader's path, where a file named libcuda.so.1 would hide the real driver.
doubles = [
  shared_module('plain', 'not_a_plugin.c', name_prefix: '', name_suffix: 'bin'),
  shared_module('needy', 'not_a_plugin.c', name_prefix: '', name_suffix: 'bin', c_args: '-DNEEDY'),
  shared_module(
    'fake',
    'fake_gpu.c',
    name_prefix: '',
    include_directories: public_headers,
    dependencies: system_libraries,
  ),
]

fake_drivers = {}
foreach name : ['cuda', 'hip'] + ('opencl' in plugin_sources ? ['opencl'] : [])
  sources = ['drivers/machine.c', 'drivers' / name + '.c']
  if name != 'opencl'
    sources += ['drivers/compiler.c', 'drivers/driver.c', 'drivers/libraries.c']
  endif
  fake_drivers += {
    name: shared_module(
      'fake_' + name,
      sources,
      name_prefix: '',
      name_suffix: 'bin',
      include_directories: [runtime_headers, plugin_headers, include_directories('../../plugins' / name)],
      link_args: '-Wl,-Bsymbolic',
      dependencies: system_libraries,
    ),
  }
  doubles += fake_drivers[name]
endforeach

if cc.has_header('hip/hiprtc.h', args: hip_arguments) and get_option('hip').allowed()
  foreach part : ['runtime', 'compiler', 'blas', 'sparse']
    doubles += shared_module(
      'hip_' + part,
      ['hip_on_cuda' / part + '.c', '../../plugins/common/library.c'],
      name_prefix: '',
      name_suffix: 'bin',
      c_args: hip_arguments,
      include_directories: [public_headers, plugin_headers],
      dependencies: system_libraries,
    )
  endforeach
endif
doubles_folder = meson.current_build_dir()
