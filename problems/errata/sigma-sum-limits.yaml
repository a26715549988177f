line: 503
section: {ru: Критерии Акаике и Шварца, en: The Akaike and Schwarz criteria}
fault: notation
about: {ru: Сумма в оценке дисперсии ошибки, en: The sum in the estimate of the error variance}
printed: '$\sum_{j=m+1}^{n} \xi_j^2$'
right: '$\sum_{i=1}^{l} (y_i - a(x_i))^2$'
