sources += files(
  'audience.c',
  'broadcast.c',
  'connection.c',
  'feed.c',
  'follower.c',
  'game_file.c',
  'listing.c',
  'matchmaker.c',
  'shared_match.c',
  'visitor_key.c',
  'visitors.c',
)
