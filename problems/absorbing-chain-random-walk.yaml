kind: absorbing-chain
title: {ru: Блуждание между двумя поглощающими концами, en: A random walk between two absorbing ends}
data:
  transitions:
    - [1, 0, 0, 0, 0]
    - [0.3, 0.2, 0.5, 0, 0]
    - [0, 0.4, 0.2, 0.4, 0]
    - [0, 0, 0.2, 0.5, 0.3]
    - [0, 0, 0, 0, 1]
ask: [steps.2, steps.3]
