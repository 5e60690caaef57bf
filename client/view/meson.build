client_core_sources += files('backdrop.c', 'camera.c', 'helicam.c', 'nearby.c', 'rig.c')
