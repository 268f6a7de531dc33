sources += files(
  'player.c',
  'sounds.c',
  'speaker.c',
  'synth.c',
  'tune.c',
  'voice.c',
)
