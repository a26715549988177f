line: 335
section: {ru: Бинарная классификация линейной функцией, en: Binary classification by a linear function}
fault: notation
about: {ru: Двойной индекс, en: A double index}
printed: '$x_i j$'
right: '$x_{ij}$'
