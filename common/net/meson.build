common_sources += files(
  'address.c',
  'channel.c',
  'checksum.c',
  'delay.c',
  'handshake.c',
  'identity.c',
  'link.c',
  'noise.c',
  'query.c',
  'query_client.c',
  'relay.c',
  'udp.c',
)
