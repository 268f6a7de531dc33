test_files = [
  'ansi',
  'fit',
  'packs',
  'sheet',
]
if have_png
  test_files += 'png_packs'
endif
