client_core_sources += files()
client_core_sources += files('nearby.c')
