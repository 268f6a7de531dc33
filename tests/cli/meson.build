test_files = [
  'art',
  'record',
  'record_editing',
  'record_failures',
  'record_video',
  'scores',
  'solve',
  'system',
  'usage',
]
