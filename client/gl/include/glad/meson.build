# glad writes DIR/include/glad/gl.h and a Meson output cannot name a subfolder, hence this folder.
glad_header = custom_target(
  output: 'gl.h',
  command: [
    find_program('glad'), '--quiet', '--reproducible',
    '--api', 'gl:core=3.3',
    '--extensions', 'GL_KHR_debug,GL_EXT_texture_filter_anisotropic',
    '--out-path', '@OUTDIR@/../..',
    'c', '--header-only',
  ],
)
