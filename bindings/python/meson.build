if meson.version().version_compare('>=1.3')
  wheel_python.extension_module(
    '_core',
    'src/algebra.c',
    'src/array.c',
    'src/basis.c',
    'src/context.c',
    'src/kernel.c',
    'src/module.c',
    'src/report.c',
    'src/sht.c',
    'src/values.c',
    # Of the runtime's own headers it takes only the layout of DLPack.
    include_directories: [public_headers, runtime_headers],
    link_with: parts,
    dependencies: [system_libraries, inih],
    link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'src/exports.map',
    limited_api: '3.11',
    install: true,
    subdir: 'cootrt',
  )
else
  error('the Python package needs Meson 1.3')
endif

# An editable install runs the extension where it is built, so it needs the plugins there too.
custom_target(
  output: 'plugins.placed',
  command: ['ln', '-sfn', meson.project_build_root() / 'cootrt', meson.current_build_dir() / 'cootrt'],
  capture: true,
  build_by_default: true,
)

install_subdir('cootrt', install_dir: wheel_python.get_install_dir(pure: false), exclude_directories: '__pycache__')

# inih is linked in, so its licence goes along.
inih_licences = []
foreach file : ['doc/libinih-dev/copyright', 'licenses/inih/LICENSE.txt', 'licenses/libinih/LICENSE.txt']
  if import('fs').is_file('/usr/share' / file)
    inih_licences += '/usr/share' / file
  endif
endforeach
if inih_licences == []
  warning('inih\'s licence was not found: add it before you give this wheel to others')
else
  wheel_python.install_sources(
    configure_file(input: inih_licences[0], output: 'LICENSE.inih', copy: true),
    subdir: 'cootrt',
    pure: false,
  )
endif
