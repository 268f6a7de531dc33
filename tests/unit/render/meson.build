programs = [
  'cells',
  'curses_output',
  'raster',
]
if have_png
  programs += 'kitty'
endif
if have_sixel
  programs += [
    'sixel',
    'sixel_games',
  ]
endif
