overrides_sources = files('asset_name.c', 'companions.c', 'overrides.c', 'unused.c')
