programs = [
  'completions',
  'harness',
  'sound',
  'rain',
]
