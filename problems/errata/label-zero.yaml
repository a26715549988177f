line: 382
section: {ru: Обучение модели, en: Training the model}
fault: notation
about: {ru: Метка отрицательного класса, en: The label of the negative class}
printed: '$0$'
right: '$-1$'
