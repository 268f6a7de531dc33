# Without -Dfuzz=true the targets are compiled but not linked, so that they keep up with the code.
fuzzing = declare_dependency(include_directories: '../../src', dependencies: engine)
fuzz_support = static_library('fuzz', 'fuzz.c', dependencies: fuzzing)
foreach name : [
  'ansi',
  'aseprite',
  'board',
  'gif',
  'input',
  'layout',
  'page',
  'peer',
  'replay',
  'scores',
  'sheet',
  'tape',
]
  if get_option('fuzz')
    executable(
      'fuzz_' + name,
      name + '.c',
      dependencies: fuzzing,
      link_with: fuzz_support,
      link_args: '-fsanitize=fuzzer',
    )
  else
    static_library('fuzz_' + name, name + '.c', dependencies: fuzzing)
  endif
endforeach
