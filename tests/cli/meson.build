programs = [
  'art',
]
