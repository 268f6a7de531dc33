programs = [
  'scores',
  'usage',
  'art',
  'record',
  'record_failures',
  'solve',
]
