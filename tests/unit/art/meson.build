test_files = [
  'ansi',
  'make_sizes',
  'packs',
  'sheet',
]
if have_png
  test_files += ['aseprite', 'layouts', 'png_packs']
endif
if giflib.found()
  test_files += 'gif_packs'
endif
