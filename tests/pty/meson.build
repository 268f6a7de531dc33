programs = [
  'harness',
  'sound',
]
