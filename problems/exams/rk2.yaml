title: {ru: Рубежный контроль №2, en: Midterm 2}
course: {ru: Анализ данных, en: Data analysis}
minutes: 90
variants: 30
problems:
  - {problem: least-squares-line, points: 2}
  - {problem: descent-line, points: 2}
  - {problem: linear-classifier-losses, points: 2, ask: [hinge_loss, quadratic_loss]}
  - {problem: svm-two-support-vectors, points: 2}
  - {problem: tree-gini-threshold, points: 2}
