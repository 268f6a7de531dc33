test_files = [
  'ansi',
  'fit',
  'packs',
  'sheet',
]
if have_png
  test_files += ['aseprite', 'layouts', 'png_packs']
endif
if giflib.found()
  test_files += 'gif_packs'
endif
