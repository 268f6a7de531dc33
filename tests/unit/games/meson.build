programs = [
  'rain_model',
  'rain_view',
]
