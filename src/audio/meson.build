sources += files(
  'player.c',
  'sounds.c',
  'speaker.c',
  'synth.c',
  'rain_tune.c',
  'voice.c',
)
