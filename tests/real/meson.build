programs = [
  'saver_hosts',
  'egg_hooks',
  'kiosk',
  'ssh_link',
]
if have_sixel
  programs += 'sixel_xterm'
endif
