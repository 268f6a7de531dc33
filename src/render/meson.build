sources += files(
  'canvas.c',
  'capture.c',
  'curses_output.c',
  'damage.c',
  'display.c',
  'font.c',
  'grid.c',
  'kitty_images.c',
  'kitty_output.c',
  'look.c',
  'palette.c',
  'pieces.c',
  'png.c',
  'raster.c',
  'sextant.c',
  'sgr_optimizer.c',
  'sixel_image.c',
  'sixel_output.c',
  'terminfo.c',
)

compile_terminfo = find_program('../../scripts/compile-terminfo')
entries = []
foreach name : ['ttycade-256', 'ttycade-direct']
  entries += custom_target(
    input: 'ttycade.terminfo',
    output: name,
    command: [compile_terminfo, '@INPUT@', name],
    capture: true,
  )
endforeach
sources += custom_target(
  input: entries,
  output: 'entries.c',
  command: [embed, 'EMBEDDED_TERMINFO', '@INPUT@'],
  capture: true,
)
