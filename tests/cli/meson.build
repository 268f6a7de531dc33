programs = [
  'art',
  'record',
  'record_failures',
  'scores',
  'solve',
  'usage',
]
