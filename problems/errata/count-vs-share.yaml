line: 424
section: {ru: Решаемые задачи, en: The problems to be solved}
fault: notation
about: {ru: Мера качества классификации, en: The measure of a classifier's quality}
printed: {ru: число ошибок, en: the number of errors}
right: {ru: доля ошибок, en: the share of errors}
