project(
  'ttycade',
  'c',
  version: '1.2.0',
  license: 'MIT',
  meson_version: '>= 0.63',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  '-D_DARWIN_C_SOURCE',
  '-D_NETBSD_SOURCE',
  cc.get_supported_arguments(
    '-ffp-contract=off', # a fused multiply and add would round differently, and change recordings
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wvla',
    '-Wundef',
    '-Wno-format-truncation', # snprintf is how we cut text to fit
    '-Wno-missing-field-initializers', # and zero is every struct's default
    '-Wno-overlength-strings',
  ),
  language: 'c',
)
if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', '-fno-sanitize-recover=all', language: 'c')
endif

# As system headers, those in a prefix such as Homebrew's are not held to our warnings either.
libraries = [dependency('threads'), cc.find_library('m', required: false)]
foreach name, version : {
  'inih': [],
  'libcjson': [],
  'libpcre2-8': '>= 10.30',
  'ncursesw': '>= 6.1',
  'nettle': [],
  'sqlite3': '>= 3.31',
}
  libraries += dependency(name, version: version, include_type: 'system')
endforeach

features = configuration_data()
features.set_quoted('TTYCADE_VERSION', meson.project_version())
foreach feature, name : {'sixel': 'libsixel', 'png': 'libpng', 'gif': 'cgif', 'xml': 'expat'}
  found = dependency(name, required: get_option(feature), include_type: 'system')
  features.set10('HAVE_' + feature.to_upper(), found.found())
  set_variable('have_' + feature, found.found())
  libraries += found
endforeach

# giflib ships no pkg-config file of its own.
giflib = cc.find_library('gif', has_headers: 'gif_lib.h', required: get_option('giflib'))
features.set10('HAVE_GIFLIB', giflib.found())
libraries += giflib
configure_file(output: 'build_config.h', configuration: features)

embed = find_program('scripts/embed')
art = meson.project_source_root() / 'art'
sources = []
sheets = []
foreach folder : [
  'core',
  'art',
  'games',
  'render',
  'input',
  'term',
  'tape',
  'replay',
  'media',
  'match',
  'audio',
  'store',
  'arcade',
  'app',
]
  subdir('src' / folder)
endforeach
subdir('art')
subdir('hooks')

includes = include_directories('.', 'include')
engine = declare_dependency(
  link_with: static_library('ttycade', sources, include_directories: includes, dependencies: libraries),
  include_directories: includes,
  dependencies: libraries,
)
ttycade = executable('ttycade', 'src/app/main.c', dependencies: engine, install: true)

install_man('man/ttycade.6', 'man/ttycade-art.5', 'man/ttycade-tape.5')
subdir('completions')
subdir('tests')
