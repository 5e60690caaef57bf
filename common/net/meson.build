common_sources += files(
  'address.c',
  'checksum.c',
  'delay_line.c',
  'endpoint.c',
  'handshake.c',
  'identity.c',
  'memory_transport.c',
  'message_link.c',
  'noise.c',
  'page.c',
  'pasted_address.c',
  'query.c',
  'secure_channel.c',
)
if for_browser
  common_sources += files('udp/no_udp.c')
else
  common_sources += files(
    'key_probe.c',
    'lossy_relay.c',
    'query_client.c',
    'udp/connect_guard.c',
    'udp/fast_lane.c',
    'udp/listener.c',
    'udp/tuned_host.c',
    'udp/udp_io.c',
    'udp/udp_transport.c',
  )
endif
