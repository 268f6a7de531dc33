sources += files(
  'headless.c',
  'progress.c',
  'recording.c',
  'tape_runner.c',
)
