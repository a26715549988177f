kind: svm
title: {ru: Самая широкая разделяющая полоса, en: The widest separating strip}
data:
  table:
    x1: [1, 0, 2, 3, 5, 3]
    x2: [1, 1, -1, 3, 2, 5]
    y: [-1, -1, -1, 1, 1, 1]
  target: y
ask: [weight, intercept, width]
corrections: [margin-vs-width]
