test_support = declare_dependency(dependencies: [cmocka, common])
