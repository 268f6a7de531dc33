programs = [
  'kiosk',
  'ssh_link',
]
if have_sixel
  programs += 'sixel_xterm'
endif
