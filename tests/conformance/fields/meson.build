conformance_sources += files(
  'adjoints.c',
  'fields.c',
  'grids.c',
  'iterations.c',
  'modes.c',
  'parts.c',
  'prepared.c',
  'reference.c',
  'rig.c',
  'shapes.c',
  'values.c',
)
