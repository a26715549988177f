line: 421
section: {ru: Решаемые задачи, en: The problems to be solved}
fault: notation
about: {ru: Верхняя оценка доли ошибок, en: The upper bound on the error rate}
printed: '$\tilde{L}(M)$'
right: '$\frac{1}{l} \sum_i \tilde{L}(M_i)$'
