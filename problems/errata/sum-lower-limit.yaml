line: 332
section: {ru: Бинарная классификация линейной функцией, en: Binary classification by a linear function}
fault: notation
about: {ru: Начало нумерации (и в других разделах), en: Where an index starts (in other sections too)}
printed: '$i - 1$, $j - 1$'
right: '$i = 1$, $j = 1$'
