line: 210
section: {ru: Наивный байесовский классификатор, en: The naive Bayes classifier}
fault: notation
about: {ru: Список признаков, en: The list of features}
printed: '$\dot{X}_j, \dots, \dot{X}_j$'
right: '$X_1, \dots, X_r$'
