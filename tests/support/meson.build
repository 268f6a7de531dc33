support_sources += files(
  'simulated_keyboard.c',
  'simulated_link.c',
  'simulated_player.c',
  'game_fixture.c',
  'pack.c',
  'pty.c',
  'pty_game.c',
  'pty_keys.c',
  'pty_screen.c',
  'random_scene.c',
  'relay.c',
  'sshd.c',
  'stored.c',
  'test.c',
  'traffic.c',
  'virtual_host.c',
  'wall_clock.c',
  'x_server.c',
)
if have_sixel
  support_sources += files('sixel_screen.c')
endif
if have_png
  support_sources += files('kitty_screen.c')
endif
