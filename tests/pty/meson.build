programs = [
  'completions',
  'harness',
  'leaving',
  'rain',
  'remapping',
  'saves',
  'sizes',
  'sound',
  'steering',
  'terminals',
]
