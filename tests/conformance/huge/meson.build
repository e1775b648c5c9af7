conformance_sources += files('lengths.c', 'strides.c')
