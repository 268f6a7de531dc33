programs = [
  'egg_hooks',
  'kiosk',
  'saver_hosts',
  'ssh_link',
]
if have_sixel
  programs += 'sixel_xterm'
endif
