kind: trap
title: {ru: Ловушка с неравновероятными дверями, en: A trap with unequally likely doors}
data:
  doors:
    - {time: 4, p: 0.5}
    - {time: 2, p: 0.2, exit: true}
    - {time: 6, p: 0.3}
ask: [tries, mean, variance]
