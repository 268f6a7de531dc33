test_files = [
  'speaker',
  'synth',
]
