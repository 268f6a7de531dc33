sources += files(
  'headless.c',
  'progress.c',
  'recording.c',
  'replay_path.c',
  'tape_runner.c',
)
