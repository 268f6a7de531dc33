support_sources += files(
  'lane.c',
  'pack.c',
  'pty.c',
  'pty_game.c',
  'pty_keys.c',
  'pty_screen.c',
  'relay.c',
  'sshd.c',
  'test.c',
  'traffic.c',
)
if have_sixel
  support_sources += files('screening.c', 'sixel_screen.c')
endif
