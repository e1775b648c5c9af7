examples = {}
foreach name : ['geoid', 'round_trip']
  examples += {name: executable(name, name + '.c', dependencies: [cootrt, libm])}
endforeach
