sources += files(
  'canvas.c',
  'capture.c',
  'cell_set.c',
  'cell_writer.c',
  'color_sorter.c',
  'curses_output.c',
  'damage.c',
  'display.c',
  'font.c',
  'grid.c',
  'kitty_commands.c',
  'kitty_images.c',
  'kitty_output.c',
  'look.c',
  'palette.c',
  'pieces.c',
  'png.c',
  'raster.c',
  'scene_changes.c',
  'sextant.c',
  'sixel_image.c',
  'sixel_output.c',
  'terminfo.c',
)

# This is made by scripts/compile-terminfo, since not every system has tools that can.
sources += custom_target(
  input: 'terminfo/ttycade',
  output: 'entries.c',
  command: [embed, 'EMBEDDED_TERMINFO', '@INPUT@'],
  capture: true,
)
