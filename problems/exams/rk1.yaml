title: {ru: Рубежный контроль №1, en: Midterm 1}
course: {ru: Анализ данных, en: Data analysis}
minutes: 90
variants: 30
problems:
  - {problem: roc-seven-objects, points: 2, ask: [auc, gini]}
  - {problem: naive-bayes-six-rows, points: 2, ask: [posterior.1, prediction]}
  - {problem: mse-two-models, points: 3, ask: [sse, best]}
  - {problem: trap-three-doors, points: 1, ask: [mean]}
  - {problem: density-laplace, points: 2, ask: [mean, variance]}
