support_sources += files(
  'pack.c',
  'pty.c',
  'pty_game.c',
  'pty_keys.c',
  'pty_screen.c',
  'sshd.c',
  'test.c',
)
if have_sixel
  support_sources += files('screening.c', 'sixel_screen.c')
endif
