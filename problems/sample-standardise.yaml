kind: sample
title: {ru: Стандартизация признака, en: Standardising a feature}
source: {ru: 'По формуле из конспекта, раздел «Стандартизация данных»', en: 'After the formula of the notes, section “Standardising data”'}
data:
  table:
    x: [31, 22, 40, 28, 34]
ask: [mean, std, z.2]
corrections: [std-no-root]
