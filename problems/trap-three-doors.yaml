kind: trap
title: {ru: Ловушка с тремя дверями, en: A trap with three doors}
source: {ru: 'Конспект, раздел «Задачи с РК»', en: 'The notes, section “Mid-term problems”'}
data:
  doors:
    - {time: 3, exit: true}
    - {time: 2}
    - {time: 1}
ask: [mean, variance]
