kind: encoding
title: {ru: Размер признакового пространства, en: The size of a feature space}
source: {ru: 'Конспект, раздел «Отбор признаков»', en: 'The notes, section “Feature selection”'}
data:
  levels: {job: 12, marital: 3, education: 4, default: 2, housing: 2, loan: 2, contact: 3, month: 12, poutcome: 4}
  numeric: 7
ask: [descriptions, one_hot, one_hot_dropped]
