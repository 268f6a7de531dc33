sources += files(
  'frame_writer.c',
  'headless.c',
  'key_overlay.c',
  'progress.c',
  'recording.c',
  'soundtrack.c',
  'still.c',
  'tape_runner.c',
)
