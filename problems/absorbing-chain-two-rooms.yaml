kind: absorbing-chain
title: {ru: Ловушка из двух комнат, en: A trap of two rooms}
statement:
  ru: >-
    Путник блуждает по двум комнатам (состояния 1 и 2), пока не выйдет наружу (поглощающее состояние 3).
    В таблице даны вероятности переходов за один шаг. {{transitions}}
  en: >-
    A traveller wanders between two rooms (states 1 and 2) until getting out (the absorbing state 3).
    The table gives the probabilities of each step. {{transitions}}
data:
  transitions:
    - [0.2, 0.6, 0.2]
    - [0.25, 0.5, 0.25]
    - [0, 0, 1]
ask: [steps.1, steps.2]
