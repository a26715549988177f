line: 466
section: {ru: Регуляризация, en: Regularisation}
fault: notation
about: {ru: Индекс ответа, en: The target's index}
printed: '$y_I$'
right: '$y_i$'
