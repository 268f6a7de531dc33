support_sources += files(
  'test.c',
)
if have_sixel
  support_sources += files('sixel_screen.c')
endif
