sources += files(
  'music.c',
  'player.c',
  'speaker.c',
  'synth.c',
  'voice.c',
)
