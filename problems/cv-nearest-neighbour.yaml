kind: cross-validation
title: {ru: Ближайший сосед и leave-one-out, en: The nearest neighbour by leave-one-out}
data:
  table:
    x: [1, 3, 6, 10, 11, 15, 17]
    class: [A, A, A, B, A, B, B]
  target: class
  model: nearest
  scheme: leave-one-out
ask: [cv]
