programs = [
  'cells',
  'curses_output',
  'raster',
]
if have_sixel
  programs += [
    'sixel',
    'sixel_games',
  ]
endif
