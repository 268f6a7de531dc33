cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
vterm = dependency('vterm', required: get_option('tests'), include_type: 'system')
can_test = cmocka.found() and vterm.found()
if can_test or get_option('fuzz')
  subdir('fuzz')
endif
if not can_test
  subdir_done()
endif

support_sources = []
subdir('support')
test_includes = include_directories('.', '../src')
test_libraries = [engine, cmocka, vterm, cc.find_library('util', required: false)]
support = declare_dependency(
  compile_args: [
    '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
    '-DTTYCADE_PATH="@0@"'.format(ttycade.full_path()),
  ],
  include_directories: test_includes,
  dependencies: test_libraries,
)
support = [support, declare_dependency(link_with: static_library('support', support_sources, dependencies: support))]

# Each folder lists its files, without the .c, in `test_files`. They make one program, which is run
# once for each file.
test_sources = ['main.c']
test_names = []
foreach folder : [
  'unit/core',
  'unit/art',
  'unit/games',
  'unit/render',
  'unit/input',
  'unit/term',
  'unit/tape',
  'unit/replay',
  'unit/media',
  'unit/audio',
  'unit/store',
  'unit/arcade',
  'unit/app',
  'cli',
  'pty',
  'fourth_game',
  'real',
]
  test_files = []
  subdir(folder)
  foreach name : test_files
    test_sources += folder / name + '.c'
    test_names += folder / name
  endforeach
endforeach
run = executable('run', test_sources, dependencies: support)
foreach name : test_names
  test(name, run, args: name, suite: name.split('/')[0], depends: [ttycade, fourth_game], timeout: 240)
endforeach

subdir('bench')
