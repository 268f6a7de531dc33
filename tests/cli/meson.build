programs = [
  'scores',
  'usage',
  'art',
]
