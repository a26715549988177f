line: 334
section: {ru: Бинарная классификация линейной функцией, en: Binary classification by a linear function}
fault: notation
about: {ru: Модель с постоянным признаком, en: The model with a constant feature}
printed: '$\langle w, X_i \rangle + w_0$'
right: '$\langle w, X_i \rangle$'
