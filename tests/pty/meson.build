programs = [
  'completions',
  'harness',
  'sound',
]
