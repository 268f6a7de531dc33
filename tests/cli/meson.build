test_files = [
  'art',
  'dev',
  'record',
  'record_alphabets',
  'record_editing',
  'record_failures',
  'record_video',
  'scores',
  'solve',
  'soundtrack',
  'system',
  'usage',
]
