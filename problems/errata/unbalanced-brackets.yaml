line: 348
section:
  ru: Метрики. Оценка качества работы алгоритма
  en: 'Metrics: how well an algorithm works'
fault: notation
about: {ru: Непарные скобки (и в других разделах), en: Unpaired brackets (in other sections too)}
printed: '$\langle w, X_i \rangle) \cdot Y_i$'
right: '$\langle w, X_i \rangle \cdot Y_i$'
