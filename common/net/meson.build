common_sources += files()
common_sources += files('query.c', 'query_client.c')
