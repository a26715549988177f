kind: trap
title: {ru: Ловушка с двумя выходами, en: A trap with two exits}
data:
  doors:
    - {time: 5, p: 0.1, exit: true}
    - {time: 2, p: 0.4}
    - {time: 8, p: 0.3, exit: true}
    - {time: 3, p: 0.2}
ask: [first_try, tries, mean]
