subdir('support')
subdir('sim')

# Each folder adds groups of {'suite', 'files', 'dependencies'}; each file becomes one program,
# whose name may be given a 'suffix'.
test_groups = []
foreach area : ['base', 'maze', 'motion', 'protocol', 'net', 'http', 'autopilot', 'game', 'server', 'view']
  subdir('unit' / area)
endforeach
subdir('integration')
if with_client
  foreach area : ['input', 'render', 'ui', 'audio', 'app']
    subdir('unit' / area)
  endforeach
  subdir('image')
endif

test_environment = {
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'G_SLICE': 'always-malloc', # GLib's own allocator would hide Pango's objects from the sanitizers.
  'LSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'support/leaks.supp'),
  'MESA_SHADER_CACHE_DIR': meson.current_build_dir(),
}

foreach group : test_groups
  foreach file : group['files']
    name = fs.stem(file) + group.get('suffix', '')
    test(
      name,
      executable(
        name,
        file,
        dependencies: [test_support, group['dependencies']],
        # The time goes into the libraries, so optimising a test's own code costs more than it saves.
        override_options: ['optimization=0'],
      ),
      suite: group['suite'],
      protocol: 'tap',
      env: test_environment,
      timeout: 300,
    )
  endforeach
endforeach

if not for_windows
  subdir('bench')
  subdir('fuzz')
endif
