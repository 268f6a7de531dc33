test_files = [
  'egg_hooks',
  'kiosk',
  'saver_hosts',
  'ssh_link',
]
if have_png
  test_files += 'tmux_images'
endif
if have_sixel
  test_files += 'sixel_xterm'
endif
