kind: bayes
title: {ru: Четыре равновероятные гипотезы, en: Four equally likely hypotheses}
data:
  hypotheses:
    - {prior: 0.25, likelihood: 0.3}
    - {prior: 0.25, likelihood: 0.6}
    - {prior: 0.25, likelihood: 0.45}
    - {prior: 0.25, likelihood: 0.75}
ask: [total, posterior.1, posterior.4]
