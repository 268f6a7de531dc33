support_sources += files(
  'simulated_link.c',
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
  support_sources += files('game_fixture.c', 'sixel_screen.c')
endif
