programs = [
  'speaker',
  'synth',
]
