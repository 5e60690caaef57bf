test_support = declare_dependency(
  link_with: static_library('test_support', 'scratch.c', dependencies: [cmocka, common]),
  dependencies: [cmocka, common],
)
