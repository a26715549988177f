line: 188
section: {ru: Отбор признаков по теореме Байеса, en: Feature selection by Bayes' theorem}
fault: notation
about: {ru: Индекс признака, en: A feature's index}
printed: '$x_y$'
right: '$x_j$'
