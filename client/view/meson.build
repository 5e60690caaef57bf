client_core_sources += files()
