common_sources += files('kit.c', 'player_state.c', 'profile.c', 'rule_table.c', 'rules.c')
