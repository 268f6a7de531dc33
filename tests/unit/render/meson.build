test_files = [
  'canvas',
  'cells',
  'curses_output',
  'font',
  'page',
  'raster',
]
if have_png
  test_files += 'kitty'
endif
if have_sixel
  test_files += [
    'sixel',
    'sixel_games',
  ]
endif
